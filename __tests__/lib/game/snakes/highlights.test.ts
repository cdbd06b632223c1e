import { highlightsOf } from '@/lib/game/snakes/highlights';

const roll = (landed: number, to: number) => ({
  seat: 0,
  die: 1,
  from: landed - 1,
  landed,
  to,
  automatic: null,
});

test('the longest jumps are the highlights, and of equals the one nearer the finish', () => {
  const rolls = [roll(4, 28), roll(30, 10), roll(50, 60), roll(140, 120), roll(143, 135)];
  expect(highlightsOf(rolls)).toEqual({
    worstSnake: { roll: rolls[3], index: 3, cells: 20 },
    bestLadder: { roll: rolls[0], index: 0, cells: 24 },
  });
});

test('a round without jumps has none', () => {
  expect(highlightsOf([roll(3, 3)])).toEqual({ worstSnake: null, bestLadder: null });
});
