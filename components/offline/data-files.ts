import type { GameOptions } from '@/lib/game/contract';
import { preselectedFor } from '@/lib/game/options';
import { GAME_IDS, GAMES, type GameId } from '@/lib/game/registry';
import type { Locale } from '@/lib/i18n/locales';
import { dataUrl, findCachedVersion } from '@/store/game-data';
import { fetchCached, findCached } from '@/store/browser/file-cache';
import { cacheWantedFiles } from '@/store/browser/wanted-files';

interface Choice {
  game: GameId;
  options: GameOptions;
}

/** A game as the forms first offer it, and in the reader's language if an option has that. */
function likelyChoices(game: GameId, locale: Locale): Choice[] {
  const options = preselectedFor(GAMES[game], 1);
  const translated = Object.entries(GAMES[game].choices)
    .filter(([, values]) => values.includes(locale))
    .map(([option]) => ({ game, options: { ...options, [option]: locale } }));
  return [...translated, { game, options }];
}

/** The name of the data that a game needs, if it needs any. */
async function dataNameOf({ game, options }: Choice): Promise<string | undefined> {
  return (await GAMES[game].loadRules()).data?.name(options);
}

async function lacksData(choice: Choice): Promise<boolean> {
  const name = await dataNameOf(choice);
  return name !== undefined && !(await findCachedVersion(name));
}

/** Stores the files that this reader is likely to play with. Throws if a download fails. */
export async function cacheDataFiles(locale: Locale, mayFetch: () => Promise<void>): Promise<void> {
  for (const choice of GAME_IDS.flatMap((game) => likelyChoices(game, locale))) {
    await mayFetch();
    const name = await dataNameOf(choice);
    const url = name && dataUrl(name);
    if (url && !(await findCached(url))) await (await fetchCached(url, 'low')).blob();
  }
  await cacheWantedFiles(mayFetch);
}

/** The games that would not start offline: one as it is chosen, and the rest as they are likely. */
export async function gamesLackingData(chosen: Choice, locale: Locale): Promise<GameId[]> {
  const lacking: GameId[] = [];
  for (const game of GAME_IDS) {
    const choices = game === chosen.game ? [chosen] : likelyChoices(game, locale);
    if ((await Promise.all(choices.map(lacksData))).some(Boolean)) lacking.push(game);
  }
  return lacking;
}
