import { gridLines, heightAt, lineOf } from '@/components/replay/plot';

const framesOf = (...scores) => scores.map((row, index) => ({ at: index * 10, scores: row }));

test.each([
  [
    [0, 0],
    [0, 1],
  ],
  [
    [144, 80],
    [0, 50, 100, 150],
  ],
  [
    [-9, 31],
    [-10, 0, 10, 20, 30, 40],
  ],
])('the grid for %j is %j', (scores, grid) => {
  expect(gridLines(framesOf([0, 0], scores))).toEqual(grid);
});

test('a line is level while others move, and has each score at its time', () => {
  const frames = framesOf([0, 0], [4, 0], [4, 6], [2, 6]);
  const line = lineOf({ frames, duration: 50 }, 0);
  const heights = [0, 5, 10, 15, 20, 25, 30, 50].map((time) => heightAt(line, time));
  expect(heights).toEqual([0, 2, 4, 4, 4, 3, 2, 2]);
});
