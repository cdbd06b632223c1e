import { Bot } from 'lucide-react';
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Name } from '@/components/game-kit/name';
import { SeatSymbol } from '@/components/ui/seat';
import type { Seat } from '@/lib/game/contract';
import { colourOf } from '@/lib/protocol/colours';
import { isCovered } from '@/lib/room/reducer/queries';
import { useHandicaps, useRoomView, useScreen } from '../hooks';
import { ScoredItem } from '../players/score';
import { fitGrid, type Grid } from './fit-grid';
import { useSeatsByBoard } from './hooks';
import styles from './mosaic.module.css';

// All in rem.
const GAP = 0.5;
const NAME_LINE = 1.25;
/** Under smaller boards the names could not be read, and would only take their room. */
const SMALLEST_NAMED = 9;

function BoardPlayers({ seats, label }: { seats: Seat[]; label: string }): ReactNode {
  const t = useTranslations('teams');
  const room = useRoomView();
  const Handicap = useHandicaps()?.Mark;
  const players = seats.flatMap((at) => room.round?.players.find(({ seat }) => seat === at) ?? []);
  return (
    <ul aria-label={label} className={styles.players}>
      {players.map((player) => {
        const { id, seat, team, level } = player;
        const covered = isCovered(room, player);
        return (
          <ScoredItem key={id} seat={seat} data-colour={colourOf(seat, team)}>
            {covered ? (
              <Bot role="img" aria-label={t('covered')} className={styles.covered} />
            ) : (
              <SeatSymbol seat={seat} team={team} />
            )}
            <Name who={level ? { ...player, seat: null } : player} />
            {Handicap && <Handicap player={player} />}
          </ScoredItem>
        );
      })}
    </ul>
  );
}

const Tile = memo(function Tile({ seats, number }: { seats: Seat[]; number: number }): ReactNode {
  const t = useTranslations('teams');
  const SmallBoard = useScreen()?.teams?.SmallBoard;
  return (
    <div className={styles.tile}>
      <div className={styles.picture}>{SmallBoard && <SmallBoard boardNumber={number} />}</div>
      <BoardPlayers seats={seats} label={t('board', { number: number + 1 })} />
    </div>
  );
});

/** Every board of the round, or `only` one, as large as they fit. */
export function Mosaic({ only }: { only?: number }): ReactNode {
  const space = useRef<HTMLDivElement>(null);
  const boards = [...useSeatsByBoard().entries()].filter(([at]) => (only ?? at) === at);
  const [grid, setGrid] = useState<Grid & { gap: number; isNamed: boolean }>();
  const count = boards.length;
  const lines = Math.ceil((boards[0]?.[1].length ?? 0) / 2);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      // A few large boards would look like one, with no more between them than between cells.
      const gap = Math.min(GAP * rem, width / (count > 4 ? 100 : 40));
      const named = fitGrid(count, { width, height, gap, caption: lines * NAME_LINE * rem });
      const isNamed = named.side >= SMALLEST_NAMED * rem;
      const fitted = isNamed ? named : fitGrid(count, { width, height, gap, caption: 0 });
      setGrid({ ...fitted, gap, isNamed });
    });
    if (space.current) observer.observe(space.current);
    return () => observer.disconnect();
  }, [count, lines]);

  return (
    <div ref={space} data-mosaic className={styles.space}>
      <div
        data-named={grid?.isNamed || undefined}
        className={styles.mosaic}
        style={
          grid && {
            gap: grid.gap,
            width: Math.ceil(grid.columns * (grid.side + grid.gap) - grid.gap) + 1,
            ['--side' as string]: `${grid.side}px`,
            ['--name-line' as string]: `${NAME_LINE}rem`,
          }
        }
      >
        {boards.map(([number, seats]) => (
          <Tile key={number} seats={seats} number={number} />
        ))}
      </div>
    </div>
  );
}
