import type { BrowserContextOptions, Locator, Page } from '@playwright/test';
import { bestMove, type BestMove } from '@/lib/game/crosswords/best-move';
import { columnOf, rowOf } from '@/lib/game/crosswords/board';
import type { CrosswordsOptions, Language, Placement } from '@/lib/game/crosswords/types';
import { loadWordGraph } from '@/scripts/words/files';
import { button, createGame, expect, expectPhase, openRoom } from './support';

export interface Point {
  x: number;
  y: number;
}

const graphs = { en: loadWordGraph('en'), sv: loadWordGraph('sv') };

export const square = (page: Page, cell: number) => page.locator(`[data-cell="${cell}"]`);
export const frame = (page: Page) => page.locator('[data-frame]');
export const drafted = (page: Page) => page.locator('[data-draft]');
export const rackTiles = (page: Page) => page.locator('[data-rack] [data-tile]');
export const tileFor = (page: Page, { letter, blank }: Placement) =>
  page.locator(`[data-rack] [data-tile="${blank ? '?' : letter}"]`).first();
export const myScore = (page: Page) => page.locator('[data-seat][aria-current="true"]');

export const readRack = (page: Page) =>
  rackTiles(page).evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.tile).join(''));

export const readBoard = (page: Page) =>
  page
    .locator('[data-cell]')
    .evaluateAll((cells) =>
      cells.map(({ dataset }) => (!dataset.draft && dataset.letter) || '.').join(''),
    );

export async function findMove(page: Page, language: Language = 'en') {
  return bestMove({ board: await readBoard(page), rack: await readRack(page) }, graphs[language]);
}

export const isMyTurn = (page: Page) =>
  page.locator('button:not([aria-disabled])', { hasText: /^Skip$/ }).isVisible();

export async function createCrosswords(page: Page, options: Partial<CrosswordsOptions> = {}) {
  await page.route('**/api/rooms', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), options } }),
  );
  return createGame(page, 'Crosswords');
}

/** Two players in a game that has begun: the one to move, then the other. */
export async function startGame(
  newPlayer: (device?: BrowserContextOptions) => Promise<Page>,
  device?: BrowserContextOptions,
  options?: Partial<CrosswordsOptions>,
) {
  const [host, guest] = [await newPlayer(device), await newPlayer(device)];
  await openRoom(guest, await createCrosswords(host, options));
  await expectPhase([host, guest], 'playing');
  await Promise.all([host, guest].map((page) => expect(rackTiles(page)).toHaveCount(7)));
  return (await isMyTurn(host)) ? [host, guest] : [guest, host];
}

/** Once the board has stopped gliding. */
export async function centreOf(target: Locator): Promise<Point> {
  await frame(target.page()).evaluate((element) =>
    Promise.allSettled(element.getAnimations({ subtree: true }).map(({ finished }) => finished)),
  );
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, which the browser itself turns into pointer events, clicks and scrolling. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (...points: Point[]) => send('touchStart', points),
    move: (...points: Point[]) => send('touchMove', points),
    up: () => send('touchEnd', []),
  };
}

export async function chooseBlank(page: Page, { letter, blank }: Placement) {
  if (blank)
    await page.getByRole('dialog').getByRole('button', { name: letter, exact: true }).click();
}

/** Needs the focus to be on the board, and the cursor on the move's first square. */
export async function typeMove(
  page: Page,
  { tiles }: BestMove,
  type = (letter: string) => page.keyboard.type(letter),
) {
  const direction = tiles.every(({ cell }) => rowOf(cell) === rowOf(tiles[0].cell))
    ? 'across'
    : 'down';
  if (!(await page.locator(`[data-cursor="${direction}"]`).isVisible())) {
    await page.keyboard.press('Space');
  }
  for (const tile of tiles.toSorted((a, b) => a.cell - b.cell)) {
    if (tile.blank) await page.keyboard.type('?');
    else await type(tile.letter.toLowerCase());
    await chooseBlank(page, tile);
  }
}

export const firstCell = ({ tiles }: BestMove) => Math.min(...tiles.map(({ cell }) => cell));

export async function arrowTo(page: Page, cell: number) {
  const keys = [
    ...['Home', 'Home', 'PageUp'],
    ...Array(rowOf(cell)).fill('ArrowDown'),
    ...Array(columnOf(cell)).fill('ArrowRight'),
  ];
  for (const key of keys) await page.keyboard.press(key);
}

/** Checks the preview, plays the draft, and sees it arrive with the score that was promised. */
export async function submit(page: Page, move: BestMove, press: () => Promise<void>, other?: Page) {
  const before = Number(await myScore(page).getAttribute('data-score'));
  await expect(button(page, `Play ${move.score}`)).toBeVisible();
  await press();
  await expect(drafted(page)).toHaveCount(0);
  if (!other) return;
  await expect(myScore(page)).toHaveAttribute('data-score', `${before + move.score}`);
  await expect.poll(() => readBoard(other)).toBe(await readBoard(page));
}
