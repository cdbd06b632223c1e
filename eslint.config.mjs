import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('lib/game', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const ban = (regex, message) => ({ regex, message });
const node = ban(`^(node:|(${builtinModules.join('|')})$)`, 'This code also runs in the page.');
const frameworks = ban('^(react|next|socket\\.io|zustand)', 'This layer is free of frameworks.');
const server = ban('(^|/)server(/|$)(?<!^next/server)', 'Pages never import the server.');
const screens = ban('(^|/)(app|components|store)/', 'This layer knows nothing of screens.');
const project = ban('^@/|(^|/)(protocol|room|server|i18n|messages)/', 'Rules stand alone.');
const anyGameBut = (own) =>
  ban(
    `(^|/)(${games.filter((game) => game !== own).join('|') || '$^'})(/|$)`,
    'Reach a game through the contract and the registries.',
  );

const restrict = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['.next', 'dist', 'public', 'coverage', 'test-results', 'next-env.d.ts']),
  next,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['__tests__/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  { files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },

  // Who may import whom: see docs/architecture.md.
  restrict(['lib/game/**'], node, frameworks, screens, project),
  games.map((game) =>
    restrict([`lib/game/${game}/**`], node, frameworks, screens, project, anyGameBut(game)),
  ),
  restrict(['lib/room/**', 'lib/protocol/**'], node, frameworks, screens, server, anyGameBut()),
  restrict(['lib/server/**'], screens, anyGameBut()),
  restrict(['components/**'], node, server),
  restrict(['store/**', 'components/{room,ui}/**'], node, server, anyGameBut()),
  games.map((game) => restrict([`components/${game}/**`], node, server, anyGameBut(game))),
  {
    files: ['lib/game/**', 'lib/room/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from the seeded stream.' },
        { object: 'Date', property: 'now', message: 'Take the time from the context.' },
      ],
    },
  },
);
