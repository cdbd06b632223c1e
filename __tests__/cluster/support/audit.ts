// Holds what the players were told against what the database has.
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '@/lib/game/registry';
import { DEFAULT_GRACE_SECONDS, LIMITS } from '@/lib/protocol/limits';
import type { LogEntry, Replay } from '@/lib/protocol/replay';
import { movesIn } from '@/lib/room/reducer/play';
import { readChunk } from '@/lib/room/saved/log-chunk';
import { catchUp, readSnapshot } from '@/lib/room/saved/snapshot';
import type { RoomState } from '@/lib/room/reducer/state';
import { playView, roomView } from '@/lib/room/reducer/views';
import type { Player } from './player';
import { query } from './postgres';

export interface Party {
  code: string;
  players: Player[];
}

export interface SavedRoom {
  state: RoomState;
  /** The logs of the current round and of all before it, by number. */
  logs: Map<number, LogEntry[]>;
}

const PAINTS_AT_RISK_MS = 1000;
const TIMEOUT_MS = 30_000;

/** For what is on its way to being true. Fails with the check's last complaint. */
export async function eventually<T>(check: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

/** The paints that a room's players have been shown, and their turns that it has confirmed. */
export function movesMade({ players }: Party): number {
  return players.flatMap(({ paints, acts }) => [
    ...paints,
    ...acts.filter(({ fate }) => fate === 'confirmed'),
  ]).length;
}

/** Notes, inside the database, which node writes any part of a room and at which epoch. */
export async function recordWriters(database: string): Promise<void> {
  await query(
    database,
    `CREATE TABLE writes (code text, epoch bigint, writer text);
     CREATE FUNCTION note_writer() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
       INSERT INTO writes SELECT code, epoch, current_setting('application_name')
       FROM rooms WHERE code = coalesce(NEW.code, OLD.code);
       RETURN NULL;
     END $$;
     CREATE TRIGGER noted AFTER UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION note_writer();
     CREATE TRIGGER noted AFTER INSERT OR UPDATE OR DELETE ON log_chunks
       FOR EACH ROW EXECUTE FUNCTION note_writer();
     CREATE TRIGGER noted AFTER INSERT OR UPDATE ON replays
       FOR EACH ROW EXECUTE FUNCTION note_writer();`,
  );
}

/** A take counts as the first write of its epoch, so any write by another node is a second writer. */
export async function expectOneWriterAtATime(database: string, rooms: number): Promise<void> {
  const epochs = await query(
    database,
    'SELECT code, epoch, array_agg(DISTINCT writer) AS writers FROM writes GROUP BY code, epoch',
  );
  expect(new Set(epochs.map(({ code }) => code)).size).toBe(rooms);
  expect(epochs.filter(({ writers }) => writers.length > 1)).toEqual([]);
}

export async function readRooms(database: string): Promise<Map<string, SavedRoom>> {
  const rows = await query(
    database,
    `SELECT code, snapshot,
       ARRAY (SELECT entries FROM log_chunks WHERE code = rooms.code ORDER BY first_entry) AS chunks,
       ARRAY (SELECT data FROM replays WHERE code = rooms.code) AS replays
     FROM rooms`,
  );
  const rooms = new Map<string, SavedRoom>();
  for (const { code, snapshot, chunks, replays } of rows) {
    const saved = readSnapshot(snapshot);
    const log = chunks.flatMap(readChunk);
    const finished: Replay[] = replays.map((data: string) => JSON.parse(data));
    const logs = new Map(finished.map(({ round, log }) => [round, log]));
    logs.set(saved.room.round!.number, log);
    rooms.set(code, { state: catchUp(saved, log, await GAMES[saved.room.game].loadRules()), logs });
  }
  return rooms;
}

/** Each player shows the stored room, and so they all show the same. */
export async function expectAgreement({ players }: Party, { state, logs }: SavedRoom) {
  const rules = await GAMES[state.room.game].loadRules();
  for (const { state: shown, me } of players) {
    expect(shown.room).toEqual(roomView(state.room, DEFAULT_GRACE_SECONDS * 1000));
    expect(shown.play!.views).toEqual(playView(state, [me.id], rules, 0)!.views);
    expect(shown.moves).toEqual(movesIn(logs.get(state.room.round!.number)!));
    expect(shown.chat.slice(-LIMITS.messagesKept)).toEqual(state.room.feed.chat);
  }
}

function actsIn(log: LogEntry[]) {
  return log.flatMap(({ input, counter }) => (input.type === 'act' ? [{ ...input, counter }] : []));
}

/** Equal for equal moves, in whatever order their fields come. */
function moveKey(move: object): string {
  const fields = ['round', 'turn', 'seat', 'action', 'type', 'tiles', 'cell', 'letter', 'blank'];
  return JSON.stringify({ ...move, type: undefined }, fields);
}

/** In both turn games, a round's first action has turn 0, and each one passes a turn. */
export function expectEachMoveOnce({ code, players }: Party, { logs }: SavedRoom): void {
  const stored = [...logs].flatMap(([round, log]) =>
    actsIn(log).map(({ seat, action }, turn) => moveKey({ round, turn, seat, action })),
  );
  const attempts = players.flatMap(({ acts }) => acts);
  const [confirmed, unknown] = ['confirmed', 'unknown'].map((wanted) =>
    attempts.filter(({ fate }) => fate === wanted).map(({ command }) => moveKey(command)),
  );
  expect({
    code,
    lost: confirmed.filter((move) => !stored.includes(move)),
    confirmedTwice: confirmed.filter((move, at) => confirmed.indexOf(move) !== at),
    neverSent: stored.filter((move) => !confirmed.includes(move) && !unknown.includes(move)),
  }).toEqual({ code, lost: [], confirmedTwice: [], neverSent: [] });
}

export function expectEachChatOnce(player: Player, { state }: SavedRoom): void {
  const allowed = { confirmed: [1], refused: [0], unknown: [0, 1] };
  const copies = (text: string) => state.room.feed.chat.filter((kept) => kept.text === text).length;
  const chats = player.chats.splice(0);
  expect(
    chats.filter(({ command, fate }) => !allowed[fate].includes(copies(command.text))),
  ).toEqual([]);
}

/** Only the last second of paints that an owner showed may be missing. Returns how many are. */
export function expectPaintsKept({ me, paints }: Player, { logs }: SavedRoom): number {
  const stored = [...logs].flatMap(([round, log]) =>
    actsIn(log)
      .filter(({ seat }) => seat === me.seat)
      .map(({ counter, action }) => `${round} ${counter} ${action}`),
  );
  const kept = new Set(stored);
  expect(kept.size).toBe(stored.length);

  const lost = paints.filter(
    ({ round, counter, cell }) => !kept.has(`${round} ${counter} ${cell}`),
  );
  for (const paint of lost) {
    const later = paints.slice(paints.indexOf(paint)).filter(({ stint }) => stint === paint.stint);
    expect(later.filter((other) => !lost.includes(other))).toEqual([]);
    // The owner had this paint unsaved for at least so long, however slow the network was.
    expect(later.at(-1)!.sentAt - paint.shownAt).toBeLessThanOrEqual(PAINTS_AT_RISK_MS);
  }
  return lost.length;
}
