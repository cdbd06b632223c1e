import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { generateMoves } from '@/lib/game/crosswords/computer/generator';
import type { ScoredMove } from '@/lib/game/crosswords/daily/moves';
import { PUZZLE_LIST_VERSION, puzzleOf } from '@/lib/game/crosswords/daily/puzzle';
import { GRADE } from '@/lib/game/crosswords/word-graph';
import { loadWordGraph } from '@/scripts/words/files';
import { firstCell, rackTiles, readBoard, square, typeMove } from './crosswords-player';
import { offlineReady } from './local-player';
import { button, DESKTOP, expect, PHONE, test } from './support';

const graph = loadWordGraph('en', PUZZLE_LIST_VERSION);
const tries = (page: Page) => page.locator('[data-try]');

async function offer(page: Page, move: ScoredMove) {
  await expect(rackTiles(page)).toHaveCount(7);
  await square(page, firstCell(move)).click();
  await typeMove(page, move);
  await page.keyboard.press('Enter');
}

test('the daily puzzle lasts through a reload, a second tab and midnight', async ({
  newPlayer,
}) => {
  const { board, rack, answer } = puzzleOf('2027-01-01', graph);
  const misses: ScoredMove[] = [];
  generateMoves(board, rack, graph, GRADE.everyday, (move) => {
    const tiles = move.placements();
    if (tiles.length === 3) misses.push({ score: move.score, tiles, words: [], bonus: 0 });
  });
  const page = await newPlayer({
    ...DESKTOP,
    reducedMotion: 'reduce',
    // Here it is 1 January while it is still 31 December in UTC.
    timezoneId: 'Asia/Tokyo',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.clock.setFixedTime('2027-01-01T08:00+09:00');
  await page.goto('/daily');
  await expect(page).toHaveTitle('Daily puzzle · cillz');

  const letters = answer.tiles.map(({ letter }) => letter).reverse();
  await offer(page, {
    ...answer,
    tiles: answer.tiles.map((tile, at) => ({ ...tile, letter: letters[at] })),
  });
  await expect(page.getByText('That cost no try.')).toBeVisible();
  await page.keyboard.press('Escape');
  await offer(page, misses[0]);
  await expect(tries(page)).toHaveCount(1);
  await page.reload();
  await offer(page, misses[0]);
  await expect(page.getByText('You have tried that move.')).toBeVisible();
  await page.keyboard.press('Escape');

  const other = await page.context().newPage();
  await other.goto('/');
  await expect(other.getByRole('link', { name: 'Daily puzzle New today' })).toBeVisible();
  await page.bringToFront();
  await offer(page, misses[1]);
  await expect(page.locator('[data-clue]')).toHaveCount(answer.tiles.length);
  await offer(page, answer);
  await expect(page.getByRole('heading', { name: 'Found it on your last try!' })).toBeFocused();
  await expect(page.getByRole('timer')).toHaveText('16:00:00');
  await expect(other.getByRole('link', { name: 'Daily puzzle Done today' })).toBeVisible();
  await other.close();
  await expect(page.locator('[data-meaning]')).toBeVisible();
  expect((await new AxeBuilder({ page }).exclude('[role=grid]').analyze()).violations).toEqual([]);
  await button(page, 'Share').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^cillz daily, Jan 1: (\S+ \d\d?% ){2}🟩 100% http:\S+\/daily#en$/);

  const next = puzzleOf('2027-01-02', graph);
  await page.clock.setFixedTime('2027-01-02T00:00:01+09:00');
  await button(page, 'Open today’s').click();
  await expect.poll(() => readBoard(page)).toBe(next.board);
  await offer(page, next.answer);
  await expect(page.locator('[data-streak]')).toHaveText('2');
});

test('after one visit, the computer and the daily puzzle can be played offline', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...PHONE, reducedMotion: 'reduce', serviceWorkers: 'allow' });
  await page.goto('/');
  await offlineReady(page);
  const hasList = (words: string) => caches.match(`/data/words-${words}-v2.gz`).then(Boolean);
  await expect.poll(() => page.evaluate(hasList, 'en')).toBe(true);
  await page.context().setOffline(true);

  await page.getByRole('radio', { name: 'Crosswords' }).check();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(page, 'Play the computer').click();
  await expect(page.locator('[data-game="crosswords"] [data-seat]')).toHaveCount(2);
  const table = () => page.evaluate(() => localStorage['cillz.local.table']);
  expect(await table()).toContain('Ann');

  await page.goto('/');
  await page.locator('next-route-announcer').waitFor({ state: 'attached' });
  const before = await table();
  await button(page, 'Play the computer').click();
  await expect(page.getByRole('dialog', { name: 'A game is still on' })).toContainText('Ann');
  expect(await table()).toBe(before);
  await button(page, 'End it and start a new one').click();
  await expect(page.locator('[data-game="cillz"]')).toBeVisible();

  await page.goto('/daily');
  await expect(rackTiles(page)).toHaveCount(7);
  await page.getByRole('radio', { name: 'Swedish' }).check();
  await expect(page.getByText('The Swedish word list is not on this device yet.')).toBeVisible();
  await page.context().setOffline(false);
  await expect(rackTiles(page)).toHaveCount(7);
  await expect.poll(() => page.evaluate(hasList, 'sv')).toBe(true);
  await page.context().setOffline(true);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Swedish' })).toBeChecked();
  await expect(rackTiles(page)).toHaveCount(7);
});
