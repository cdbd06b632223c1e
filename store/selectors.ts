import type { Seat } from '@/lib/game/contract';
import { GAMES } from '@/lib/game/registry';
import type { PersonView, Player } from '@/lib/protocol/views';
import type { RoomData } from './types';

/** The first person on this device. */
export function me({ room, you }: RoomData): PersonView | null {
  return room?.people.find(({ id }) => id === you[0]) ?? null;
}

export function isHost({ room, you }: RoomData): boolean {
  return you.some((id) => id === room?.hostId);
}

/** In seat order: the round's players, or in the lobby those who are seated. */
export function players({ room }: RoomData): Player[] {
  if (room?.round) return room.round.players;
  return (room?.people ?? [])
    .filter((person): person is PersonView & Player => person.seat !== null)
    .sort((a, b) => a.seat - b.seat);
}

/** The seats that this device plays, or played, in the round. */
export function mySeats({ play }: RoomData): Seat[] {
  return play?.views.flatMap(({ seat }) => seat ?? []) ?? [];
}

/** The seat on this device that may act right now. */
export function seatToAct(state: RoomData): Seat | null {
  if (state.room?.phase !== 'playing' || state.animation) return null;
  return mySeats(state).find((seat) => state.play?.toAct.includes(seat)) ?? null;
}

/** A seat's view if this device holds it, or else its first. The caller knows the game. */
export function viewOf<View>({ play }: RoomData, seat?: Seat | null): View | null {
  const held = play?.views.find((candidate) => candidate.seat === seat) ?? play?.views[0];
  return held ? (held.view as View) : null;
}

/** By seat. */
export function scores(state: RoomData): number[] {
  const view = viewOf(state);
  return state.room && view !== null ? GAMES[state.room.game].scores(view) : [];
}

/** Ms until the countdown ends, at a time on the clock of `performance.now()`. */
export function countdownLeft({ room, play }: RoomData, now: number): number | null {
  if (room?.phase !== 'countdown' || !play || play.countdownMs === null) return null;
  return Math.max(0, play.countdownMs - (now - play.receivedAt));
}

/** Ms until the game's next timer: the buzzer, an automatic roll, the end of a timed turn. */
export function timerLeft({ room, play }: RoomData, now: number): number | null {
  if (!play || play.wakeInMs === null) return null;
  const elapsed = room?.phase === 'playing' ? now - play.receivedAt : 0;
  return Math.max(0, play.wakeInMs - elapsed);
}
