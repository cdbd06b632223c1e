import { cuss } from 'cuss';
import { readPackageList, wordsOf } from './packages';

// These are the words that computer players never form. The additions to the packages' lists are
// model-labelled. Marking a harmless word costs a computer a few points, so they err that way.

const LIKELY_PROFANE = 2;

const ENGLISH_STEMS = wordsOf(`
  abo arsey ballsy batty bint blackamoor bollix boonga bubba bum buckra chinkie cholo
  coloureds coloreds coonass cretin crip cripple cunny dagoe darkie dicky dike dikey doxy dyke
  dykey fagot fanny fart feck frig gayboy ginzo goddam gook goy goyim goyish goyisch greaser gyppo
  gypster harlot hebe homo hun hunky hunkie hunkey hymie injun jew jewboy jewie jewing
  jigaboo jissom gism kaffir kafir kanaka knobhead kraut lesbo lezzie lezzy
  mick minge minger mong mongo mongol mongolism mongoloid moffie mulatta munter muntu nance nancy
  nazi negress nig nitchie nonce nooky octoroon ofay paddy pakeha papist papism papistry pecker
  pederast piccanin polack ponce poncey poofy poove poovery poovy popery popish pouf pouftah
  poufter pube putz quadroon queer quashee retardate schmuck schvartze schwartze shvartze scrote
  semen shag sheeny sheenie shegetz shkotzim shicksa shikse shiksah shlong skimo slag smegma
  spaz spazz spik sod swive tard turd umlungu wench wetback whity willy woofter
  wooftah wop yid zambo`);

/** Offensive wherever they stand in a word. */
const ENGLISH_ROOTS =
  /fuck|shit(?!ake|tah|tim)|cunt|^nigg[aeru]|whor(?!l|t)|^wank|bitch|^piss|^slut|^fagg|^negr[oe]|^jiz|masturb|^cocks?uck|^dickhead|^ars(e$|es$|ed$|ehole)|^asshole|^porn|^bugger|^sodomi|^fellat|^cunnil|^clitor|^pa?edophil|^golli?y?wog/;

/** Packages list these, but hardly anyone takes offence at them. */
const ENGLISH_HARMLESS = wordsOf(`
  beanbag beanbags bung chug chugs chunky cumquat dipstick domination dope escort flange gables
  geez jeez jig jigs kimchis kumquat looser loser nip nudger pansies pansy reefer rigger skeet
  snowballing sooty spit stringer tang tinker tinkers triplex welfare whiz yank yanks`);

/** Spells a stem with endings in every way that English might: SHAGGED, RAPING, HONKIES. */
function withEndings(stem: string, endings: string[]): string[] {
  const bases = [stem, stem + stem.slice(-1), stem.replace(/e$/, ''), stem.replace(/e?y$/, 'i')];
  return bases.flatMap((base) => endings.map((ending) => base + ending));
}

export function englishOffenceTest(everyday: ReadonlySet<string>): (word: string) => boolean {
  const stems = [
    ...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANE),
    ...readPackageList('naughty-words/en.json'),
    ...ENGLISH_STEMS,
  ].filter((stem) => !ENGLISH_HARMLESS.includes(stem));
  const inflected = new Set(
    stems.flatMap((stem) => [stem, `${stem}s`, ...withEndings(stem, ['es', 'ed', 'ing', 'ings'])]),
  );
  const derivedEndings = wordsOf('er ers est y ier iest ish ly ness nesses ism isms dom doms ery');
  const derived = new Set(stems.flatMap((stem) => withEndings(stem, derivedEndings)));
  // An everyday word that only looks derived, such as BUTTER, is left alone.
  return (word) =>
    inflected.has(word) || ENGLISH_ROOTS.test(word) || (derived.has(word) && !everyday.has(word));
}

const SWEDISH_STEMS = new Set(
  wordsOf(`
    arsel balle blatte bög cp djävel djävla djävlig dvärg fan fikus fjolla fjollig flata fnask
    guling homo hor hora horeri hottentott idiot jävel jävla jävlig kuk kåt lapp lebb
    luder miffo mongo mongoloid mulatt mulattska nigger olla pippa pitt prutt pucko
    pök pöka rödskinn satan sköka slampa slampig slyna snopp snippa spagge subba svartskalle
    svarting tattare tatterska transa tutte viting eskimå krympling kärring käring mutta moona`),
);

const SWEDISH_ROOTS =
  /fitt|knull|neger(?!a|in)|negr(er|ess|oid)|nigger|zigen|blatte|^bög|^kuk(?!el)|^röv(?!a|er|ad)|^runk|skit(?!ur|äv)|^piss|^porr|arsle|^hor(unge|bock|hus|karl|kona|aktig)|jäv(el|la|li)|helvet|^tattar|våldt|onan[ie]/;

/** Takes a dictionary entry or any of its forms. */
export function isOffensiveSwedish(word: string): boolean {
  return SWEDISH_STEMS.has(word) || SWEDISH_ROOTS.test(word);
}
