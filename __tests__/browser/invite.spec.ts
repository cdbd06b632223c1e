import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import en from '../../messages/en.json';
import { expect, PHONE, test, type SiteServer } from './support';

const built = (file: string) => readFileSync(`.next/${file}`, 'utf8');
const inviteFiles = (): { page: string[]; room: string[] } =>
  JSON.parse(built('invite-files.json'));
const you = (page: Page) => page.locator('[data-seat][aria-current="true"]');

async function newInvite({ url }: SiteServer): Promise<string> {
  return `/g/${(await (await fetch(`${url}/api/rooms`, { method: 'POST' })).json()).code}`;
}

/** Keeps a file from arriving until the returned function is called. */
async function hold(page: Page, file: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**${file}`, (route) => released.then(() => route.continue()));
  return release;
}

test('the socket and the room’s files come while React loads, and nothing else does', async ({
  newPlayer,
  server,
}) => {
  const page = await newPlayer(PHONE);
  await page.context().addCookies([{ name: 'beenHere', value: '1', url: server.url }]);
  const asked: string[] = [];
  const sockets: { sent: unknown[]; received: unknown[] }[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  page.on('websocket', (socket) => {
    const frames = { sent: [] as unknown[], received: [] as unknown[] };
    sockets.push(frames);
    socket.on('framesent', ({ payload }) => frames.sent.push(payload));
    socket.on('framereceived', ({ payload }) => frames.received.push(payload));
  });
  const files = inviteFiles().page;
  const styles = files.find((file) => file.endsWith('.css'))!;
  const releaseReact = await hold(page, files[0]);
  const releaseStyles = await hold(page, styles);
  const releaseLast = await hold(page, files.at(-1)!);

  const answer = await page.goto(await newInvite(server), { waitUntil: 'commit' });
  for (const file of inviteFiles().page) {
    expect(answer!.headers().link).toContain(`<${file}>; rel=preload`);
  }
  await expect.poll(() => sockets[0]?.received[0]).toContain('"sid"');
  releaseStyles();
  await expect(page.getByText(en.room.joining)).toBeVisible();
  expect(inviteFiles().room.filter((file) => asked.includes(file))).toEqual([]);
  releaseLast();
  await expect.poll(() => inviteFiles().room.filter((file) => !asked.includes(file))).toEqual([]);
  expect(sockets[0].sent).toEqual([]);
  expect(asked.filter((path) => path.endsWith('.woff2'))).toEqual([]);

  // The seat needs no file beyond those.
  const needed = [...asked];
  await page.route(
    ({ pathname }) => pathname.startsWith('/_next/') && !needed.includes(pathname),
    (route) => route.abort(),
  );
  releaseReact();
  await expect(you(page)).toBeVisible();
});

test('a first visit gets its styles in the page, and a chat app’s preview does not', async ({
  newPlayer,
  server,
}) => {
  const invite = await newInvite(server);
  const sheets = inviteFiles().page.filter((file) => file.endsWith('.css'));
  const page = await newPlayer(PHONE);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const looks = async () => {
    await expect(you(page)).toBeVisible();
    await expect(page.locator('body')).toHaveCSS('font-family', /Rubik/);
    await page.waitForFunction(() => [...document.fonts].some(({ status }) => status === 'loaded'));
    await expect(page.getByRole('gridcell')).toHaveCount(256);
    return page.getByRole('grid').boundingBox();
  };

  await page.goto(invite);
  const first = await looks();
  expect(sheets.filter((file) => asked.includes(file))).toEqual([]);
  await expect.poll(() => page.context().cookies()).not.toEqual([]);
  await page.reload();
  await expect.poll(looks).toEqual(first);
  expect(sheets.filter((file) => !asked.includes(file))).toEqual([]);

  const preview = await fetch(server.url + invite, { headers: { 'accept-encoding': 'br' } });
  expect((await preview.text()).slice(0, 4000)).toContain('og:image');
});

test('a hidden page opens no socket, and joins once it is seen', async ({ newPlayer, server }) => {
  const page = await newPlayer(PHONE);
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await page.addInitScript(() =>
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true }),
  );
  // The room asks for its game's screen and for the font without waiting to be seated.
  const font = page.waitForRequest(/\.woff2$/);
  await page.goto(await newInvite(server));
  await font;
  expect(sockets).toBe(0);
  await page.evaluate(() => {
    Reflect.deleteProperty(document, 'visibilityState');
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(you(page)).toBeVisible();
});

test('where WebSockets are refused, a page joins by polling', async ({ newPlayer, server }) => {
  const page = await newPlayer(PHONE);
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url.replace('/socket.io/', '/refused/'));
      }
    };
  });
  await page.goto(await newInvite(server));
  await expect(you(page)).toBeVisible();
});

test('a browser that cannot play says why', async ({ newPlayer, server }) => {
  const invite = await newInvite(server);
  const withoutScripts = await newPlayer({ ...PHONE, javaScriptEnabled: false });
  await withoutScripts.goto(invite);
  expect(await withoutScripts.evaluate('document.body.innerText')).toBe(en.site.noScripts);

  const old = await newPlayer(PHONE);
  await old.addInitScript(() => Reflect.deleteProperty(window, 'DecompressionStream'));
  await old.goto(invite, { waitUntil: 'commit' });
  await expect(old.locator('body')).toHaveText(en.site.oldBrowser);
});

test('pages and files are the same in each encoding, and a range is checked', async ({
  server,
}) => {
  const [script] = inviteFiles().page;
  const get = (path: string, headers: Record<string, string>) =>
    fetch(server.url + path, { headers });
  for (const encoding of ['br', 'gzip', 'identity']) {
    const headers = { 'accept-encoding': encoding };
    const [file, page] = [await get(script, headers), await get('/', headers)];
    for (const answer of [file, page]) {
      expect(answer.headers.get('content-encoding') ?? 'identity').toBe(encoding);
      expect(answer.headers.get('vary')).toMatch(/accept-encoding/i);
    }
    expect((await file.text()) === built(script.replace('/_next/', ''))).toBe(true);
    expect(await page.text()).toMatch(/^<!DOCTYPE html>.*<\/html>$/s);
  }
  for (const path of [script, '/preview.png']) {
    expect((await get(path, { range: 'bytes=99999999-' })).status).toBe(416);
    expect((await get(path, { range: 'bytes=0-9' })).status).toBe(206);
  }
});
