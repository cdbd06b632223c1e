// Apart from `npm test`, as these need PostgreSQL, HAProxy, nginx and Chromium installed.
const { join } = require('node:path');
const base = require('../../jest.config');

module.exports = async () => ({
  ...(await base()),
  rootDir: join(__dirname, '../..'),
  testMatch: ['<rootDir>/__tests__/cluster/*.cluster.ts'],
  testTimeout: 180_000,
  // The times that are printed should not depend on what another file is doing.
  maxWorkers: 1,
  verbose: true,
});
