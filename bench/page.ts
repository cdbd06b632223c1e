// An invite and a Cillz round on a slow phone. The method is in docs/performance.md.
import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CELL_COUNT, SIDE } from '@/lib/game/cillz/board';
import { PAINTS_PER_SECOND } from '@/lib/game/cillz/pace';
import { cillzContender, gather } from './harness/cillz-client';
import { frameFigures, launchBrowser, WATCH_FRAMES, type Frames } from './harness/frames';
import { compareInvites } from './harness/invite';
import { medians, rounded } from './harness/numbers';
import { CPU_SLOWDOWN, newPhone } from './harness/phone';
import { withServer, type ServerProcess } from './harness/server-process';

const SECONDS = 15;

const { values: flags } = parseArgs({
  options: {
    invite: { type: 'boolean', default: false },
    quick: { type: 'boolean', default: false },
    requests: { type: 'boolean', default: false },
  },
});
const RUNS = flags.quick ? 1 : 5;
/** Single openings differ by a tenth, so their median needs more of them. */
const INVITE_RUNS = flags.quick ? 1 : 11;

interface Seen extends Frames {
  taps: number;
  tapsInNextFrame: number;
  flashes: number;
}

const WATCH = `(() => {
  const seen = Object.assign(${WATCH_FRAMES}, { taps: 0, tapsInNextFrame: 0, flashes: 0 });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) { seen.flashes++; return animate.apply(this, args); };
  const cells = document.querySelectorAll('[role=gridcell]');
  const grid = document.querySelector('[role=grid]').getBoundingClientRect();
  addEventListener('pointerdown', ({ clientX, clientY }) => {
    const line = (offset) => Math.floor((offset / grid.width) * ${SIDE});
    const cell = cells[line(clientY - grid.top) * ${SIDE} + line(clientX - grid.left)];
    if (cell.dataset.owner === 'purple') return;
    seen.taps++;
    requestAnimationFrame(() => (seen.tapsInNextFrame += cell.dataset.owner === 'purple'));
  }, true);
  return seen;
})()`;

/** Each seat sweeps the board, a quarter of a lap ahead of the last. */
async function paintAtTheCap(seat: number, paint: (cell: number) => void): Promise<void> {
  const startedAt = performance.now();
  for (let count = 0; count < SECONDS * PAINTS_PER_SECOND; count++) {
    await sleep(startedAt + ((count + seat / 4) * 1000) / PAINTS_PER_SECOND - performance.now());
    paint((count + seat * 64) % CELL_COUNT);
  }
}

async function playRound(page: Page, { origin }: ServerProcess): Promise<Record<string, number>> {
  const joined = await gather(origin, { game: 'cillz' }, 3);
  await page.goto(`${origin}/g/${joined.code}`);
  await page.getByRole('grid').waitFor();
  // Wakes the sound, as a player's first touch would have.
  await page.getByRole('grid').tap({ position: { x: 4, y: 4 }, force: true });
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  joined.host.command({ type: 'start' });
  await page.locator('[data-phase=playing]').waitFor();

  const grid = await page.getByRole('grid').boundingBox();
  if (!grid) throw new Error('There is no board.');
  const touch = (cell: number): void => {
    const x = grid.x + (((cell % SIDE) + 0.5) * grid.width) / SIDE;
    const y = grid.y + ((Math.floor(cell / SIDE) + 0.5) * grid.height) / SIDE;
    void browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    void browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  let paints = 0;
  joined.host.onTap = () => paints++;
  const watching = await page.evaluateHandle<Seen>(WATCH);
  await Promise.all([
    paintAtTheCap(3, touch),
    ...joined.players.map((player, seat) => paintAtTheCap(seat, (cell) => player.tap(seat, cell))),
  ]);
  await sleep(100);
  const { taps, tapsInNextFrame, flashes, ...frames } = await watching.jsonValue();
  await joined.close();
  if (taps === 0) throw new Error('No tap was seen.');

  return {
    paintsPerSecond: paints / SECONDS,
    ...frameFigures(frames),
    taps,
    tapsInNextFrame,
    flashesPerSecond: flashes / SECONDS,
  };
}

async function onNewPhone(browser: Browser): Promise<Record<string, number>> {
  const page = await newPhone(browser);
  const figures = await withServer(cillzContender.script, {}, (server) => playRound(page, server));
  await page.close();
  return figures;
}

async function playRounds(browser: Browser): Promise<Record<string, number>> {
  const runs = [];
  while (runs.length < RUNS) runs.push(await onNewPhone(browser));
  console.table(runs.map(rounded));
  return medians(runs);
}

async function main(): Promise<void> {
  const browser = await launchBrowser();
  const rounds = flags.invite ? {} : await playRounds(browser);
  const invites = await compareInvites(browser, INVITE_RUNS, flags.requests);
  await browser.close();
  console.log(JSON.stringify(rounded({ ...rounds, ...invites })));
}

void main();
