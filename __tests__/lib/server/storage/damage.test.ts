import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAllThere, fill, logOf, startOn } from '@/__tests__/support/clock-suite';
import { FakeMachine } from '@/__tests__/support/fake-machine';
import { afterThisTest, http, startTestServer, temporaryFolder } from '@/__tests__/support/server';
import { readSettings } from '@/lib/server/settings';
import { backUp } from '@/lib/server/storage/backup';
import { repair } from '@/lib/server/storage/repair';
import { databaseFileIn, openDataFolder, openToRead } from '@/lib/server/storage/sqlite-folder';
import { SqliteStorage } from '@/lib/server/storage/sqlite-storage';

const PAGE = 4096;
const ADVICE = 'The database is damaged. Stop the server and run "cillz repair"';

/** A copy, as libsql may hold the files of a closed database open. */
function copyOf(folder: string): string {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true, filter: (path) => !/(-shm|\.lock)$/.test(path) });
  return copy;
}

function overwrite(file: string, from: number, to: number) {
  writeFileSync(file, readFileSync(file).fill(0xa5, from, to));
}

async function withDamaged(...trees: string[]) {
  const machine = new FakeMachine();
  const server = await startOn({}, machine);
  const things = await fill(server, machine, 'key');
  await server.close();
  const reader = openToRead(server.dataDir);
  const DATA_DIR = copyOf(server.dataDir);
  for (const tree of trees) {
    const { rootpage } = reader.first('SELECT rootpage FROM sqlite_schema WHERE name = ?', tree);
    overwrite(databaseFileIn(DATA_DIR), (rootpage - 1) * PAGE, rootpage * PAGE);
  }
  reader.close();
  return { DATA_DIR, machine, things };
}

test.each([[['rooms_by_expiry']], [['replays_by_room', 'grants_by_expiry']]])(
  'damage to %s fails the health check with advice, and a repair brings all back',
  async (indexes) => {
    const { DATA_DIR, machine, things } = await withDamaged(...indexes);
    let server = await startOn({ DATA_DIR }, machine);
    expect(logOf(server)[0]).toMatchObject({ level: 50, msg: expect.stringContaining(ADVICE) });
    expect((await http(`${server.url}/healthz`)).status).toBe(503);
    expect(() => repair(readSettings({ DATA_DIR }))).toThrow('Another cillz server');
    await server.close();

    const env = { DATA_DIR: copyOf(DATA_DIR) };
    expect(repair(readSettings(env))).toMatch(/Rooms: 4\. The old file is .*cillz\.db\.damaged$/);
    server = await startOn(env, machine);
    expect((await http(`${server.url}/healthz`)).status).toBe(200);
    await expectAllThere(server, machine, things);
  },
);

test('damage that the start did not see fails the health check once it is met', async () => {
  const { DATA_DIR } = await withDamaged('grants_by_expiry');
  const folder = openDataFolder(DATA_DIR);
  const storage = new SqliteStorage(folder);
  afterThisTest(() => storage.close());
  folder.database.damage = null;
  await storage.check();
  await expect(storage.keyrings.sweep(Date.now(), 9)).rejects.toThrow(ADVICE);
  await expect(storage.check()).rejects.toThrow(ADVICE);
});

test('damaged rows are beyond a repair, which then changes nothing', async () => {
  const { DATA_DIR } = await withDamaged('replays');
  const settings = readSettings({ DATA_DIR });
  const before = readFileSync(databaseFileIn(DATA_DIR));
  expect(() => backUp(settings, join(temporaryFolder(), 'copy.db'))).toThrow(ADVICE);
  expect(() => repair(settings)).toThrow(/^Could not repair .* restore a backup\.$/);
  expect(readFileSync(databaseFileIn(DATA_DIR)).equals(before)).toBe(true);
});

/** The files as a kill would leave them, with each of 20 rooms in a commit of its own. */
async function killed() {
  const folder = temporaryFolder();
  const storage = SqliteStorage.open(folder);
  afterThisTest(() => storage.close());
  for (let count = 0; count < 20; count++) {
    await storage.create({ code: `R${count}`, snapshot: '', savedAt: Date.now(), expiresAt: 8e15 });
  }
  const DATA_DIR = copyOf(folder);
  const wal = `${databaseFileIn(DATA_DIR)}-wal`;
  return { DATA_DIR, wal, size: statSync(wal).size };
}

test('an empty database is refused, and the log beside it is kept', async () => {
  const { DATA_DIR, wal, size } = await killed();
  writeFileSync(databaseFileIn(DATA_DIR), '');
  expect(() => openDataFolder(DATA_DIR)).toThrow(
    /cillz\.db is empty.* Restore a backup, or delete/,
  );
  expect(statSync(wal).size).toBe(size);
});

test.each([0, 0.8])(
  'a write-ahead log that is damaged at %d of its length is named',
  async (at) => {
    const { DATA_DIR, wal, size } = await killed();
    overwrite(wal, Math.floor(size * at), Math.floor(size * at) + 30);
    const server = await startTestServer({ DATA_DIR });
    expect(logOf(server)[0].msg).toMatch(/^The write-ahead log .* is damaged.* A copy is kept/);
    expect(statSync(`${wal}.damaged`).size).toBe(size);
    expect(await server.storage.count()).toBeLessThan(20);
  },
);

test.each([0, 100])('one that a kill cut %d bytes short is not, and is freed', async (cut) => {
  const { DATA_DIR, wal, size } = await killed();
  writeFileSync(wal, readFileSync(wal).subarray(0, size - cut));
  const storage = SqliteStorage.open(DATA_DIR);
  afterThisTest(() => storage.close());
  expect([storage.faults, existsSync(`${wal}.damaged`)]).toEqual([[], false]);
  expect([statSync(wal).size, await storage.count()]).toEqual([0, cut ? 19 : 20]);
});
