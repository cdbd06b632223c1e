import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { arrowTo, findMove, firstCell, isMyTurn, submit, typeMove } from './crosswords-player';
import { endRound, offlineReady, pick, rollBothOut, scores, startLocal } from './local-player';
import { button, createGame, DESKTOP, expect, expectPhase, test } from './support';

const WITH_WORKER = { ...DESKTOP, serviceWorkers: 'allow', reducedMotion: 'reduce' } as const;

/** Leaves only what the service worker keeps. */
async function emptyHttpCache(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
}

const storedLists = (page: Page) =>
  page.evaluate(async () => {
    const files = await (await caches.open('cillz-data')).keys();
    return files.map(({ url }) => /words-(\w+)/.exec(url)?.[1]).sort();
  });

async function changeGame(page: Page) {
  await endRound(page);
  await button(page, 'Change game').click();
}

test('after one visit, every game plays with the server gone', async ({ newPlayer, server }) => {
  const page = await newPlayer(WITH_WORKER);
  const missing: string[] = [];
  page.on('requestfailed', (request) => {
    const isAborted = request.failure()?.errorText === 'net::ERR_ABORTED';
    if (request.url().includes('/_next/static/') && !isAborted) missing.push(request.url());
  });
  await page.goto('/');
  await offlineReady(page);
  await expect.poll(() => storedLists(page)).toEqual(['en']);
  await server.stop();
  await emptyHttpCache(page);
  await page.reload();
  await page.getByRole('link', { name: 'Play on this device' }).click();
  await expect(page.getByText('Works offline')).toBeVisible();

  await test.step('Cillz, through a reload, to its replay', async () => {
    await page.getByLabel('Round length').selectOption('15');
    await startLocal(page, 'Cillz');
    for (const cell of [0, 1, 2]) await page.getByRole('gridcell').nth(cell).click();
    for (const colour of ['red', 'blue']) {
      await expect(page.locator(`[data-owner="${colour}"]`).first()).toBeVisible();
    }
    const painted = async () => (await scores(page)).reduce((sum, score) => sum + score);
    const before = await painted();
    await page.reload();
    await expectPhase(page, 'countdown');
    expect(await painted()).toBeGreaterThanOrEqual(before);
    await expect(page.locator('[data-result="win"]')).toBeVisible({ timeout: 40_000 });
    await page.getByRole('link', { name: 'Watch replay' }).click();
    await page.reload();
    await expect(page.getByRole('slider')).toBeVisible();
    await page.goBack();
    await button(page, 'Change game').click();
  });

  await test.step('Snakes & Ladders', async () => {
    await startLocal(page, 'Snakes & Ladders');
    await rollBothOut(page);
    await changeGame(page);
  });

  await test.step('Crosswords has the reader’s word list, and no other', async () => {
    const noList = page.getByText('The word list is not on this device yet.');
    await pick(page, 'Crosswords');
    await page.getByLabel('Words in').selectOption('sv');
    await expect(noList).toBeVisible();
    await expect(page.getByText('Ready offline, except Crosswords')).toBeVisible();
    await page.getByLabel('Words in').selectOption('en');
    await startLocal(page, 'Crosswords');
    await page.reload();
  });

  await test.step('Crosswords, with the computer in a worker', async () => {
    await expect(async () => {
      await expect.poll(() => isMyTurn(page)).toBe(true);
      const move = await findMove(page);
      if (move) {
        await page.getByRole('textbox', { name: 'Type on the board' }).focus();
        await arrowTo(page, firstCell(move));
        await typeMove(page, move);
        await submit(page, move, () => page.keyboard.press('Enter'));
      } else await button(page, 'Skip').click();
      await expect.poll(() => isMyTurn(page)).toBe(true);
      expect(Math.min(...(await scores(page)))).toBeGreaterThan(0);
    }).toPass({ timeout: 60_000 });
    // The page ends a worker that fails, and thinks for itself.
    expect(page.workers()).toHaveLength(1);
  });
  expect(missing).toEqual([]);
});

test('a reader of Swedish also gets the Swedish word list', async ({ newPlayer }) => {
  const page = await newPlayer({ ...WITH_WORKER, locale: 'sv-SE' });
  await page.goto('/local');
  await expect(page.getByText('Fungerar offline')).toBeVisible();
  expect(await storedLists(page)).toEqual(['en', 'sv']);
});

test('with Save-Data, a word list waits until its game is chosen', async ({ newPlayer }) => {
  const page = await newPlayer(WITH_WORKER);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await page.goto('/local');
  await offlineReady(page);
  await page.waitForLoadState('networkidle');
  await expect(page.getByText('Ready offline, except Crosswords')).toBeVisible();
  expect(await storedLists(page)).toEqual([]);
  await pick(page, 'Crosswords');
  await expect(page.getByText('Works offline')).toBeVisible();
  expect(await storedLists(page)).toEqual(['en']);
});

test('links to the stored pages open when the server never answers', async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer(WITH_WORKER);
  await page.goto('/');
  await offlineReady(page);
  await server.stop();
  const held: Socket[] = [];
  const silent = createServer((socket) => held.push(socket.on('error', () => {})));
  await once(silent.listen(server.port, '127.0.0.1'), 'listening');
  try {
    await page.getByRole('link', { name: 'Play on this device' }).click();
    await expect(button(page, 'Start game')).toBeVisible();
    await page.getByRole('link', { name: 'cillz' }).click();
    await expect(button(page, 'Create game')).toBeVisible();
    expect(held).not.toEqual([]);
  } finally {
    held.forEach((socket) => socket.destroy());
    silent.close();
  }
});

test('a room opened offline says so, and opens by itself', async ({ newPlayer, server }) => {
  const page = await newPlayer(WITH_WORKER);
  const link = await createGame(page);
  await offlineReady(page);
  await page.reload();
  await expectPhase(page, 'lobby');
  const stored = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(
    stored.filter((path) => !/^\/(_next\/static|data\/words|icon|manifest)/.test(path)).sort(),
  ).toEqual(['/', '/daily', '/local', '/offline']);

  await server.stop();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await expect(page.getByText(`Room ${link.split('/').at(-1)} opens by itself`)).toBeVisible();
  await server.start();
  await expect(page.locator('[aria-current="true"]')).toHaveAttribute('data-colour', 'red');
  expect(page.url()).toBe(link);
});

test('the manifest and the Apple icon name pictures of the right sizes', async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.goto('/');
  const href = async (rel: string) =>
    (await page.locator(`link[rel="${rel}"]`).getAttribute('href'))!;
  const manifest = await (await page.request.get(await href('manifest'))).json();
  expect(manifest).toMatchObject({ name: 'cillz', start_url: '/', display: 'standalone' });

  const found = [];
  const apple = { src: await href('apple-touch-icon'), sizes: '180x180', purpose: 'apple' };
  for (const { src, sizes, purpose } of [...manifest.icons, apple]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    found.push(`${purpose} ${sizes}`);
  }
  expect(found).toEqual(expect.arrayContaining(['any 192x192', 'any 512x512', 'maskable 512x512']));

  // Bookmarks and pages of earlier builds ask for the SVG.
  for (const icon of [await href('icon'), '/icon.svg']) {
    expect((await page.request.get(icon)).headers()['content-type']).toMatch(/^image\//);
  }
});
