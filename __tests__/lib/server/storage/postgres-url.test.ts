import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { temporaryFolder } from '@/__tests__/support/server';
import { urlsToTry } from '@/lib/server/storage/postgres-url';

// A client reads the URL and its files as it is made. None of these connects.
describe.each(['secret', 'two words', '100%sure'])('beside the password %j', (password) => {
  test.each([
    ['plain', 'plain'],
    ['my certificates', 'my certificates'],
    ['my certificates', 'my%20certificates'],
    ['100%', '100%'],
    ['100%', '100%25'],
    ['a+b', 'a+b'],
    ['Åsa', 'Åsa'],
  ])('sslrootcert finds the folder %j, written as %j', (name, written) => {
    const root = temporaryFolder();
    mkdirSync(join(root, name));
    writeFileSync(join(root, name, 'ca.pem'), 'authority');
    const file = join(root, written, 'ca.pem');
    const url = `postgres://cillz:${password}@localhost/cillz?sslmode=verify-ca&sslrootcert=${file}`;
    const [connectionString] = urlsToTry(url, {} as NodeJS.ProcessEnv);
    expect(new Client({ connectionString })).toMatchObject({ password, ssl: { ca: 'authority' } });
  });
});
