import fc from 'fast-check';
import { createRandom } from '@/lib/game/random';
import type { Board, Jump } from '@/lib/game/snakes/board';
import { expectedRolls } from '@/lib/game/snakes/expected-rolls';
import { generateBoard } from '@/lib/game/snakes/generate';

// The geometry here shares nothing with the generator: it walks the path and measures by search.
const POINTS: [number, number][] = [[-1, 0]];
for (let y = 0, x = -1, heading = 1; y < 12; y++, x += heading, heading = -heading) {
  for (let step = 0; step < 12; step++) POINTS.push([(x += heading), y]);
}

function along({ from, to }: Jump, share: number) {
  const [[x1, y1], [x2, y2]] = [POINTS[from], POINTS[to]];
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
}

/** Ternary search, which suits a distance between straight lines because that is convex. */
function least(valueAt: (share: number) => number) {
  let [low, high] = [0, 1];
  while (high - low > 1e-3) {
    const third = (high - low) / 3;
    if (valueAt(low + third) < valueAt(high - third)) high -= third;
    else low += third;
  }
  return valueAt(low);
}

const { hypot, abs } = Math;
const between = (a: number[], b: number[]) => hypot(a[0] - b[0], a[1] - b[1]);

function gap(a: Jump, b: Jump) {
  const middles = between(along(a, 0.5), along(b, 0.5));
  // No jump reaches 2 cells from its middle, so this is a lower bound.
  if (middles > 5.5) return middles - 4;
  return least((s) => least((t) => between(along(a, s), along(b, t))));
}

const exitsOf = (board: Board) => new Map(board.map(({ from, to }) => [from, to]));

/** The mean by another road: add up, roll by roll, the chance of not having finished. */
function meanBySpreading(board: Board) {
  const exits = exitsOf(board);
  let chances = new Float64Array(145).fill(1, 0, 1);
  let mean = 0;
  for (let unfinished = 1; unfinished > 1e-9; unfinished -= chances[144]) {
    mean += unfinished;
    const next = new Float64Array(145);
    for (let cell = 0; cell < 144; cell++) {
      for (let die = 1; die <= 6; die++) {
        next[cell + die > 144 ? cell : (exits.get(cell + die) ?? cell + die)] += chances[cell] / 6;
      }
    }
    chances = next;
  }
  return mean;
}

const boardOf = (seed: number) => generateBoard(createRandom(seed.toString(16).padStart(64, '0')));

test('the measuring stick knows crossing, touching and distant lines', () => {
  expect(gap({ from: 1, to: 23 }, { from: 2, to: 24 })).toBeCloseTo(0, 2);
  expect(gap({ from: 1, to: 24 }, { from: 2, to: 23 })).toBeCloseTo(1, 2);
  expect(gap({ from: 1, to: 24 }, { from: 26, to: 47 })).toBeCloseTo(Math.SQRT2, 2);
});

test('every board keeps every limit', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const board = boardOf(seed);
    expect(board.filter(({ from, to }) => to < from)).toHaveLength(8);
    expect(board.filter(({ from, to }) => to > from)).toHaveLength(8);

    const ends = board.flatMap(({ from, to }) => [from, to]);
    expect(new Set(ends).size).toBe(32);
    expect(ends.filter((cell) => !(Number.isInteger(cell) && cell > 1 && cell < 144))).toEqual([]);

    for (const { from, to } of board) {
      expect([1, 2, 3]).toContain(abs(POINTS[from][1] - POINTS[to][1]));
      expect([0, 1, 2]).toContain(abs(POINTS[from][0] - POINTS[to][0]));
      expect(abs(from - to)).toBeGreaterThanOrEqual(7);
    }
    // On this grid the smallest gap above 1 is 4/√13, about 1.11, far beyond the search's error.
    const gaps = board.flatMap((a, index) => board.slice(0, index).map((b) => gap(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(1.05);

    const mean = meanBySpreading(board);
    expect(mean).toBeGreaterThanOrEqual(42);
    expect(mean).toBeLessThanOrEqual(54);
    expect(expectedRolls(board)).toBeCloseTo(mean, 5);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test.each([1, 2, 3])('the exact expectation agrees with simulation on board %i', (seed) => {
  const board = boardOf(seed);
  const exits = exitsOf(board);
  const random = createRandom('5'.repeat(64), seed);
  const lengths = Array.from({ length: 2500 }, () => {
    let rolls = 0;
    for (let cell = 0; cell !== 144; rolls++) {
      const target = cell + 1 + random.int(6);
      if (target <= 144) cell = exits.get(target) ?? target;
    }
    return rolls;
  });
  const mean = lengths.reduce((sum, rolls) => sum + rolls) / lengths.length;
  const standardError = hypot(...lengths.map((rolls) => rolls - mean)) / lengths.length;
  expect(abs(mean - expectedRolls(board))).toBeLessThan(3.5 * standardError);
});

test('different seeds give different boards', () => {
  const boards = Array.from({ length: 20 }, (_, seed) => JSON.stringify(boardOf(seed)));
  expect(new Set(boards).size).toBe(20);
});

test('a seed keeps its board, or stored replays would break', () => {
  expect(
    boardOf(1)
      .map(({ from, to }) => `${from}>${to}`)
      .join(' '),
  ).toMatchInlineSnapshot(
    `"4>23 7>19 25>49 28>46 35>16 44>52 57>39 91>115 94>76 104>66 110>132 120>98 125>117 128>136 130>112 141>123"`,
  );
});
