// The first release, built from the git history, is replaced by today's code.
import { expect as expectOnPage } from '@playwright/test';
import { builtRelease } from '@/bench/harness/release';
import { bestMove } from '@/lib/game/crosswords/best-move';
import { GAME_IDS, GAMES, type GameId } from '@/lib/game/registry';
import { loadWordGraph } from '@/scripts/words/files';
import * as audit from '../cluster/support/audit';
import { launchChromium } from '../cluster/support/browser';
import { Player } from '../cluster/support/player';
import { postgresForTests } from '../cluster/support/postgres';
import { startHaproxy } from '../cluster/support/proxies';
import { SiteNode } from '../cluster/support/site';
import { Client, createRoom, gather, until } from '../support/server-client';

jest.setTimeout(180_000);

const release = builtRelease();
const postgres = postgresForTests();
/** The release refuses the words that have been added since. */
const words = loadWordGraph('en', 1);
/** Plain http on another name has no service worker, which would keep the old build's files. */
const HOST = 'party.test';
const ON_PAGE = { timeout: 40_000 };

afterEach(() => Client.closeAll());

async function upgrade(node: SiteNode) {
  expect(await node.program.end('SIGTERM')).toBe(0);
  await node.start();
}

/** Makes one move that the room confirms, and waits until everyone has heard of it. */
async function move(clients: Client[]) {
  await until(() => clients.every(({ phase }) => phase === 'playing'));
  const { room, play } = clients[0].state;
  if (room.game === 'cillz') {
    const cell = clients[0].view().cells.indexOf('.');
    // A new client counts its taps from 1, and the room ignores those that it has had.
    while (clients[cell % 2].tap(cell) <= play.acks[cell % 2]);
    return until(() => clients.every((client) => client.view().cells[cell] !== '.'));
  }
  const mover = clients.find(({ me }) => play.toAct.includes(me.seat));
  const word = room.game === 'crosswords' && bestMove(mover.view(), words);
  const action = word
    ? { type: 'play', tiles: word.tiles }
    : { type: word === null ? 'skip' : 'roll' };
  expect(await mover.act(action)).toMatchObject({ ok: true });
  await until(() => clients.every(({ state }) => state.play.turn > play.turn));
}

/** A room with chat, one finished round, and a second that the host has paused. */
async function storeRoom(url: string, game: GameId) {
  const options = { cillz: { seconds: 60 }, crosswords: { players: 3 }, snakes: {} }[game];
  const { code, clients } = await gather(url, 2, { game, options, name: 'Åsa 🦊' });
  const [host, guest] = clients;
  await guest.must({ type: 'chat', text: 'سلام <b>' });
  for (const last of ['endRound', 'pause'] as const) {
    await host.must({ type: 'start' });
    await move(clients);
    await move(clients);
    await host.must({ type: last });
    await guest.settle();
  }
  return { code, seen: clients.map(({ token, state }) => ({ token, state })) };
}

/** What a player would miss if it were lost. */
const kept = ({ you, room, play, moves, chat, standings }) => ({
  you,
  people: room.people.map(({ id, name, seat }) => ({ id, name, seat })),
  room: { hostId: room.hostId, phase: room.phase, game: room.game, options: room.options },
  round: { number: room.round.number, seedHash: room.round.seedHash },
  play: { turn: play.turn, toAct: play.toAct, views: play.views },
  moves,
  chat,
  standings,
});

test.each(['SQLite', 'PostgreSQL'])('its rooms and replays on %s open whole', async (store) => {
  const env = store === 'SQLite' ? {} : { DATABASE_URL: await postgres.newDatabase() };
  const node = await SiteNode.start(env, release);
  const url = `http://${node.address}`;
  const rooms = await Promise.all(GAME_IDS.map((game) => storeRoom(url, game)));
  Client.closeAll();
  await upgrade(node);

  const opening = rooms.map(async ({ code, seen }) => {
    const clients = await Promise.all(seen.map(({ token }) => Client.join(url, code, { token })));
    clients.forEach(({ state }, at) => expect(kept(state)).toMatchObject(kept(seen[at].state)));
    await clients[0].must({ type: 'resume' });
    await move(clients);
  });
  await Promise.all(opening);

  const browser = await launchChromium(HOST);
  try {
    const page = await browser.newPage({ locale: 'en-GB' });
    for (const { seen } of rooms) {
      await page.goto(`${url}/r/${seen[0].state.standings.rounds[0].replayId}`);
      await expectOnPage(page.getByText('Checked', { exact: true })).toBeVisible(ON_PAGE);
    }
  } finally {
    await browser.close();
  }
  await node.program.end();
});

test('its pages finish their rounds through the upgrade, and then load the new build', async () => {
  const node = await SiteNode.start({}, release);
  const url = `http://${node.address}`;
  const browser = await launchChromium(HOST);

  async function sitDown(game: GameId) {
    const options = { cillz: { seconds: 30 }, crosswords: { players: 3 }, snakes: {} }[game];
    const { code, clients } = await gather(url, 1, { game, options });
    const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
    page.setDefaultTimeout(ON_PAGE.timeout);
    await page.goto(`http://${HOST}:${node.port}/g/${code}`);
    await page.locator('[data-seat][aria-current="true"]').waitFor();
    await page.locator('[data-board] > *').first().waitFor({ state: 'attached' });
    const build = await page.locator('meta[name="build"]').getAttribute('content');
    return { game, host: clients[0], page, build };
  }

  const FINISH = {
    async cillz({ host, page }) {
      await page.getByRole('gridcell').nth(100).click({ force: true });
      await until(() => host.view().cells[100] === '1');
    },
    async crosswords({ host, page }) {
      for (await host.passTurn('skip'); host.phase === 'playing'; await host.passTurn('skip')) {
        const { turn } = host.state.play;
        // A press that comes too soon after another does nothing, and the last skip asks first.
        const skip = page.getByRole('button', { name: /^Skip/ }).last();
        await until(async () => {
          if (host.phase !== 'playing' || host.state.play.turn > turn) return true;
          await skip.click({ timeout: 1000, delay: 500 }).catch(() => undefined);
        });
      }
    },
    async snakes({ host, page }) {
      await host.passTurn('roll');
      await page.getByRole('button', { name: 'Roll', exact: true }).click();
      await until(() => host.state.moves.some(({ seat }) => seat === 1));
      // A whole game of it takes minutes.
      await host.must({ type: 'endRound' });
    },
  };

  try {
    const tables = await Promise.all(GAME_IDS.map(sitDown));
    for (const { host } of tables) await host.must({ type: 'start' });
    await until(() => tables.every(({ host }) => host.phase === 'playing'));
    for (const { host } of tables) await host.must({ type: 'pause' });
    const snapshots = tables.map(({ host }) => host.snapshots);
    await upgrade(node);

    const finishing = tables.map(async (table, at) => {
      const { game, host, page, build } = table;
      const buildTag = page.locator('meta[name="build"]');
      await until(() => host.snapshots > snapshots[at]);
      await until(() => host.state.room.people.every(({ presence }) => presence === 'here'));
      await host.must({ type: 'resume' });
      await page.locator('[data-phase="playing"]').waitFor();
      expect(await buildTag.getAttribute('content')).toBe(build);
      await FINISH[game](table);

      await until(() => host.phase === 'over');
      await expectOnPage(buildTag).not.toHaveAttribute('content', build, ON_PAGE);
      const me = page.locator('[data-seat="1"][aria-current="true"]');
      const score = GAMES[game].scores(host.view())[1];
      await expectOnPage(me).toHaveAttribute('data-score', `${score}`, ON_PAGE);
      await page.locator('[data-result]').waitFor();
    });
    await Promise.all(finishing);
  } finally {
    await browser.close();
  }
  await node.program.end();
});

test('a cluster is upgraded node by node in the midst of play, and loses nothing', async () => {
  const ROOMS = 12;
  const database = await postgres.newDatabase();
  const start = () => SiteNode.start({ DATABASE_URL: database }, release);
  const nodes = await Promise.all([start(), start(), start()]);
  const haproxy = await startHaproxy(nodes.map(({ address }) => address));
  await audit.recordWriters(database);

  const url = `http://127.0.0.1:${haproxy.port}`;
  const parties: audit.Party[] = [];
  while (parties.length < ROOMS) {
    const game = GAME_IDS[parties.length % GAME_IDS.length];
    const options = game === 'cillz' ? { seconds: 60 } : {};
    const { code, token } = await createRoom(url, { game, options });
    const guest = new Player(url, code, parties.length % 4 ? 'websocket' : 'polling');
    parties.push({ code, players: [new Player(url, code, 'websocket', token), guest] });
  }
  const players = parties.flatMap((party) => party.players);
  await until(() => players.every(({ snapshots }) => snapshots > 0));
  for (const player of players) player.isPlaying = true;

  async function everyRoomMoves() {
    const before = parties.map(audit.movesMade);
    await until(() => parties.every((party, at) => audit.movesMade(party) > before[at]));
    await until(() => !players.some(({ isOut }) => isOut));
  }

  await everyRoomMoves();
  for (const [at, node] of nodes.entries()) {
    expect(await node.program.end('SIGTERM')).toBe(0);
    await until(() => !haproxy.isUp(at + 1));
    await node.start();
    await until(() => haproxy.isUp(at + 1));
    await everyRoomMoves();
  }

  for (const player of players) player.isPlaying = false;
  const saved = await audit.eventually(async () => {
    const rooms = await audit.readRooms(database);
    expect(players.filter(({ isOut, unanswered }) => isOut || unanswered > 0)).toHaveLength(0);
    for (const party of parties) await audit.expectAgreement(party, rooms.get(party.code));
    return rooms;
  });
  await audit.expectOneWriterAtATime(database, ROOMS);
  for (const party of parties) {
    const room = saved.get(party.code);
    if (room.state.room.game !== 'cillz') audit.expectEachMoveOnce(party, room);
    for (const player of party.players) {
      if (room.state.room.game === 'cillz') audit.expectPaintsKept(player, room);
      audit.expectEachChatOnce(player, room);
      expect([[...player.identities].length, player.gaps]).toEqual([1, 0]);
    }
  }
});
