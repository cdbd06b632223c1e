import { createCipheriv } from 'node:crypto';
import { createRandom } from '@/lib/game/random';

const SEED = '0f'.repeat(32);
const draw = (random, count) => Array.from({ length: count }, () => random.int(2 ** 32));

test('is the ChaCha20 key stream of the seed', () => {
  const stream = createCipheriv('chacha20', Buffer.from(SEED, 'hex'), Buffer.alloc(16));
  const bytes = stream.update(Buffer.alloc(160));
  const words = Array.from({ length: 40 }, (_, index) => bytes.readUInt32LE(index * 4));
  expect(draw(createRandom(SEED), 40)).toEqual(words);
});

test.each([1, 15, 16, 17])('goes on from position %i', (position) => {
  expect(draw(createRandom(SEED, 0, position), 20)).toEqual(
    draw(createRandom(SEED), position + 20).slice(position),
  );
});

test('streams differ', () => {
  expect(draw(createRandom(SEED, 1), 4)).not.toEqual(draw(createRandom(SEED), 4));
});

test('has no bias where the bound does not divide the word range', () => {
  const random = createRandom(SEED);
  const low = Array.from({ length: 6000 }, () => random.int(3 * 2 ** 30)).filter(
    (n) => n < 2 ** 30,
  );
  // A plain remainder would put half of the draws in this third.
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test('shuffles into every order about equally often', () => {
  const random = createRandom(SEED);
  const counts = new Map();
  for (let run = 0; run < 6000; run++) {
    const order = random.shuffle(['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
