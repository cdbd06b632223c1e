import { gzipSync } from 'node:zlib';
import { refusalIfMissing } from '@/lib/protocol/missing-data';
import { cacheWantedFiles, wantFile } from '@/store/browser/wanted-files';
import { dataUrl, fetchData } from '@/store/game-data';

const zipped = (text: string) => new Response(gzipSync(text));
const read = async (name: string) => new TextDecoder().decode(await fetchData(name));

function device(cached: Record<string, string>, server: () => Promise<Response>) {
  const match = async (url: string) => (cached[url] ? zipped(cached[url]) : undefined);
  Object.assign(globalThis, { caches: { open: async () => ({ match, put: async () => {} }) } });
  jest.spyOn(globalThis, 'fetch').mockImplementation(server);
}

afterEach(() => jest.restoreAllMocks());

test('a device fetches a new version, and plays on with the one that it has while it cannot', async () => {
  const cached = Object.fromEntries(['a', 'b', 'c'].map((name) => [dataUrl(`${name}-v1`), 'old']));
  device(cached, async () => zipped('new'));
  expect(await read('a-v2')).toBe('new');
  device(cached, async () => new Response('', { status: 502 }));
  expect(await read('b-v2')).toBe('old');
  device(cached, () => Promise.reject(new TypeError('offline')));
  expect(await read('c-v3')).toBe('old');
  await expect(read('d-v2')).rejects.toThrow('d-v2');
});

test('a list that the server lacks is told from one that cannot be reached', async () => {
  const refusal = () => read('e-v1').catch(refusalIfMissing);
  device({}, async () => new Response('', { status: 404 }));
  expect(await refusal()).toMatchObject({ error: { params: { reason: 'missing' } } });
  device({}, async () => new Response('', { status: 502 }));
  expect(await refusal()).toBeNull();
  device({}, () => Promise.reject(new TypeError('offline')));
  expect(await refusal()).toBeNull();
});

test('a damaged list is dropped, and fetched afresh', async () => {
  const stored = new Map([[dataUrl('f-v1'), 'no gzip']]);
  const cache = {
    match: async (url: string) => (stored.has(url) ? new Response(stored.get(url)) : undefined),
    delete: async (url: string) => stored.delete(url),
    put: async () => {},
  };
  device({}, async () => zipped('whole'));
  Object.assign(globalThis, { caches: { open: async () => cache } });
  await expect(read('f-v1')).rejects.toBeDefined();
  expect(await read('f-v1')).toBe('whole');
  expect(jest.mocked(fetch).mock.calls).toMatchObject([[dataUrl('f-v1'), { cache: 'reload' }]]);
});

test('a wanted file is asked for until it is cached, or the server no longer has it', async () => {
  const cacheAll = () => cacheWantedFiles(async () => {});
  for (const url of ['/had', '/missed', '/missed']) wantFile(url);
  device({ '/had': 'words' }, () => Promise.reject(new TypeError('offline')));
  await expect(cacheAll()).rejects.toThrow('offline');
  device({ '/had': 'words' }, async () => new Response('', { status: 404 }));
  await cacheAll();
  await cacheAll();
  expect(jest.mocked(fetch).mock.calls.map(([url]) => url)).toEqual(['/missed', '/missed']);
});
