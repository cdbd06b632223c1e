import type { Page } from '@playwright/test';
import { rmSync } from 'node:fs';
import { endRound, offlineReady, rollBothOut, startLocal } from './local-player';
import { deriveNextBuild, listingOf } from './next-build';
import {
  button,
  createGame,
  DESKTOP,
  expect,
  expectPhase,
  openRoom,
  PHONE,
  test,
  type SiteServer,
} from './support';

let nextRoot: string;
test.beforeAll(() => void (nextRoot = deriveNextBuild()));
test.afterAll(() => rmSync(nextRoot, { recursive: true, force: true }));

async function deploy(server: SiteServer) {
  await server.stop('SIGTERM');
  const checkout = process.cwd();
  process.chdir(nextRoot);
  await server.start().finally(() => process.chdir(checkout));
}

const buildTag = (page: Page) => page.locator('meta[name="build"]');
const message = (page: Page) => page.getByRole('textbox', { name: 'Message' });

test('open pages finish their round on the old build, and then move to the new', async ({
  newPlayer,
  server,
}) => {
  const [before, after] = [listingOf('.'), listingOf(nextRoot)];
  const withWorker = await newPlayer({ ...PHONE, serviceWorkers: 'allow' });
  const overHttp = await newPlayer(PHONE);
  const pages = [withWorker, overHttp];

  const { pathname } = new URL(await createGame(withWorker, 'Snakes & Ladders'));
  const fetched = new Set<string>();
  overHttp.on('requestfinished', (request) => fetched.add(new URL(request.url()).pathname));
  await openRoom(overHttp, `http://party.test:${server.port}${pathname}`);
  expect(await overHttp.evaluate(() => isSecureContext)).toBe(false);
  await button(withWorker, 'Start game').click();
  await offlineReady(withWorker);
  await expect.poll(() => before.assets.filter((asset) => !fetched.has(asset))).toEqual([]);
  await expectPhase(pages, 'playing');

  const loads = pages.map(() => 0);
  pages.forEach((page, index) => page.on('load', () => loads[index]++));
  const asked = pages.map((page) => page.waitForResponse('**/build.json'));
  await deploy(server);
  await Promise.all(asked);
  for (const asset of before.assets.filter((asset) => /\.(js|css)$/.test(asset))) {
    expect((await fetch(server.url + asset, { method: 'HEAD' })).status).toBe(404);
  }

  // The new service worker takes over in mid-round, as when the site is opened in another tab.
  await withWorker.evaluate(async () => {
    const worker = navigator.serviceWorker;
    const changed = new Promise((resolve) => (worker.oncontrollerchange = resolve));
    await (await worker.ready).update();
    await changed;
  });
  await offlineReady(withWorker);
  await (await withWorker.context().newCDPSession(withWorker)).send('Network.clearBrowserCache');

  // On a phone, the code of the chat and of the menu has not been loaded until now.
  await button(withWorker, 'Roll').click();
  for (const page of pages) {
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText('Standings');
    await page.keyboard.press('Escape');
    await button(page, 'Chat').click();
    await message(page).fill('half a sen');
    await expect(buildTag(page)).toHaveAttribute('content', before.build);
  }
  expect(loads).toEqual([0, 0]);

  await endRound(withWorker);
  for (const [seat, page] of pages.entries()) {
    await expect(buildTag(page)).toHaveAttribute('content', after.build);
    await expect(page.locator('[aria-current="true"]')).toHaveAttribute('data-seat', `${seat}`);
    await button(page, 'Chat').click();
    await expect(message(page)).toHaveValue('half a sen');
    await button(page, 'Close').click();
  }
  await button(withWorker, 'Play again').click();
  await expectPhase(pages, 'playing');
  expect(loads).toEqual([1, 1]);

  await server.stop();
  await withWorker.goto('/local');
  await expect(button(withWorker, 'Start game')).toBeVisible();
  await expect(buildTag(withWorker)).toHaveAttribute('content', after.build);
});

test('a local game goes on in the new build, not in the stored one', async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer({ ...DESKTOP, serviceWorkers: 'allow', reducedMotion: 'reduce' });
  await page.goto('/local');
  await startLocal(page, 'Snakes & Ladders', ['Ann', 'Bob']);
  await offlineReady(page);
  await deploy(server);
  await page.reload();
  await expect(buildTag(page)).toHaveAttribute('content', listingOf(nextRoot).build);
  await rollBothOut(page);
});
