import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { bestMove } from '@/lib/game/crosswords/best-move';
import type { CrosswordsView } from '@/lib/game/crosswords/types';
import type { Translator } from '@/lib/i18n/translator';
import { loadWordGraph } from '@/scripts/words/files';
import { Client, gather, until } from '../support/server-client';
import { rackTiles } from './crosswords-player';
import { button, expect, expectPhase, openRoom, type SiteServer } from './support';

export interface Tour {
  server: SiteServer;
  /** The player's page, and one for the screens outside the room. */
  page: Page;
  other: Page;
  t: Translator;
  /** Called on each screen. `hasDeskLayout` if a desktop shows more than the same, wider. */
  visit(page: Page, screen: string, hasDeskLayout?: boolean): Promise<void>;
}

/**
 * Stands between the page and the room, so that a passing phase stays on screen for as long as it
 * is looked at. It also shows a blank on the rack, which a real deal does one time in seven.
 */
async function relay(page: Page) {
  let stopAt: string | null = null;
  let held: (() => void)[] = [];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      const text = String(frame).replace(/"rack":"./g, '"rack":"?');
      const isPing = text === '2';
      // The phase comes as a field of a snapshot, or as an edit in a patch.
      const waits = held.length > 0 || new RegExp(`phase"[:,]"${stopAt}"`).test(text);
      if (waits && !isPing) held.push(() => socket.send(text));
      else socket.send(text);
    });
  });
  return function holdBack(phase: string | null) {
    const due = held;
    [stopAt, held] = [phase, []];
    for (const send of due) send();
  };
}

async function outsideTheRoom({ other: page, t, visit }: Tour) {
  await page.goto('/');
  await page.getByRole('radio', { name: t('crosswords.name') }).check();
  await button(page, t('landing.join')).click();
  await expect(page.getByText(t('landing.notACode'))).toBeInViewport({ ratio: 0.9 });
  await visit(page, 'landing', true);
  // The offline page leaves as soon as it reaches the server.
  await page.route('**/*', (route) =>
    route.request().resourceType() === 'fetch' ? route.abort() : route.continue(),
  );
  for (const [screen, path, heading] of [
    ['no room', '/g/BCDF', t('landing.noGame')],
    ['no replay', '/r/BCDF', t('replay.none.unknown.title')],
    ['offline', '/offline', t('offline.title')],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await visit(page, screen);
  }

  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto('/local');
  await page.getByRole('radio', { name: t('crosswords.name') }).check();
  await button(page, t('local.addPerson')).click();
  await visit(page, 'local form');
  await button(page, t('host.start')).click();
  await expectPhase(page, 'playing');
  await expect(button(page, t('crosswords.actions.words'))).toBeVisible();
  await visit(page, 'local game');
}

/** Shows every screen once: as a guest in Cillz, and then as the host of the other two games. */
export async function tour(context: Tour) {
  const { server, page, other, t, visit } = context;
  const press = (name: string) => button(page, name).last().click();
  const dialog = page.getByRole('dialog');

  async function sheet(screen: string, ...presses: string[]) {
    for (const name of presses) await press(name);
    await expect(dialog).toBeVisible();
    await visit(page, `${screen} sheet`);
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  }

  async function resultAndReplay(game: string, from: Client) {
    await expect(button(page, t('result.showBoard'))).toBeEnabled();
    await visit(page, `${game} result`, game === 'cillz');
    await other.goto(`/r/${from.state.room.round!.result!.replayId}`);
    await button(other, t('replay.transport.forward')).click();
    await expect(other.getByRole('heading', { name: t(`replay.${game}.matches`) })).toBeVisible();
    await visit(other, `${game} replay`, game === 'crosswords');
  }

  const holdBack = await relay(page);
  const setup = { game: 'cillz', name: 'Ann', options: { seconds: 15 } } as const;
  const { code, clients } = await gather(server.url, 1, setup);
  const [ann] = clients;
  await openRoom(page, `/g/${code}`);
  const guest = () => ann.state.room.people[1];
  const bo = await Client.join(server.url, code, { name: 'Bo' });
  await bo.must({ type: 'wantSeat', wanted: false });
  await ann.must({ type: 'addBot' });
  await ann.must({ type: 'chat', text: 'Hello!' });
  await expect(page.locator('[data-seat]')).toHaveCount(3);
  await visit(page, 'lobby', true);
  await sheet('invite', t('room.inviteTo', { code }));
  await sheet('rules', t('menu.title'), t('menu.rules'));
  await sheet('person', t('menu.title'), t('menu.rename'));
  await sheet('transfer', t('menu.title'), t('menu.transfer'));
  await page.locator('header [aria-expanded]').click();
  await expect(page.getByText('Hello!')).toBeVisible();
  await visit(page, 'chat');
  await press(t('log.tab'));
  await visit(page, 'log');
  await press(t('ui.close'));

  holdBack('playing');
  await ann.must({ type: 'start' });
  await expectPhase(page, 'countdown');
  await visit(page, 'countdown');
  await until(() => ann.phase === 'playing');
  for (const cell of [17, 18, 19, 34]) ann.tap(cell);
  holdBack('over');
  await expectPhase(page, 'playing');
  await page.getByRole('grid').press('Space');
  await visit(page, 'cillz', true);
  await outsideTheRoom(context);
  await until(() => ann.phase === 'over');
  holdBack(null);
  await resultAndReplay('cillz', ann);
  await sheet('standings', t('menu.title'), t('menu.standings'));

  await ann.must({ type: 'configure', game: 'snakes' });
  await ann.must({ type: 'remove', personId: ann.state.room.people.find((p) => p.level)!.id });
  // On a very busy machine the page may be replacing a connection that it took for stalled.
  await until(
    async () =>
      (await ann.send({ type: 'makeHost', personId: guest().id })).ok || sleep(200, false),
  );
  await expect(button(page, t('host.start'))).toBeVisible();
  await other.goto(`/g/${code}/tv`);
  await expect(other.getByRole('img', { name: t('ui.qrCode') }).first()).toBeVisible();
  await visit(other, 'big screen lobby', true);
  await visit(page, 'host lobby');
  await sheet('game', t('host.changeGame'));
  await sheet('people', t('menu.title'), t('menu.people'));
  await sheet('add person', t('menu.title'), t('menu.addPerson'));
  await page.locator(`[data-seat="${ann.me.seat}"] button`).click();
  await sheet('other person');
  await press(t('host.start'));
  await expectPhase([page, other], 'playing');
  await until(() => ann.phase === 'playing');
  if (!ann.state.play!.toAct.includes(ann.me.seat!)) await press(t('snakes.roll'));
  else await ann.act({ type: 'roll' });
  await until(() => ann.state.moves.length > 0);
  await visit(page, 'snakes', true);
  await visit(other, 'big screen', true);
  await press(t('menu.title'));
  await press(t('host.pause'));
  await expectPhase(page, 'paused');
  await expect(dialog).toBeHidden();
  await visit(page, 'pause');
  await press(t('menu.title'));
  await press(t('host.endRound'));
  await visit(page, 'menu sheet');
  await press(t('host.endRound'));
  await until(() => ann.phase === 'over');
  await resultAndReplay('snakes', ann);

  await press(t('host.changeGame'));
  await page.getByRole('radio', { name: t('crosswords.name') }).check();
  await press(t('host.useGame'));
  await expect(dialog).toBeHidden();
  await press(t('host.start'));
  await until(() => ann.phase === 'playing');
  if (!ann.state.play!.toAct.includes(ann.me.seat!)) await press(t('crosswords.actions.skip'));
  await until(() => ann.state.play!.toAct.includes(ann.me.seat!));
  const { board, rack } = ann.view<CrosswordsView>();
  const move = bestMove({ board, rack: rack! }, loadWordGraph('en'));
  await ann.act(move ? { type: 'play', tiles: move.tiles } : { type: 'skip' });
  await press(t('crosswords.actions.swap'));
  await rackTiles(page).last().click();
  await visit(page, 'swap');
  await press(t('crosswords.actions.cancel'));
  const keys = page.getByRole('textbox', { name: t('crosswords.board.keys') });
  for (const key of ['Home', 'Home', 'PageUp', '?']) await keys.press(key);
  await expect(dialog).toBeVisible();
  await visit(page, 'blank sheet');
  await press('E');
  await visit(page, 'crosswords', true);
  await press(t('crosswords.actions.words'));
  for (const name of ['history', 'unseen', 'lookUp']) {
    await press(t(`crosswords.notebook.pages.${name}`));
    await visit(page, `${name} sheet`);
  }
  await press(t('ui.close'));
  await sheet('skip', t('crosswords.actions.skip'));
  await ann.must({ type: 'leave' });
  await until(() => bo.phase === 'over');
  await resultAndReplay('crosswords', bo);

  for (const name of ['menu.title', 'menu.leave', 'menu.leave']) await press(t(name));
  await expect(page.getByRole('heading', { name: t('errors.left') })).toBeVisible();
  await visit(page, 'closed');
  await press(t('closed.join'));
  await expect(button(page, t('result.showBoard'))).toBeEnabled();
  await server.stop();
  await expect(page.getByText(t('room.reconnecting'))).toBeVisible();
  await visit(page, 'reconnecting');
}
