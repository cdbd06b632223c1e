import {
  test as base,
  expect,
  type BrowserContextOptions,
  type Page,
  type Request,
} from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const REUSE_MS = 120_000;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** The production build, on a port and a data folder of its own. */
export class SiteServer {
  dataDir = mkdtempSync(path.join(tmpdir(), 'cillz-browser-'));
  url: string;
  private process?: ChildProcess;
  private starts = 0;
  private readonly madeAt = Date.now();

  constructor(
    public port: number,
    private settings: Record<string, string>,
  ) {
    this.url = `http://localhost:${port}`;
  }

  /**
   * Whether another test can use it, which saves seconds. It must be as it was started, and too young
   * for the tests before to have used up an address's limits.
   */
  isFitFor(settings: Record<string, string>) {
    const isUntouched = this.starts === 1 && this.process?.exitCode === null;
    const isYoung = Date.now() - this.madeAt < REUSE_MS;
    return isUntouched && isYoung && isDeepStrictEqual(settings, this.settings);
  }

  async discard() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  async start() {
    this.starts++;
    const env = { ...process.env, PORT: `${this.port}`, DATA_DIR: this.dataDir, ...this.settings };
    this.process = spawn(process.execPath, ['dist/server.js'], {
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const health = () =>
      fetch(`http://127.0.0.1:${this.port}/healthz`).then(
        ({ status }) => status,
        () => 0,
      );
    await expect.poll(health, { timeout: 60_000, intervals: [100] }).toBe(200);
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const running = this.process;
    this.process = undefined;
    if (running?.kill(signal)) await once(running, 'exit');
  }

  /** `kill -9`, and a start on the same data. */
  async crashAndRestart() {
    await this.stop();
    await this.start();
  }
}

interface Fixtures {
  /** The server's environment: `test.use({ settings: { GRACE_SECONDS: '2' } })`. */
  settings: Record<string, string>;
  server: SiteServer;
  /** A page in a browser profile of its own. An uncaught error in it fails the test. */
  newPlayer(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures, { latest: { server?: SiteServer } }>({
  settings: [{}, { option: true }],

  latest: [
    async ({ browserName: _ }, provide) => {
      const latest: { server?: SiteServer } = {};
      await provide(latest);
      await latest.server?.discard();
    },
    { scope: 'worker' },
  ],

  server: async ({ settings, latest }, provide) => {
    if (!latest.server?.isFitFor(settings)) {
      await latest.server?.discard();
      latest.server = new SiteServer(await freePort(), settings);
      await latest.server.start();
    }
    await provide(latest.server);
  },

  newPlayer: async ({ browser, server }, provide) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await provide(async (options = DESKTOP) => {
      const defaults = { baseURL: server.url, locale: 'en-GB', serviceWorkers: 'block' } as const;
      const context = await browser.newContext({ ...defaults, ...options });
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      pages.push(await context.newPage());
      return pages.at(-1)!;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  },
});

/** A script that comes over the network, and not the page's own worker that warms `Intl` up. */
export const isFetchedScript = (request: Request) =>
  request.resourceType() === 'script' && !request.url().startsWith('blob:');

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export async function expectPhase(pages: Page | Page[], phase: string, timeout?: number) {
  await Promise.all(
    [pages]
      .flat()
      .map((page) =>
        expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase, { timeout }),
      ),
  );
}

/** Makes a room from the landing page, and returns its address. */
export async function createGame(page: Page, game = 'Cillz', origin = '') {
  await page.goto(`${origin}/`);
  await page.getByRole('radio', { name: game }).check({ force: true });
  await button(page, 'Create game').click();
  await expect(page.locator('[data-seat][aria-current="true"]')).toBeVisible();
  return page.url();
}

/** Opens an invite, and waits until the room is on screen. */
export async function openRoom(page: Page, link: string) {
  await page.goto(link);
  await expect(page.locator('[data-seat]').first()).toBeAttached();
  return page;
}
