import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import path from 'node:path';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** `CHROME_PATH`, or else the first on PATH. Playwright knows where else Chrome is installed. */
const executablePath =
  process.env.CHROME_PATH ||
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => BROWSER_NAMES.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));

export default defineConfig({
  testDir: '__tests__/browser',
  testMatch: '*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: process.env.CI ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    channel: executablePath ? undefined : 'chrome',
    launchOptions: {
      executablePath,
      // A plain-http origin that is not localhost, like a laptop's address at a party.
      args: ['--host-resolver-rules=MAP party.test 127.0.0.1', '--disable-component-update'],
    },
  },
});
