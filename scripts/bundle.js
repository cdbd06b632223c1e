const { join } = require('node:path');
const { build } = require('esbuild');
const { dependencies } = require('../package.json');

/** Published as ES modules only, which not every Node can `require`, so they go in the bundle. */
const INLINED = /^(use-intl|@noble\/)/;

/** Bundles a server as `server.js` in `outdir`, with its computer players' `worker.js` beside it. */
exports.bundleServer = (entry, outdir) =>
  build({
    absWorkingDir: join(__dirname, '..'),
    entryPoints: { server: entry, worker: 'lib/server/bots/think-task.ts' },
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
    logLevel: 'warning',
  });
