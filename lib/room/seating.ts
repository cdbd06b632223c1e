import type { Seat } from '@/lib/game/contract';
import { isRealTime } from '@/lib/game/registry';
import type { SeatWish } from '@/lib/protocol/views';
import { isHuman, isShared, seatedPeople, seatRange } from './queries';
import type { Person, Room } from './state';

export function sit(person: Person, seat: Seat): void {
  person.seat = seat;
  person.lastSeat = seat;
  person.wish = 'spare';
}

export function stand(person: Person, wish: SeatWish): void {
  person.seat = null;
  person.wish = wish;
}

export function forget(room: Room, { id }: Person): void {
  room.people = room.people.filter((person) => person.id !== id);
}

export function freeSeats(room: Room): Seat[] {
  const taken = room.people.map(({ seat }) => seat);
  return [...Array(seatRange(room).max).keys()].filter((seat) => !taken.includes(seat));
}

/** Two people on one screen can take turns, but their taps cannot be told apart. */
export function canPlay(room: Room, person: Person): boolean {
  return !person.screen && !(isRealTime(room.game) && isShared(room, person));
}

export function hasSeatForHuman(room: Room): boolean {
  return freeSeats(room).length > 0 || room.people.some(({ level }) => level !== null);
}

/** Their old seat, the lowest free one, or a computer player's. False if there is none. */
export function findSeat(room: Room, person: Person): boolean {
  const free = freeSeats(room);
  const bot = seatedPeople(room).find(({ level }) => level !== null);
  const seat = free.find((candidate) => candidate === person.lastSeat) ?? free[0] ?? bot?.seat;
  if (seat === undefined) return false;
  if (bot?.seat === seat) forget(room, bot);
  sit(person, seat);
  return true;
}

/** Those who asked come first, and of them those who have sat out longest. */
function waitingForSeats(room: Room): Person[] {
  const asked = (person: Person): number => Number(person.wish === 'asked');
  return room.people
    .filter(({ seat, presence, wish }) => seat === null && presence === 'here' && wish !== 'none')
    .filter((person) => canPlay(room, person))
    .sort((a, b) => asked(b) - asked(a) || a.lastRound - b.lastRound);
}

/** Between rounds: frees the seats of those who cannot use them, and seats those who wait. */
export function arrangeSeats(room: Room): void {
  for (const person of seatedPeople(room)) {
    const gone = person.presence === 'away' && person.id !== room.creatorId;
    if (gone || !canPlay(room, person)) stand(person, 'spare');
  }
  for (const person of waitingForSeats(room)) {
    if (!findSeat(room, person)) return;
  }
}

/** After a change of game. If the seats no longer fit, gaps close and the surplus watch. */
export function fitSeats(room: Room): void {
  const { max } = seatRange(room);
  const seated = seatedPeople(room);
  if (seated.every(({ seat }) => seat < max)) return;
  let next = 0;
  for (const person of seated) {
    if (!canPlay(room, person)) stand(person, 'spare');
    else if (next < max) sit(person, next++);
    else if (isHuman(person)) stand(person, 'asked');
    else forget(room, person);
  }
}

/** Before a round: who asked and sat out replaces who has played the most rounds in a row. */
export function rotateSeats(room: Room): void {
  const longestPlaying = seatedPeople(room)
    .filter(({ lastRound }) => lastRound > 0 && lastRound === room.roundsStarted)
    .sort((a, b) => b.roundsInARow - a.roundsInARow || b.seat - a.seat);
  const satOut = waitingForSeats(room).filter(
    ({ wish, lastRound }) => wish === 'asked' && lastRound < room.roundsStarted,
  );
  for (const newcomer of satOut) {
    const player = longestPlaying.shift();
    if (!player) return;
    sit(newcomer, player.seat);
    stand(player, 'asked');
  }
}
