// The worker when the server runs from source. A build puts think-task.ts under this name instead.
require('tsx/cjs');
exports.thinkTask = require('./think-task.ts').thinkTask;
