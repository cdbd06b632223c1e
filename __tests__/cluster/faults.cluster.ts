// One party of 50 rooms plays on through every fault, so these tests run in order and share it.
import { GAME_IDS } from '@/lib/game/registry';
import { Client, createRoom, until } from '../support/server-client';
import * as audit from './support/audit';
import { Player } from './support/player';
import { query, postgresForTests } from './support/postgres';
import { startHaproxy } from './support/proxies';
import { SiteNode } from './support/site';

const ROOMS = 50;
const TARGET_MS = { kill: 5000, drain: 2000 };

const postgres = postgresForTests();
const parties: audit.Party[] = [];
const players: Player[] = [];
const report: string[] = [];
let database: string;
let nodes: SiteNode[];
let haproxy: Awaited<ReturnType<typeof startHaproxy>>;
let paintsLost = 0;

const isCillz = ({ state }: Player) => state.room.game === 'cillz';
const isUp = (node: SiteNode) => haproxy.isUp(nodes.indexOf(node) + 1);
const startNode = () => SiteNode.start({ DATABASE_URL: database });

async function everyRoomMoves(times: number): Promise<void> {
  if (!players[0].isPlaying) throw new Error('Play has stopped, as an earlier check failed.');
  const before = parties.map(audit.movesMade);
  await audit.eventually(async () => {
    const stuck = parties.filter((party, at) => audit.movesMade(party) < before[at] + times);
    expect(stuck.map(({ code, players }) => `${code} is ${players[0].phase}`)).toEqual([]);
  });
}

async function owners(): Promise<string[]> {
  return (await query(database, 'SELECT DISTINCT owner FROM rooms')).map(({ owner }) => owner);
}

async function busiestNode(): Promise<SiteNode> {
  const rooms = await Promise.all(nodes.map((node) => node.roomsInMemory()));
  return nodes[rooms.indexOf(Math.max(...rooms))];
}

/** Stops play until all has been saved and heard, checks everything, and plays on. */
async function expectNothingAmiss(running = nodes): Promise<void> {
  for (const player of players) player.isPlaying = false;
  const saved = await audit.eventually(async () => {
    const rooms = await audit.readRooms(database);
    expect(players.filter(({ isOut, unanswered }) => isOut || unanswered > 0).length).toBe(0);
    for (const party of parties) await audit.expectAgreement(party, rooms.get(party.code)!);
    const held = await Promise.all(running.map((node) => node.roomsInMemory()));
    expect(held.reduce((sum, count) => sum + count)).toBe(ROOMS);
    return rooms;
  });

  await audit.expectOneWriterAtATime(database, ROOMS);
  paintsLost = 0;
  for (const party of parties) {
    const room = saved.get(party.code)!;
    if (!isCillz(party.players[0])) audit.expectEachMoveOnce(party, room);
    for (const player of party.players) {
      if (isCillz(player)) paintsLost += audit.expectPaintsKept(player, room);
      audit.expectEachChatOnce(player, room);
      expect([...player.identities]).toHaveLength(1);
      expect(player.gaps).toBe(0);
    }
  }
  for (const player of players) player.isPlaying = true;
}

/**
 * Causes a fault in the midst of play, waits until every room has moved again, and notes how long
 * the last player was out. `cause` resolves once the fault has taken hold. Returns the rooms hit.
 */
async function suffer(name: string, cause: () => Promise<unknown>, targetMs?: number) {
  await everyRoomMoves(1);
  for (const player of players) player.outages = player.outages.filter(({ endedAt }) => !endedAt);
  const startedAt = performance.now();
  await cause();
  await everyRoomMoves(1);
  await until(() => !players.some(({ isOut }) => isOut), 'every player to be back');

  const longest = (moment: 'endedAt' | 'paintedAt') => {
    const moments = players.flatMap(({ outages }) => outages.at(-1)?.[moment] ?? []);
    const ms = Math.max(...moments) - startedAt;
    if (moments.length === 0) return '-';
    const verdict = targetMs && ` (${targetMs / 1000} s ${ms <= targetMs ? 'met' : 'missed'})`;
    return `${(ms / 1000).toFixed(2)} s${verdict ?? ''}`;
  };
  const hit = parties.filter(({ players }) => players.some(({ outages }) => outages.length > 0));
  report.push(row(name, `${hit.length}`, longest('endedAt'), longest('paintedAt')));
  return hit.length;
}

function row(fault: string, rooms: string, resumed: string, painted: string): string {
  return `${fault.padEnd(34)}${rooms.padEnd(7)}${resumed.padEnd(22)}${painted}`;
}

async function bringBack(node: SiteNode): Promise<void> {
  await until(() => !isUp(node));
  await node.start();
  await until(() => isUp(node));
}

beforeAll(async () => {
  database = await postgres.newDatabase();
  nodes = await Promise.all([startNode(), startNode(), startNode()]);
  haproxy = await startHaproxy(nodes.map(({ address }) => address));
  await audit.recordWriters(database);

  const url = `http://127.0.0.1:${haproxy.port}`;
  for (let at = 0; at < ROOMS; at++) {
    const game = GAME_IDS[at % GAME_IDS.length];
    const options = game === 'cillz' ? { seconds: 60 } : {};
    const { code, token } = await createRoom(url, { game, options });
    const host = new Player(url, code, at % 10 === 0 ? 'polling' : 'websocket', token);
    const guest = new Player(url, code, at % 5 < 2 ? 'polling' : 'websocket');
    parties.push({ code, players: [host, guest] });
    players.push(host, guest);
  }
  await until(() => players.every(({ snapshots }) => snapshots > 0));
  for (const player of players) player.isPlaying = true;
});

afterAll(async () => {
  Client.closeAll();
  await until(() => players.every(({ socket }) => socket.io.engine.readyState === 'closed'));
  const shown = players.flatMap(({ paints }) => paints).length;
  const moves = parties.reduce((sum, party) => sum + audit.movesMade(party), 0) - shown;
  const lines = [
    row('Fault', 'Rooms', 'Play resumed', 'Cillz paints again'),
    ...report,
    'Resumed: the last player has the room, unpaused, and it has confirmed a write of theirs.',
    'Cillz then counts down for 3 s before it takes paints.',
    `Turns confirmed: ${moves}. Paints shown: ${shown}, of which lost: ${paintsLost}.`,
  ];
  process.stdout.write(`\n${lines.join('\n')}\n\n`);
});

test('rooms spread over the nodes, and each stays on its own', async () => {
  await everyRoomMoves(2);
  await expectNothingAmiss();
  expect(await owners()).toHaveLength(nodes.length);
});

test('a node is killed, and comes back', async () => {
  const node = await busiestNode();
  expect(await suffer('SIGKILL', () => node.program.end(), TARGET_MS.kill)).toBeGreaterThan(0);
  await expectNothingAmiss(nodes.filter((other) => other !== node));
  await bringBack(node);
  await everyRoomMoves(1);
  await expectNothingAmiss();
});

test('a node is frozen, and wakes after its rooms have moved', async () => {
  await everyRoomMoves(1);
  const node = await busiestNode();
  const freeze = async () => {
    node.program.signal('SIGSTOP');
    await until(() => !isUp(node));
  };
  expect(await suffer('SIGSTOP', freeze)).toBeGreaterThan(0);
  await expectNothingAmiss(nodes.filter((other) => other !== node));

  node.program.signal('SIGCONT');
  await until(() => isUp(node));
  await everyRoomMoves(1);
  await expectNothingAmiss();
});

test('a node is added', async () => {
  const node = await startNode();
  await suffer('A node is added', async () => {
    await haproxy.addNode(nodes.push(node), node.address);
    // A WebSocket stays where it is. Its room moves with the next connection that anyone makes.
    for (const { players } of parties) {
      const isSettled = players.every(({ transport }) => transport === 'websocket');
      if (isSettled) players[0].socket.io.engine.close();
    }
    await until(() => node.roomsInMemory());
  });
  await expectNothingAmiss();
});

test('every node is restarted in turn', async () => {
  const before = await owners();
  for (const [at, node] of nodes.entries()) {
    const drain = async () => expect(await node.program.end('SIGTERM')).toBe(0);
    await suffer(`SIGTERM, node ${at + 1}`, drain, TARGET_MS.drain);
    await bringBack(node);
    await expectNothingAmiss();
  }
  expect((await owners()).filter((owner) => before.includes(owner))).toEqual([]);
});

test('PostgreSQL is restarted', async () => {
  let downMs = 0;
  const hit = await suffer('PostgreSQL', async () => {
    const stoppedAt = performance.now();
    await postgres.stop();
    // Long enough for the worse case, in which HAProxy gives up on every node.
    await until(() => !nodes.some(isUp));
    await postgres.start();
    downMs = performance.now() - stoppedAt;
  });
  report.push(`  of which PostgreSQL was down for ${(downMs / 1000).toFixed(2)} s`);
  expect(hit).toBe(ROOMS);
  await until(() => nodes.every(isUp));
  await expectNothingAmiss();
});
