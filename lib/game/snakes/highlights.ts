import type { Roll } from './types';

export interface Highlight {
  roll: Roll;
  /** Its place among the round's rolls, from 0. */
  index: number;
  /** How far the snake or ladder took the token. */
  cells: number;
}

export interface Highlights {
  worstSnake: Highlight | null;
  bestLadder: Highlight | null;
}

/** The longest slide and the longest climb. Of equals, the one nearer the finish mattered more. */
export function highlightsOf(rolls: readonly Roll[]): Highlights {
  const longest = (direction: 1 | -1): Highlight | null =>
    rolls
      .map((roll, index) => ({ roll, index, cells: direction * (roll.to - roll.landed) }))
      .filter(({ cells }) => cells > 0)
      .sort((a, b) => b.cells - a.cells || b.roll.landed - a.roll.landed)[0] ?? null;
  return { worstSnake: longest(-1), bestLadder: longest(1) };
}
