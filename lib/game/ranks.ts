import type { Seat } from './contract';

/** An array indexed by seat, long enough for these seats, with `fill` in the gaps. */
export function bySeat<T>(seats: readonly Seat[], fill: T, valueOf: (seat: Seat) => T): T[] {
  return Array.from({ length: Math.max(...seats) + 1 }, (_, seat) =>
    seats.includes(seat) ? valueOf(seat) : fill,
  );
}

/** Ranks for `Status`: the highest merit is 1, and equals share a rank. */
export function rankBy(seats: readonly Seat[], merit: (seat: Seat) => number): number[] {
  return bySeat(seats, 0, (seat) => 1 + seats.filter((other) => merit(other) > merit(seat)).length);
}
