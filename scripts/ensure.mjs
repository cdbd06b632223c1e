// Brings a checkout up to date before a script runs: always its packages, with --data also the
// word lists, and with --build the whole site. It runs before anything is installed.
import { existsSync, readFileSync } from 'node:fs';
import { buildData, buildSite, isSiteFresh, run, ROOT } from './steps.mjs';

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** Compares the lock file with npm's own record, so an install by hand counts too. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { optional, integrity }]) =>
      path === '' || (path in installed ? installed[path].integrity === integrity : optional),
  );
}

process.chdir(ROOT);

if (!isInstalled()) {
  console.log('Installing packages…');
  // No package needs its install script, and our own `prepare` would build whether or not we do.
  run('npm ci --include=dev --ignore-scripts', [], { shell: true });
}
if (process.argv.includes('--data') || process.argv.includes('--build')) await buildData();
if (process.argv.includes('--build') && !isSiteFresh()) await buildSite();
