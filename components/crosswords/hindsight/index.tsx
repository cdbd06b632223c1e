import type { CSSProperties, ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useFrame, useReplay, useScript } from '@/components/replay/hooks';
import { Button } from '@/components/ui/button';
import type { BestMove } from '@/lib/game/crosswords/best-move';
import { columnOf, isTaken, rowOf } from '@/lib/game/crosswords/board';
import type { CrosswordsEvent, CrosswordsView } from '@/lib/game/crosswords/types';
import { colourOf } from '@/lib/protocol/colours';
import { Spelled } from '../move';
import { Tile, useTileName } from '../tile';
import { useSeatName } from '../use-seat-name';
import { searchAgain, turnOf, useFindings, useSearch, type Turn } from './best-moves';
import styles from './hindsight.module.css';

/** Of the turn on screen. Undefined until the search has reached it. */
function useBestMove(): BestMove | null | undefined {
  const frame = useReplay((state) => state.frame);
  return useFindings(({ best }) => best[frame]);
}

function Rack({ turn: { seat, rack } }: { turn: Turn }): ReactNode {
  const t = useTranslations('replay.crosswords');
  const format = useFormatter();
  const tileName = useTileName();
  const name = useSeatName()(seat);
  const faces = [...rack];
  return (
    <div
      role="img"
      aria-label={t('rack', { name, tiles: format.list(faces.map((face) => tileName(face))) })}
      dir="ltr"
      translate="no"
      data-tint={colourOf(seat)}
      className={styles.rack}
    >
      {faces.map((face, index) => (
        <Tile key={index} face={face} />
      ))}
    </div>
  );
}

function Comparison({ turn }: { turn: Turn }): ReactNode {
  const t = useTranslations('replay.crosswords');
  const best = useBestMove();
  const hasFailed = useFindings((findings) => findings.hasFailed);

  if (best === undefined && hasFailed) return <Button onClick={searchAgain}>{t('retry')}</Button>;
  if (!best) {
    const key = best === null ? 'noMove' : 'searching';
    return <p className={`${styles.best} text-muted`}>{t(key)}</p>;
  }
  // A word that the search leaves out as offensive can score more than its best.
  if (best.score <= turn.score) {
    return <p className={`${styles.best} font-semibold text-accent-text`}>{t('foundBest')}</p>;
  }
  return (
    <p className={styles.best}>
      <span className="text-xs text-muted">{t('best')}</span>{' '}
      <span>
        {t.rich('bestMove', {
          word: () => <Spelled>{best.words[0]?.word}</Spelled>,
          score: best.score,
        })}
      </span>
    </p>
  );
}

/** The rack that the move was made from, and the best move that was on it. */
export function Hindsight(): ReactNode {
  useSearch(useScript());
  const turn = turnOf(useFrame());
  return (
    <div className={styles.turn}>
      {turn && <Rack turn={turn} />}
      {turn && <Comparison turn={turn} />}
    </div>
  );
}

function boxOf(first: number, last = first): CSSProperties {
  const [left, top] = [columnOf(first), rowOf(first)];
  const [width, height] = [columnOf(last) - left + 1, rowOf(last) - top + 1];
  return { left: `${left}em`, top: `${top}em`, width: `${width}em`, height: `${height}em` };
}

/** While the replay is paused: where the better move would have gone. */
export function MissedMove(): ReactNode {
  const frame = useFrame<CrosswordsView, CrosswordsEvent>();
  const isResting = useReplay(({ isPlaying }) => !isPlaying);
  const best = useBestMove();
  const cells = best?.words[0]?.cells;
  if (!isResting || !best || !cells || best.score <= (turnOf(frame)?.score ?? 0)) return null;
  return (
    <div aria-hidden="true" translate="no" className={styles.marks}>
      {best.tiles
        .filter(({ cell }) => !isTaken(frame.view.board, cell))
        .map(({ cell, letter }) => (
          <div key={cell} style={boxOf(cell)} className={styles.ghost}>
            <span>{letter}</span>
          </div>
        ))}
      <div style={boxOf(Math.min(...cells), Math.max(...cells))} className={styles.outline} />
    </div>
  );
}
