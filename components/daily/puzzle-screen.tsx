import type { ReactNode } from 'react';
import type { Try } from '@/components/game-kit/daily-part';
import { SquareStage } from '@/components/game-kit/square-stage';
import styles from './daily.module.css';
import { Outcome } from './outcome';
import { Prompt } from './prompt';
import { addTry, entryOf, isOver, isSolved, useEntries, type Entry } from './record';
import { Tries } from './tries';
import { usePuzzle } from './use-puzzle';
import { Waiting } from './waiting';

interface LayoutProps {
  entry?: Entry;
  clue?: ReactNode;
  board: ReactNode;
  children?: ReactNode;
}

function Layout({ entry, clue, board, children }: LayoutProps): ReactNode {
  return (
    <main className={styles.main}>
      <div className={styles.prompt}>
        <Prompt entry={entry}>{clue}</Prompt>
      </div>
      <div className={styles.tries}>
        <Tries entry={entry} />
      </div>
      <SquareStage data-board>{board}</SquareStage>
      <div className={styles.panel}>{children}</div>
    </main>
  );
}

async function celebrate(): Promise<void> {
  const { throwConfetti } = await import('@/components/room/stage/confetti');
  throwConfetti([], 2);
}

interface Props {
  day: string;
  language: string;
  origin: string;
  onTry(): void;
}

/** One day's puzzle in one language. Give it a new key when either changes. */
export function PuzzleScreen({ day, language, origin, onTry }: Props): ReactNode {
  const { loaded, failure } = usePuzzle(day, language);
  const entries = useEntries();
  if (!loaded) return <Layout board={<Waiting language={language} failure={failure} />} />;

  const { part, puzzle } = loaded;
  const entry = entryOf(entries, { day, language, best: puzzle.best });
  const progress = { puzzle, tries: entry.tries, isOver: isOver(entry) };

  function count(tried: Try): void {
    if (isSolved(addTry(entry, tried))) celebrate().catch(() => undefined);
    onTry();
  }

  return (
    <part.Provider {...progress} onTry={count}>
      <Layout entry={entry} clue={<part.Clue {...progress} />} board={<part.Board {...progress} />}>
        {progress.isOver ? (
          <Outcome entry={entry} origin={origin}>
            <part.Answer {...progress} />
          </Outcome>
        ) : (
          <part.Controls />
        )}
      </Layout>
    </part.Provider>
  );
}
