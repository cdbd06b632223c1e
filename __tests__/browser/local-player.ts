import type { Page } from '@playwright/test';
import { button, expect, expectPhase } from './support';

export const seats = (page: Page) => page.locator('[data-seat]');

export const scores = (page: Page) =>
  seats(page).evaluateAll((all) => all.map(({ dataset }) => Number(dataset.score)));

export const pick = (page: Page, game: string) => page.getByRole('radio', { name: game }).check();

/** From the form at /local to a round that is being played. */
export async function startLocal(page: Page, game: string, names = ['Ann']) {
  // The landing page has the same picker.
  await expect(button(page, 'Start game')).toBeVisible();
  await pick(page, game);
  for (const [seat, name] of names.entries()) {
    const field = page.getByRole('textbox', { name: `Name of player ${seat + 1}` });
    if (!(await field.isVisible())) await button(page, 'Add player').click();
    await field.fill(name);
  }
  await button(page, 'Start game').click();
  await expectPhase(page, 'playing');
}

export async function endRound(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'End round').click();
  await button(page, 'End round').last().click();
  await expectPhase(page, 'over');
}

/** Rolls for whoever is next on this device, until the first two tokens are on the board. */
export async function rollBothOut(page: Page) {
  await expect(async () => {
    await button(page, 'Roll').click();
    expect(Math.min(...(await scores(page)).slice(0, 2))).toBeGreaterThan(0);
  }).toPass({ intervals: [100], timeout: 30_000 });
}

/** Waits until the service worker has stored the site, and answers for this page. */
export async function offlineReady(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
