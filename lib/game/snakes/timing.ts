import type { Pace, Roll } from './types';

const PACES = {
  normal: { tumble: 700, hop: 170, jump: 1100, rest: 200 },
  quick: { tumble: 320, hop: 70, jump: 520, rest: 80 },
};

/** How long the quick pace waits for a player. */
export const QUICK_WAIT_MS = 3000;

/** The parts of one roll on screen, in ms from its start. */
export interface Timeline {
  dieStops: number;
  lands: number;
  arrives: number;
  ends: number;
}

export function timelineOf({ from, landed, to }: Roll, pace: Pace): Timeline {
  const { tumble, hop, jump, rest } = PACES[pace];
  // A token that overshoots shakes on the spot for as long as three hops.
  const lands = tumble + hop * (landed - from || 3);
  const arrives = lands + (to === landed ? 0 : jump);
  return { dieStops: tumble, lands, arrives, ends: arrives + rest };
}
