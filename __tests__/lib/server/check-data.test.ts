import * as files from 'node:fs/promises';
import { startTestServer } from '@/__tests__/support/server';
import { gather, startRound } from '@/__tests__/support/server-client';
import { readData } from '@/lib/server/bots/read-data';
import { checkGameData } from '@/lib/server/check-data';
import { createLog } from '@/lib/server/log';
import en from '@/messages/en.json';

jest.mock('node:fs/promises', () => {
  const real = jest.requireActual('node:fs/promises');
  return { ...real, readFile: jest.fn(real.readFile) };
});

const { readFile } = jest.requireActual('node:fs/promises');
const mend = () => jest.mocked(files.readFile).mockImplementation(readFile);

/** The English list is gone, and the Swedish one is cut short. */
function breakLists(): void {
  jest.mocked(files.readFile).mockImplementation(async (path, options) => {
    const bytes = await readFile(`${path}`.replace('words-en-', 'gone-'), options);
    return `${path}`.includes('words-sv-') ? bytes.subarray(0, 1000) : bytes;
  });
}

afterEach(mend);

test('a word list that is missing or damaged is named at start-up', async () => {
  const lines: string[] = [];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line).msg) });
  await checkGameData(readData, log);
  expect(lines).toEqual([]);
  breakLists();
  await checkGameData(readData, log);
  expect(lines).toEqual([
    expect.stringMatching(/words-en-v\d+\.gz is missing.*npm run build:data/),
    expect.stringMatching(/words-sv-v\d+\.gz is damaged \(unexpected end of file\)/),
  ]);
});

test.each(['en', 'sv'])(
  'a player in %s is told that the server lacks it, and plays on once it is back',
  async (language) => {
    breakLists();
    const server = await startTestServer();
    const options = { language, players: 3 };
    const { clients } = await gather(server.url, 2, { game: 'crosswords', options });
    await startRound(server, clients);
    expect(await clients[0].act({ type: 'skip' })).toEqual({
      ok: false,
      error: {
        code: 'dataUnavailable',
        params: { reason: 'missing' },
        message: en.errors.dataMissing,
      },
    });
    mend();
    expect(await clients[0].act({ type: 'skip' })).toEqual({ ok: true });
  },
);
