// The worker when the server runs from source. A build puts think-task.ts under this name instead.
// It bundles in memory, as the hooks that let Node import TypeScript are unreliable in a thread.
const { compileFunction } = require('node:vm');
const { workerSource } = require('../../../scripts/bundle');

compileFunction(workerSource(), ['module', 'require', '__dirname'])(module, require, __dirname);
