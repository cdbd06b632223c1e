import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { temporaryFolder } from '@/__tests__/support/server';

type Packages = Record<string, { integrity: string; optional?: boolean }>;

const LOCKED: Packages = {
  'node_modules/a': { integrity: 'one' },
  'node_modules/for-windows': { integrity: 'two', optional: true },
};

/** Runs ensure.mjs in a bare project, with an npm that only says what it was asked. */
function ensure(installed: Packages | null, npmStatus = 0) {
  const root = join(temporaryFolder(), 'my checkout');
  cpSync('scripts', join(root, 'scripts'), { recursive: true });
  writeFileSync(
    join(root, 'package-lock.json'),
    JSON.stringify({ packages: { '': {}, ...LOCKED } }),
  );
  writeFileSync(join(root, 'npm'), `#!/bin/sh\necho "npm $*"\nexit ${npmStatus}`, { mode: 0o755 });
  if (installed) {
    mkdirSync(join(root, 'node_modules'));
    writeFileSync(
      join(root, 'node_modules/.package-lock.json'),
      JSON.stringify({ packages: installed }),
    );
  }
  return spawnSync(process.execPath, [join(root, 'scripts/ensure.mjs')], {
    env: { NODE_ENV: 'production', PATH: root + delimiter + process.env.PATH },
    encoding: 'utf8',
  });
}

test.each([
  ['nothing is installed', null],
  ['a package is missing', {}],
  ['a package is out of date', { 'node_modules/a': { integrity: 'old' } }],
])('installs, development packages too, when %s', (_name, installed) => {
  expect(ensure(installed)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('npm ci --include=dev --ignore-scripts'),
  });
});

test('does nothing when only another platform’s packages are missing', () => {
  expect(ensure({ 'node_modules/a': { integrity: 'one' } })).toMatchObject({
    status: 0,
    stdout: '',
  });
});

test('fails when the install does', () => {
  expect(ensure(null, 7).status).toBe(7);
});
