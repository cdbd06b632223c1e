import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { button, createGame, DESKTOP, expect, expectPhase, openRoom, PHONE, test } from './support';

const STILL = { reducedMotion: 'reduce' } as const;

const moves = (page: Page) =>
  page.getByRole('group', { name: 'Game log' }).getByRole('listitem').filter({ hasText: 'rolled' });
const jumps = (page: Page) => page.getByRole('list', { name: 'Snakes and ladders' });
const scores = (page: Page) =>
  page.locator('[data-seat]').evaluateAll((seats) => seats.map((seat) => seat.dataset.score));

/** Presses Roll whenever it is ready, without a round trip to the test for each press. */
async function keepRolling(page: Page) {
  await button(page, 'Roll').waitFor();
  return page.evaluate(() =>
    window.setInterval(() => {
      document.querySelector<HTMLElement>('[aria-keyshortcuts][aria-disabled="false"]')?.click();
    }, 15),
  );
}

test.use({ settings: { GRACE_SECONDS: '1' } });

test('a game survives a dropped player and a killed server, and is played to its end', async ({
  server,
  newPlayer,
}) => {
  const ann = await newPlayer({ ...DESKTOP, ...STILL });
  const link = await createGame(ann, 'Snakes & Ladders');
  await button(ann, 'Change game').click();
  await ann.getByRole('combobox', { name: 'Pace' }).selectOption({ label: 'Quick' });
  await ann.getByRole('dialog').locator('[type="submit"]').click();
  const phone = await openRoom(await newPlayer({ ...PHONE, ...STILL }), link);
  await button(ann, 'Start game').click();
  await expectPhase([ann, phone], 'playing');
  const board = await jumps(ann).textContent();
  const blueMoves = moves(ann).filter({ has: ann.locator('[data-tint="blue"]') });

  await test.step('the absent player is rolled for, turn after turn', async () => {
    await phone.close();
    const pressing = await keepRolling(ann);
    await expect(
      blueMoves.filter({ hasText: '(away)', hasNotText: 'Another' }).nth(1),
    ).toBeVisible();
    await ann.evaluate((timer) => clearInterval(timer), pressing);
  });

  const bob = await openRoom(await phone.context().newPage(), link);
  await test.step('they return to their seat, and roll for themselves', async () => {
    await expect(bob.locator('[aria-current="true"]')).toHaveAttribute('data-colour', 'blue');
    // On a slow machine the quick pace's clock can beat a tap.
    await expect(async () => {
      await button(bob, 'Roll').tap();
      await expect(blueMoves.filter({ hasNotText: '(' })).not.toHaveCount(0, { timeout: 2000 });
    }).toPass({ timeout: 40_000 });
  });

  await test.step('a crash loses no roll', async () => {
    await server.stop();
    await expect(ann.getByText('Reconnecting')).toBeVisible();
    await expect(button(ann, 'Roll')).toBeDisabled();
    const before = await moves(ann).allTextContents();
    await server.start();
    for (const page of [ann, bob]) await expect(page.getByText('Reconnecting')).toBeHidden();
    expect((await moves(ann).allTextContents()).slice(0, before.length)).toEqual(before);
    for (const page of [ann, bob]) expect(await jumps(page).textContent()).toBe(board);
  });

  await Promise.all([ann, bob].map(keepRolling));
  // Two players need about 80 rolls, and this leaves time for five times as many.
  await expectPhase([ann, bob], 'over', 120_000);
  await expect(moves(ann).last()).toContainText('reached 144!');
  expect(await scores(ann)).toContain('144');
  expect(await scores(bob)).toEqual(await scores(ann));
  await expect(ann.locator('[data-result]')).toContainText(/wins?/);

  await button(ann, 'Play again').click();
  await expectPhase(bob, 'playing');
  expect(await jumps(bob).textContent()).not.toBe(board);
});

test('Space throws the die, and the log waits until the token has moved', async ({ newPlayer }) => {
  const page = await newPlayer();
  await createGame(page, 'Snakes & Ladders');
  await button(page, 'Add computer player').click();
  await button(page, 'Start game').click();
  await expect(button(page, 'Roll')).toBeEnabled();
  await expect(page).toHaveTitle(/Your turn/);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations).toEqual([]);

  await page.getByRole('textbox', { name: 'Message' }).pressSequentially('good luck');
  await page.getByRole('textbox', { name: 'Message' }).blur();
  await expect(button(page, 'Roll')).toBeEnabled();

  // Timed inside the page, where a slow machine can only make the wait longer.
  const watch = await page.locator('[data-phase]').evaluateHandle((room) => {
    const seen = { pressedAt: 0, toldAt: 0, keyframes: 0 };
    addEventListener('keydown', () => (seen.pressedAt ||= performance.now()), true);
    new MutationObserver(() => {
      if (seen.toldAt) return;
      if (room.textContent.includes('rolled')) seen.toldAt = performance.now();
      for (const { effect } of document.getAnimations()) {
        seen.keyframes = Math.max(seen.keyframes, (effect as KeyframeEffect).getKeyframes().length);
      }
    }).observe(room, { childList: true, subtree: true });
    return seen;
  });
  await page.keyboard.press('Space');
  await expect(moves(page).first().locator('[data-tint="red"]')).toBeVisible();
  const { pressedAt, toldAt, keyframes } = await watch.jsonValue();
  // The shortest move at the normal pace: the die, one hop and a rest.
  expect(toldAt - pressedAt).toBeGreaterThan(1000);
  // Only a token's way has this many.
  expect(keyframes).toBeGreaterThan(8);

  await page.getByRole('switch', { name: 'Auto-roll' }).click();
  await expect(moves(page).filter({ hasText: '(auto-roll)' }).first()).toBeVisible();
});
