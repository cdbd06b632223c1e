import { MAX_WAIT_MS, TapPacer } from '@/lib/server/sockets/tap-pacer';
import { FakeClock } from '../../../support/fake-clock';

/** Each room taps every 10 ms, and the waits are those of the first. */
function pacerUnder(load, rooms = 5) {
  const clock = new FakeClock();
  const machine = { load, waits: [] };
  const pacer = new TapPacer(clock, () => machine.load);
  async function tapFor(ms) {
    machine.waits = [];
    for (let elapsed = 0; elapsed < ms; elapsed += 10) {
      const tappedAt = clock.now();
      pacer.pace(() => machine.waits.push(clock.now() - tappedAt));
      for (let other = 1; other < rooms; other++) pacer.pace(() => {});
      await clock.advance(10);
    }
    await clock.advance(MAX_WAIT_MS + 10);
    expect(machine.waits).toHaveLength(ms / 10);
    expect(clock.timers.size).toBe(0);
    return machine.waits;
  }
  return { machine, tapFor, clock };
}

test('sends at once while the event loop has room', async () => {
  expect(new Set(await pacerUnder(0.6).tapFor(1000))).toEqual(new Set([0]));
});

test('sends at once while taps are few, however full other work keeps the loop', async () => {
  expect(new Set(await pacerUnder(1, 2).tapFor(1000))).toEqual(new Set([0]));
});

test('waits longer as the loop stays full, but never past the limit', async () => {
  const waits = await pacerUnder(1).tapFor(1000);
  expect([waits[0], waits.at(-1), Math.max(...waits)]).toEqual([0, MAX_WAIT_MS, MAX_WAIT_MS]);
});

test('sends at once after a lone stall', async () => {
  const { machine, tapFor } = pacerUnder(0.4);
  await tapFor(1000);
  machine.load = 1;
  const during = await tapFor(50);
  machine.load = 0.4;
  expect(new Set([...during, ...(await tapFor(1000))])).toEqual(new Set([0]));
});

test('does not take the time of its own batches for a lack of CPU', async () => {
  const clock = new FakeClock();
  let load = 1;
  const pacer = new TapPacer(clock, () => load);
  // Two bunches of taps come 2 ms apart, and sending the first makes the second's timer 6 ms late.
  async function tapInBunches(times) {
    for (let time = 0; time < times; time++) {
      for (const gap of [2, 15]) {
        for (let room = 0; room < 8; room++) pacer.pace(() => (clock.time += 1));
        await clock.advance(gap);
      }
    }
  }
  await tapInBunches(40);
  expect(pacer.waitMs).toBe(MAX_WAIT_MS);
  load = 0.4;
  await tapInBunches(100);
  expect(pacer.waitMs).toBe(0);
});

test('goes back to sending at once when the load has passed', async () => {
  const { machine, tapFor } = pacerUnder(1);
  await tapFor(1000);
  machine.load = 0.2;
  expect((await tapFor(2000)).slice(-50)).toEqual(Array(50).fill(0));
});

test('goes on batching while its timers run late, however idle the loop looks', async () => {
  const { machine, tapFor, clock } = pacerUnder(1);
  await tapFor(1000);
  machine.load = 0.2;
  const after = clock.after.bind(clock);
  clock.after = (ms, run) => after(ms + 6, run);
  expect(Math.min(...(await tapFor(3000)).slice(-50))).toBeGreaterThan(20);
});

test('waits longer when its timers run late, though the loop is no longer full', async () => {
  const { machine, tapFor, clock } = pacerUnder(1);
  expect(Math.max(...(await tapFor(220)))).toBeLessThan(MAX_WAIT_MS / 2);
  machine.load = 0.6;
  const after = clock.after.bind(clock);
  clock.after = (ms, run) => after(ms + 6, run);
  expect(Math.min(...(await tapFor(1000)).slice(-20))).toBeGreaterThanOrEqual(MAX_WAIT_MS);
});
