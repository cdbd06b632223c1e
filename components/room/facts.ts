import type { SeatRange } from '@/lib/game/contract';
import { GAMES, isRealTime } from '@/lib/game/registry';
import type { PersonView, Player, RoomView } from '@/lib/protocol/views';
import { players, seatToAct } from '@/store/selectors';
import type { RoomData } from '@/store/types';

export function isBetweenRounds({ phase }: RoomView): boolean {
  return phase === 'lobby' || phase === 'over';
}

export function seatRange({ game, options }: RoomView): SeatRange {
  return GAMES[game].seats(options);
}

/** Between rounds, these are the next round's players. */
export function seated({ people }: RoomView): PersonView[] {
  return people.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
}

export function watchers({ people }: RoomView): PersonView[] {
  return people.filter(({ seat, screen }) => seat === null && !screen);
}

export function hostOf({ people, hostId }: RoomView): PersonView | undefined {
  return people.find(({ id }) => id === hostId);
}

export function winnersOf({ round }: RoomView): Player[] {
  return round?.players.filter(({ seat }) => round.result?.winners.includes(seat)) ?? [];
}

/** The id of the player who can be called "You": nobody's, when several share this device. */
export function onlyMe(state: RoomData): string | null {
  const [mine, ...more] = players(state).filter(({ id }) => state.you.includes(id));
  return mine && more.length === 0 ? mine.id : null;
}

/** Whose turn it is. Nobody's in a real-time game. */
export function playerOnTurn({ room, play }: RoomData): Player | null {
  if (room?.phase !== 'playing' || isRealTime(room.game)) return null;
  return room.round?.players.find(({ seat }) => play?.toAct.includes(seat)) ?? null;
}

/** The player on this device whom a turn game is waiting for. */
export function myTurn(state: RoomData): Player | null {
  const seat = playerOnTurn(state) && seatToAct(state);
  return state.room?.round?.players.find((player) => player.seat === seat) ?? null;
}
