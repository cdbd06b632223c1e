import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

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

  constructor(
    public port: number,
    private settings: Record<string, string>,
  ) {
    this.url = `http://localhost:${port}`;
  }

  async start() {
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

export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],

  server: async ({ settings }, provide) => {
    const server = new SiteServer(await freePort(), settings);
    await server.start();
    await provide(server);
    await server.stop();
    rmSync(server.dataDir, { recursive: true, force: true });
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
