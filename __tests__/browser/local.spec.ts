import { rackTiles, readRack } from './crosswords-player';
import { endRound, pick, rollBothOut, scores, seats, startLocal } from './local-player';
import { button, expect, expectPhase, PHONE, test } from './support';

const QUICK = { ...PHONE, reducedMotion: 'reduce' } as const;
const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

test('eight share a phone, through a reload, a closed tab and a second tab', async ({
  newPlayer,
}) => {
  const first = await newPlayer(QUICK);
  await first.goto('/');
  await first.getByRole('link', { name: 'Play on this device' }).click();
  await startLocal(first, 'Snakes & Ladders', NAMES);
  await expect(seats(first)).toContainText(NAMES);
  await rollBothOut(first);

  await button(first, 'Menu').click();
  await expect(first.getByRole('dialog')).toContainText('Standings');
  await expect(first.getByRole('main')).not.toContainText(
    /Invite|Chat|another device|big screen|Lock|watching|Host|Leave/,
  );
  const before = await scores(first);
  await first.reload();
  await expect.poll(() => scores(first)).toEqual(before);

  const second = await first.context().newPage();
  await second.goto('/local');
  await expect(first.getByRole('alert').first()).toHaveText('You are playing in another tab.');
  await button(second, 'Roll').click();
  await expect.poll(() => scores(second)).not.toEqual(before);
  const after = await scores(second);
  await second.close();
  await button(first, 'Play here').click();
  await expect.poll(() => scores(first)).toEqual(after);

  await endRound(first);
  await button(first, 'Change game').click();
  await pick(first, 'Crosswords');
  await expect(first.getByText('Ed, Flo, Gus, and Hal sit this game out.')).toBeVisible();
  await button(first, 'Start game').click();
  await expect(seats(first)).toContainText(NAMES.slice(0, 4));

  const uncover = button(first, /^Show .*’s tiles$/);
  await expect(uncover).toBeVisible();
  await expect(rackTiles(first)).toHaveCount(0);
  const starter = await uncover.textContent();
  await uncover.click();
  await expect(rackTiles(first)).toHaveCount(7);
  const rack = await readRack(first);
  await first.reload();
  await uncover.click();
  await expect.poll(() => readRack(first)).toBe(rack);
  await button(first, 'Skip').click();
  await expect(uncover).not.toHaveText(starter!);
  await expect(rackTiles(first)).toHaveCount(0);
});

test('one press starts Cillz against the computer, also without storage', async ({ newPlayer }) => {
  const page = await newPlayer();
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied.', 'SecurityError');
      },
    });
  });
  await page.goto('/local');
  await button(page, 'Start game').click();
  await expect(page.getByText('This browser cannot save the game.')).toBeVisible();
  await expectPhase(page, 'playing');
  await page.getByRole('gridcell').first().click();
  await expect(page.locator('[data-owner="blue"]').first()).toBeVisible();

  await endRound(page);
  await page.getByRole('link', { name: 'Watch replay' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await button(page, 'Play again').click();
  await expectPhase(page, 'countdown');
});

test('a damaged game and a bad name are each explained', async ({ newPlayer }) => {
  const page = await newPlayer(QUICK);
  await page.addInitScript(() => localStorage.setItem('cillz.local.table', '{"snap'));
  await page.goto('/local');
  await expect(page.getByText('The saved game could not be read.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Name of player 1' }).fill('  ');
  await button(page, 'Start game').click();
  await expect(page.getByText('A name needs at least one visible character.')).toBeVisible();
  await startLocal(page, 'Snakes & Ladders');
  await expect(seats(page)).toHaveCount(2);
});
