import { searchFrom } from '@/bench/harness/capacity';

function found(start, capacity) {
  const search = searchFrom(start);
  let next = search.next();
  while (!next.done) next = search.next(next.value <= capacity);
  return next.value;
}

test.each([0, 1, 7, 60, 99, 100, 101, 150, 900])(
  'the search never overstates a capacity of %i rooms, and comes within 8%%',
  (capacity) => {
    expect(found(100, capacity)).toBeLessThanOrEqual(capacity);
    expect(found(100, capacity)).toBeGreaterThanOrEqual(0.92 * capacity);
  },
);
