import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const tiles = (row: number, col: number, word: string) =>
  [...word].map((letter, index) => ({ row, col: col + index, letter, blank: false }));
const FIRST = { tiles: tiles(7, 7, 'CAT'), words: ['CAT'], score: 10 };
const SECOND = { tiles: tiles(8, 8, 'hx'), words: ['HX', 'TX', 'AH'], score: 34 };
const record = (...moves: object[]) => JSON.stringify({ moves });

function check(files: Record<string, string>) {
  const folder = mkdtempSync(path.join(tmpdir(), 'records-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  const args = ['--import', 'tsx', 'scripts/check-records.ts', folder];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  return { status, lines: stdout.trim().split('\n') };
}

test('passes records that agree, with invalid words, lower case or a byte order mark', () => {
  expect(check({ 'a.json': `\uFEFF${record(FIRST, SECOND)}`, 'notes.txt': '' })).toEqual({
    status: 0,
    lines: ['2 of 2 moves agree'],
  });
});

test('fails on a wrong score, word or placement, and names each', () => {
  expect(
    check({
      'a.json': record({ ...FIRST, score: 11 }, SECOND),
      'b.json': record({ ...FIRST, words: ['COT'] }, { ...FIRST, tiles: tiles(0, 0, 'CAT') }),
    }),
  ).toEqual({
    status: 1,
    lines: [
      'a.json, move 1: recorded CAT for 11, found CAT for 10',
      'b.json, move 1: recorded COT for 10, found CAT for 10',
      'b.json, move 2: recorded CAT for 10, found crosswords.notTouching',
      '1 of 4 moves agree',
    ],
  });
});

test('fails on a file that is not a record, and on a folder without any', () => {
  expect(check({ 'a.json': record(FIRST), 'b.json': '{' })).toEqual({
    status: 1,
    lines: [expect.stringContaining('b.json is not a game record'), '1 of 1 moves agree'],
  });
  expect(check({}).status).toBe(1);
});
