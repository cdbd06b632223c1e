import type { Level } from '@/lib/game/contract';
import type { Result } from '@/lib/game/result';
import { deny } from '@/lib/protocol/errors';
import { LIMITS } from '@/lib/protocol/limits';
import { announce, append, DONE, who, type Change } from './change';
import { findPerson, humansHere, isAround, isHuman, isRoundOn } from './queries';
import { arrangeSeats, forget, hasSeatForHuman, stand } from './seating';
import type { Person, Room } from './state';

/** A visitor whose secrets are hashed and whose name is clean. */
export interface Arrival {
  tokenHash: string;
  name: string;
  screen: boolean;
  claimHash: string | null;
}

type Traits = Partial<Pick<Person, 'name' | 'tokenHash' | 'screen'>> & { level?: Level };

export function addPerson(room: Room, now: number, traits: Traits): Person {
  const number = ++room.lastId;
  const person: Person = {
    id: `p${number}`,
    name: '',
    tokenHash: null,
    level: null,
    screen: false,
    device: number,
    presence: 'here',
    droppedAt: now,
    arrivedAt: now,
    seat: null,
    lastSeat: null,
    wish: traits.screen ? 'none' : 'spare',
    muted: false,
    lastRound: 0,
    roundsInARow: 0,
    wins: { tonight: 0, allTime: 0 },
    transfer: null,
    ...traits,
  };
  room.people.push(person);
  return person;
}

function forgetSurplus(room: Room): void {
  if (room.people.length <= LIMITS.rememberedPeople) return;
  const absent = room.people.filter((person) => person.seat === null && !isAround(person));
  const [leastMissed] = absent.sort((a, b) => a.lastRound - b.lastRound);
  if (leastMissed) forget(room, leastMissed);
}

/** So that this token is told what happened, instead of joining as a newcomer. */
export function retireToken(room: Room, person: Person, reason: 'removed' | 'moved'): void {
  const { tokenHash } = person;
  if (tokenHash) append(room.retired, { tokenHash, reason }, LIMITS.retiredTokens);
  person.tokenHash = null;
  person.transfer = null;
}

export function markHere(person: Person, device: number, now: number): void {
  if (!isAround(person)) person.arrivedAt = now;
  if (person.transfer?.byHost) person.transfer = null;
  person.presence = 'here';
  person.device = device;
}

export function markDropped(person: Person, now: number): void {
  person.presence = 'dropped';
  person.droppedAt = now;
}

export function markLeft(room: Room, person: Person): void {
  person.presence = 'left';
  person.transfer = null;
  stand(person, person.screen ? 'none' : 'spare');
  if (room.creatorId === person.id) room.creatorId = null;
}

function isFull(room: Room, wantsSeat: boolean): boolean {
  const inside = room.people.filter((person) => person.seat !== null || isAround(person));
  const watchers = inside.filter(({ seat }) => seat === null).length;
  const getsSeat = wantsSeat && !isRoundOn(room) && hasSeatForHuman(room);
  const humans = inside.filter(({ level }) => level === null).length;
  return humans >= LIMITS.seats + LIMITS.watchers || (!getsSeat && watchers >= LIMITS.watchers);
}

function claim({ room, env }: Change, arrival: Arrival): Person | undefined {
  const person = room.people.find(({ transfer }) => transfer?.secretHash === arrival.claimHash);
  if (!person?.transfer || person.transfer.expiresAt <= env.now) return undefined;
  retireToken(room, person, 'moved');
  person.tokenHash = arrival.tokenHash;
  return person;
}

function admit(change: Change, arrival: Arrival, device: number): Result<void> {
  const { room, env } = change;
  const { tokenHash, name, screen } = arrival;
  const retired = room.retired.find((token) => token.tokenHash === tokenHash);
  if (retired) return deny(retired.reason);

  let person = room.people.find((candidate) => candidate.tokenHash === tokenHash);
  if (!person && arrival.claimHash) {
    person = claim(change, arrival);
    if (!person) return deny('transferExpired');
  }
  const isNew = !person || person.presence === 'left';
  if (isNew && room.locked) return deny('roomLocked');
  const hasPlace = person && (person.seat !== null || isAround(person));
  if (!hasPlace && isFull(room, person ? person.wish !== 'none' : !screen)) return deny('roomFull');

  person ??= addPerson(room, env.now, { tokenHash, name, screen });
  markHere(person, device, env.now);
  if (!isRoundOn(room)) arrangeSeats(room);
  if (isNew && !screen) announce(change, { type: 'joined', who: who(person) });
  forgetSurplus(room);
  return DONE;
}

/**
 * Lets in the people of one connection, on the device of `beside` if they come later. It succeeds
 * if any of them gets in, unless one came to claim a seat and could not.
 */
export function join(change: Change, arrivals: Arrival[], beside?: string): Result<void> {
  const device = findPerson(change.room, beside)?.device ?? ++change.room.lastId;
  const neighbours = humansHere(change.room).filter((person) => person.device === device);
  // Or somebody new would be a way to go on talking.
  if (neighbours.some(({ muted }) => muted)) return deny('muted');
  const results = arrivals.map((arrival) => admit(change, arrival, device));
  const failedClaim = results.find((result, index) => !result.ok && arrivals[index]?.claimHash);
  return failedClaim ?? results.find(({ ok }) => ok) ?? results[0] ?? deny('badMessage');
}

export function graceEndsAt(person: Person, graceMs: number): number {
  return person.presence === 'dropped' ? person.droppedAt + graceMs : Infinity;
}

export function expireGrace({ room, env }: Change): void {
  for (const person of room.people) {
    if (graceEndsAt(person, env.graceMs) <= env.now) person.presence = 'away';
  }
}

export function giveBadge(change: Change, person: Person): void {
  change.room.hostId = person.id;
  announce(change, { type: 'becameHost', who: who(person) });
}

/** Moves the badge from a host who is gone to the longest-present player, or else watcher. */
export function keepAHost(change: Change): void {
  const { room } = change;
  const host = findPerson(room, room.hostId);
  if (host && (isAround(host) || host.id === room.creatorId)) return;
  const watches = (person: Person): number => Number(person.seat === null);
  const [heir] = humansHere(room).sort(
    (a, b) => watches(a) - watches(b) || a.arrivedAt - b.arrivedAt,
  );
  if (heir) giveBadge(change, heir);
  else if (host?.presence !== 'away') room.hostId = null;
}

/** A lock that nobody is left to lift would keep everyone out for good. */
export function liftAbandonedLock(room: Room): void {
  if (!room.locked || room.hostId !== null) return;
  room.locked = room.people.some((person) => isHuman(person) && isAround(person));
}
