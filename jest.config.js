const nextJest = require('next/jest');

// Published as ES modules only, so Jest has to transform them.
const ES_MODULES = ['@noble', '@formatjs', 'use-intl', 'intl-messageformat', 'icu-minify'];

const withNext = nextJest({ dir: __dirname })({
  testMatch: ['<rootDir>/__tests__/**/*.test.{ts,tsx}'],
  testTimeout: 60_000,
  moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' },
  modulePathIgnorePatterns: ['<rootDir>/.next/', '<rootDir>/dist/'],
});

module.exports = async () => ({
  ...(await withNext()),
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES.join('|')})/)`],
});
