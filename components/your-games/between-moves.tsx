import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { buttonClass } from '@/components/ui/button';
import { GAMES } from '@/lib/game/registry';
import { useRoom, useRoomStore } from '@/store/context';
import { refreshGames } from '@/store/online/game-list';
import { closeNotifications } from '@/store/online/push';
import { mySeats, viewOf } from '@/store/selectors';
import type { RoomData } from '@/store/types';
import { notificationChoice } from './notification-choice';
import { NotificationOffer } from './notification-offer';
import { ReminderButton } from './reminder-button';
import { useGameList } from './use-game-list';

/** The room's own changes renew the list at once, so other games are looked at less often. */
const REFRESH_MS = 15_000;

function isMyTurn(state: RoomData): boolean {
  const toAct = state.room?.phase === 'playing' ? state.play?.toAct : [];
  return mySeats(state).some((seat) => toAct?.includes(seat));
}

function waitsForPerson(state: RoomData): boolean {
  const { room, play } = state;
  if (room?.phase !== 'playing' || mySeats(state).length === 0 || isMyTurn(state)) return false;
  return (
    room.round?.players.some(({ seat, level }) => !level && play?.toAct.includes(seat)) ?? false
  );
}

/** Whether this device has just moved, and plays on. A snapshot tells of no move that was made here. */
function hasMoved(state: RoomData, before: RoomData): boolean {
  const isNextTurn = state.snapshots === before.snapshots && state.play?.turn !== before.play?.turn;
  if (!isNextTurn || !isMyTurn(before) || state.room?.phase !== 'playing') return false;
  const { isOut } = GAMES[state.room.game];
  return mySeats(state).some((seat) => !isOut?.(viewOf(state, seat), seat));
}

/** Changes whenever the room's entry in the list may have. */
function standingOf({ room, play, snapshots }: RoomData): string {
  return [snapshots, room?.phase, play?.turn, room?.rematch].join();
}

/** In a slow game: the way to the next game that awaits you, and to being told of this one. */
export function BetweenMoves({ inviteUrl }: { inviteUrl: string }): ReactNode {
  const t = useTranslations('yours');
  const format = useFormatter();
  const store = useRoomStore();
  const code = useRoom(({ room }) => room?.code);
  const isToMove = useRoom(isMyTurn);
  const isOver = useRoom(({ room }) => room?.phase === 'over' || room?.phase === 'lobby');
  const isWaiting = useRoom(waitsForPerson);
  const [isOffering, setOffering] = useState(false);
  const others = useGameList({ visibleMs: REFRESH_MS }).games.filter(
    (game) => game.awaitsYou && game.code !== code,
  );
  const [next] = others;

  useEffect(() => {
    void closeNotifications(code);
    return store.subscribe((state, before) => {
      if (standingOf(state) === standingOf(before)) return;
      void refreshGames();
      void closeNotifications(code);
      if (hasMoved(state, before) && notificationChoice.get() === null) setOffering(true);
    });
  }, [store, code]);

  const showsNext = next !== undefined && !isToMove;
  return (
    <>
      {(isWaiting || showsNext) && (
        // On a phone on its side the buttons are icons, in the place of the header's room code.
        <div
          data-between-moves
          className="flex justify-center gap-2 px-3 pt-1.5 pb-1 sideways:absolute sideways:start-12 sideways:bottom-full sideways:gap-1 sideways:p-0 sideways:@min-[21rem]:start-28 desk:flex-col desk:px-0 desk:pt-3.5"
        >
          {isWaiting && (
            <ReminderButton
              inviteUrl={inviteUrl}
              className="px-3 text-sm sideways:bg-transparent sideways:shadow-none"
            />
          )}
          {showsNext && (
            <Link
              href={`/g/${next.code}`}
              prefetch={false}
              aria-label={t('nextGameOf', { count: others.length })}
              className={buttonClass({
                variant: isOver ? 'secondary' : 'primary',
                className:
                  'grow gap-1.5 px-3 text-sm sideways:gap-0.5 sideways:rounded-2xl sideways:border-4 sideways:border-transparent sideways:bg-clip-padding sideways:px-1.5 sideways:shadow-none',
              })}
            >
              <span className="sideways:hidden">{t('nextGame')}</span>
              <span className="min-w-5 rounded-full bg-ink px-1 text-xs leading-5 text-accent">
                {format.number(others.length)}
              </span>
              <ArrowRight size={16} className="rtl:-scale-x-100" />
            </Link>
          )}
        </div>
      )}
      {isOffering && <NotificationOffer inviteUrl={inviteUrl} onClose={() => setOffering(false)} />}
    </>
  );
}
