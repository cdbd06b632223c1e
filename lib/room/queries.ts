import type { SeatRange } from '@/lib/game/contract';
import { GAMES } from '@/lib/game/registry';
import type { Person, Play, Room, Round } from './state';

export function isRoundOn({ phase }: Room): boolean {
  return phase !== 'lobby' && phase !== 'over';
}

export function seatRange(room: Room): SeatRange {
  return GAMES[room.game].seats(room.options);
}

export function findPerson(room: Room, id: string | null | undefined): Person | undefined {
  return room.people.find((person) => person.id === id);
}

/** Neither a computer player nor a big screen. */
export function isHuman(person: Person): boolean {
  return person.level === null && !person.screen;
}

/** Connected, or within the grace. */
export function isAround({ presence }: Person): boolean {
  return presence === 'here' || presence === 'dropped';
}

export function humansHere(room: Room): Person[] {
  return room.people.filter((person) => isHuman(person) && person.presence === 'here');
}

/** In seat order. */
export function seatedPeople(room: Room): (Person & { seat: number })[] {
  return room.people
    .filter((person): person is Person & { seat: number } => person.seat !== null)
    .sort((a, b) => a.seat - b.seat);
}

/** Whether the device belongs to someone who came earlier. */
export function isShared(room: Room, person: Person): boolean {
  const owner = room.people.find(
    ({ device, presence }) => device === person.device && presence !== 'left',
  );
  return owner !== undefined && owner.id !== person.id;
}

export function roundTime({ elapsed, runningSince }: Round, play: Play, now: number): number {
  const running = runningSince === null ? 0 : now - runningSince;
  return Math.max(play.time, elapsed + running);
}
