import Link from 'next/link';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { GamePicker, readChoice } from '@/components/landing/game-picker';
import { LanguagePicker } from '@/components/language/language-picker';
import { InstallButton } from '@/components/offline/install';
import { Button } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';
import { ownName } from '@/components/ui/own-name';
import { GAME_IDS, GAMES } from '@/lib/game/registry';
import type { Refusal, Result } from '@/lib/game/result';
import { inventName } from '@/lib/i18n/invent-name';
import { useSentence } from '@/lib/i18n/use-words';
import { parseName } from '@/lib/protocol/text';
import { DONE } from '@/lib/room/change';
import { systemClock } from '@/lib/room/host';
import { isRoundOn } from '@/lib/room/queries';
import { useDataProgress } from '@/store/game-data';
import { fitLineup, type Lineup } from '@/store/local/lineup';
import { layTable, lineupOf, savedRoom } from '@/store/local/table';
import { prepare } from './prepare';
import { Roster } from './roster';
import styles from './setup.module.css';

/** The list of players tells how many play, and nobody at one table is ever absent. */
const NEEDLESS_OPTIONS = ['players', 'absent'];

function firstLineup(name: string): Lineup {
  const room = savedRoom();
  const [game] = GAME_IDS;
  return room ? lineupOf(room) : { game, options: GAMES[game].defaults, names: [name], levels: [] };
}

async function startGame(lineup: Lineup, startsOver: boolean): Promise<Result<void>> {
  const names = [...lineup.names];
  for (const [seat, typed] of fitLineup(lineup).names.entries()) {
    const name = parseName(typed);
    if (!name.ok) return name;
    names[seat] = name.value;
  }
  const rules = await prepare(lineup);
  if (!rules.ok) return rules;
  const before = startsOver ? null : savedRoom();
  // Another tab has begun a round meanwhile. That is shown, rather than lost.
  if (before && isRoundOn(before)) return DONE;
  return layTable({ ...lineup, names }, before, rules.value, systemClock.now());
}

function Download(): ReactNode {
  const t = useTranslations('local');
  const progress = useDataProgress();
  if (progress === null) return null;
  return (
    <label className="flex flex-col gap-1.5 text-center text-sm text-muted">
      {t('downloading', { progress })}
      <progress
        value={progress}
        className="h-1.5 w-full appearance-none overflow-hidden rounded-full bg-cell [&::-moz-progress-bar]:bg-green [&::-webkit-progress-bar]:bg-cell [&::-webkit-progress-value]:bg-green"
      />
    </label>
  );
}

function Header(): ReactNode {
  return (
    <header className="flex items-center gap-2 px-2 pt-1 sm:px-4 sm:pt-3">
      <Link href="/" prefetch={false} className="me-auto flex h-11 items-center px-2">
        <Logo />
      </Link>
      <InstallButton />
      <LanguagePicker look="button" />
    </header>
  );
}

interface Props {
  /** Why the saved game is of no use. Starting then replaces it. */
  loss?: Refusal;
  /** A round is saved, and ready to be shown. */
  onReady(): void;
}

export function Setup({ loss, onReady }: Props): ReactNode {
  const t = useTranslations();
  const names = useTranslations('names');
  const sentence = useSentence();
  const [first] = useState(() => firstLineup(ownName.get() || inventName(names)));
  const [lineup, setLineup] = useState(first);
  const [problem, setProblem] = useState(loss);
  const [isStarting, setIsStarting] = useState(false);
  const { game, options } = lineup;

  useEffect(() => {
    let isChosen = true;
    async function fetchGame(): Promise<void> {
      const prepared = await prepare({ game, options });
      if (isChosen) setProblem(prepared.ok ? loss : prepared.error);
    }
    void fetchGame();
    window.addEventListener('online', fetchGame);
    return () => {
      isChosen = false;
      window.removeEventListener('online', fetchGame);
    };
  }, [game, options, loss]);

  function choose({ currentTarget, target }: FormEvent<HTMLFormElement>): void {
    // Of the form's fields, only the picker's have names.
    if (!(target as Element).hasAttribute('name')) return;
    const choice = readChoice(new FormData(currentTarget));
    // A game that has just been picked has yet to draw its options.
    const isBack = choice.game === first.game && choice.game !== game;
    setLineup({ ...lineup, ...choice, ...(isBack && { options: first.options }) });
    setProblem(loss);
  }

  async function start(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isStarting) return;
    setIsStarting(true);
    const started = await startGame(lineup, loss !== undefined);
    setIsStarting(false);
    if (started.ok) onReady();
    else setProblem(started.error);
  }

  return (
    <div className={styles.page}>
      <Header />
      <main className={styles.main}>
        <h1 className={styles.title}>{t('local.title')}</h1>
        <form onChange={choose} onSubmit={start} className={styles.form}>
          <GamePicker initial={first} omit={NEEDLESS_OPTIONS} />
          <Roster lineup={lineup} onChange={setLineup} />
          <div className={styles.start}>
            <Download />
            {problem && (
              <p role="alert" className="text-center text-sm font-medium text-balance text-danger">
                {sentence(problem)}
              </p>
            )}
            <Button type="submit" variant="primary" size="large" aria-disabled={isStarting}>
              {t('host.start')}
            </Button>
          </div>
        </form>
      </main>
    </div>
  );
}
