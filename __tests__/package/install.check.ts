// `npm run test:package`. It installs from the registry and builds, so `npm test` leaves it out.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterThisTest, temporaryFolder } from '@/__tests__/support/server';
import { gather, until } from '@/__tests__/support/server-client';
import type { CillzView } from '@/lib/game/cillz/board';
import { bestMove } from '@/lib/game/crosswords/best-move';
import { decodeWordGraph, wordListName } from '@/lib/game/crosswords/word-graph';
import type { CrosswordsView } from '@/lib/game/crosswords/types';
import { PACKAGE_ROOT } from '@/lib/server/paths';
import { bundleDependencies, dependencies, version } from '@/package.json';

jest.setTimeout(15 * 60_000);

/** A user's shell, which has none of what npm and Jest set for this run. */
const shellEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV|JEST_|__?NEXT_)/.test(name),
  ),
) as NodeJS.ProcessEnv;

/** On Windows `npm` is a batch file, which only a shell can run, so this runs npm's own script. */
function npm(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, [process.env.npm_execpath!, ...args], {
    cwd,
    env: shellEnv,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

function pack(): string {
  const folder = temporaryFolder();
  npm(PACKAGE_ROOT, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** Every file and folder, with when it last changed. */
function inventory(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`,
  );
}

function expectLockedVersions(project: string): void {
  const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));
  const versionIn = (...folder: string[]) => read(project, ...folder, 'package.json').version;
  const { packages } = read(PACKAGE_ROOT, 'package-lock.json');
  // A development package may have a bundle of its own.
  const isShipped = (path: string) => packages[path].inBundle && !packages[path].dev;
  for (const path of Object.keys(packages).filter(isShipped)) {
    expect([path, versionIn('node_modules/cillz', path)]).toEqual([path, packages[path].version]);
  }
  for (const [name, wanted] of Object.entries(dependencies)) {
    if (!bundleDependencies.includes(name)) expect(versionIn('node_modules', name)).toBe(wanted);
  }
}

async function play(url: string, game: 'cillz' | 'snakes') {
  const { clients } = await gather(url, 2, { game });
  await clients[0].must({ type: 'start' });
  await until(() => clients.every(({ phase }) => phase === 'playing'));
  return clients;
}

async function paintACell(url: string) {
  const [red, blue] = await play(url, 'cillz');
  red.tap(0);
  await until(() => blue.view<CillzView>().cells[0] === '0');
}

async function rollTheDie(url: string) {
  const [red, blue] = await play(url, 'snakes');
  expect(await red.act({ type: 'roll' })).toEqual({ ok: true });
  await until(() => blue.state.moves.length === 1);
}

/** A person plays from the served word list, and a computer player from its worker. */
async function layWords(url: string, language: 'en' | 'sv') {
  const list = await fetch(`${url}/data/${wordListName(language)}.gz`);
  const graph = decodeWordGraph(new Uint8Array(gunzipSync(await list.arrayBuffer())));
  const [human] = (await gather(url, 1, { game: 'crosswords', options: { language } })).clients;
  await human.must({ type: 'addBot', level: 'hard' });
  await human.send({ type: 'start' });
  const view = () => human.view<CrosswordsView>();
  while (!human.state.play || !view().scores.every((score) => score > 0)) {
    await until(() => human.phase === 'playing' && view().current === 0);
    const move = bestMove(view(), graph);
    const action = move
      ? { type: 'play', tiles: move.tiles }
      : { type: 'swap', tiles: view().rack };
    expect(await human.act(action)).toEqual({ ok: true });
    await until(() => view().current === 0);
  }
}

async function loadPages(url: string) {
  const { code } = await gather(url, 1);
  for (const path of ['/', '/local', `/g/${code}`]) {
    const response = await fetch(url + path);
    expect([path, response.status]).toEqual([path, 200]);
    const assets = new Set((await response.text()).match(/\/_next\/static\/[^"'\\]+/g));
    expect(assets.size).toBeGreaterThan(0);
    for (const asset of assets)
      expect([asset, (await fetch(url + asset)).status]).toEqual([asset, 200]);
  }
  expect((await fetch(`${url}/g/XXXX`)).status).toBe(404);
  expect((await fetch(`${url}/sw.js`)).headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(`${url}/sw.js`)).status).toBe(200);
}

test.each([
  ['npm pack', pack],
  // This one installs the last commit, not the working tree.
  ['a git URL', () => `git+${pathToFileURL(PACKAGE_ROOT)}`],
])('installed from %s, it serves every game and writes only its data', async (_name, source) => {
  const home = temporaryFolder();
  const project = join(home, 'my games');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', '--allow-git=root', '--prefer-offline', '--no-audit', source());

  const installed = join(project, 'node_modules', 'cillz');
  expect(npm(project, 'exec', '--no', '--', 'cillz', '--version')).toBe(`${version}\n`);
  expectLockedVersions(project);
  const shipped = inventory(installed).map((path) => path.replaceAll('\\', '/'));
  expect(shipped.filter((path) => /^\.next\/(cache|dev)|^\.next.*\.map /.test(path))).toEqual([]);

  const before = inventory(home);
  const dataDir = temporaryFolder();
  const flags = ['--port', '0', '--host', '127.0.0.1', '--data-dir', dataDir];
  const server = spawn(process.execPath, [join(installed, 'bin', 'cillz.js'), ...flags], {
    cwd: project,
    env: { NODE_ENV: 'production', PATH: process.env.PATH, HOME: home, TMPDIR: home },
  });
  const ended = once(server, 'close');
  afterThisTest(() => (server.kill('SIGKILL'), ended));
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  await until(() => output.includes('Local:') || server.exitCode !== null);
  expect(output).toContain('Local:');
  const url = /Local: +(\S+)/.exec(output)![1];

  await loadPages(url);
  await Promise.all([paintACell(url), rollTheDie(url), layWords(url, 'en'), layWords(url, 'sv')]);

  server.kill('SIGTERM');
  // On Windows the signal kills it.
  expect((await ended)[0]).toBe(process.platform === 'win32' ? null : 0);
  expect(output).not.toMatch(/error|warn/i);
  expect(inventory(home)).toEqual(before);
  expect(readdirSync(dataDir)).toContain('cillz.db');
});
