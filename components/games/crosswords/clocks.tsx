import { useSyncExternalStore, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { SeatBadge } from '@/components/ui/seat';
import type { Seat } from '@/lib/game/contract';
import { msLeft, penaltyFor } from '@/lib/game/crosswords/clocks';
import type { CrosswordsView } from '@/lib/game/crosswords/types';
import { useRoom, useRoomStore } from '@/store/context';
import { viewOf } from '@/store/selectors';
import type { RoomData } from '@/store/types';
import { useSeatName } from './use-seat-name';

const TICK_MS = 250;

function everyTick(tick: () => void): () => void {
  const interval = setInterval(tick, TICK_MS);
  return () => clearInterval(interval);
}

/** A replay has no timer, and a time of its own, so its clocks stand as the last move left them. */
function roundTime({ room, play }: RoomData, { clocks }: CrosswordsView): number {
  if (room?.phase === 'paused') return play?.time ?? 0;
  if (!play || play.wakeInMs === null) return clocks?.runningSince ?? 0;
  return play.time + (room?.phase === 'playing' ? performance.now() - play.receivedAt : 0);
}

function Clock({ view, seat }: { view: CrosswordsView; seat: Seat }): ReactNode {
  const t = useTranslations('crosswords.clock');
  const format = useFormatter();
  const name = useSeatName()(seat);
  const room = useRoomStore();
  const secondsLeft = (): number => {
    const ms = msLeft(view, seat, roundTime(room.getState(), view));
    return Math.sign(ms) * Math.ceil(Math.abs(ms) / 1000);
  };
  const seconds = useSyncExternalStore(everyTick, secondsLeft, () => 0);
  const shown = Math.abs(seconds);
  const isRunning = seat === view.current && !view.ending;
  const isOver = seconds < 0;
  return (
    <span
      role="timer"
      aria-label={t(isOver ? 'over' : 'left', { name })}
      dir="ltr"
      className={`flex items-center gap-[0.3em] rounded-full ps-0.5 pe-[0.55em] desk:ps-[0.4em] ${isRunning ? 'bg-raised font-bold ring-1 ring-accent-text' : ''} ${isOver ? 'text-danger' : isRunning ? '' : 'text-muted'}`}
    >
      <SeatBadge seat={seat} className="size-4 desk:size-[0.9em]" />
      {isOver && '+'}
      {format.number(Math.floor(shown / 60))}:
      {format.number(shown % 60, { minimumIntegerDigits: 2 })}
      {isOver && (
        <span className="text-[max(0.75rem,0.6em)]">
          ({format.number(-penaltyFor(seconds * 1000))})
        </span>
      )}
    </span>
  );
}

/** Each player's time, and in overtime the points that it will cost. Nothing without a clock. */
export function Clocks(): ReactNode {
  const view = useRoom((room) => viewOf<CrosswordsView>(room));
  if (!view?.clocks) return null;
  return (
    <div
      data-clocks
      className="flex justify-around pb-1 text-sm leading-4 whitespace-nowrap desk:pb-[0.35em] desk:text-[clamp(0.875rem,4cqmin,1.5rem)] desk:leading-[1.35]"
    >
      {view.seats.map((seat) => (
        <Clock key={seat} view={view} seat={seat} />
      ))}
    </div>
  );
}
