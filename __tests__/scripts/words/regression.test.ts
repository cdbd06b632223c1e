import { Regression } from '@/scripts/words/regression';

test('finds the terms behind sums, and holds a penalised term nearer to 0', () => {
  const regression = new Regression([1e-9, 1e-9, 1e-9, 1]);
  regression.add([0, 1], 5);
  regression.add([1, 1, 2], 2);
  regression.add([0, 2], -2);
  regression.add([3], 10);
  expect(regression.solve()).toEqual([2, 3, -4, 5].map((value) => expect.closeTo(value)));
});
