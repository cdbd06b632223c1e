import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import type { ServerStore } from './server-store';
import { openDataFolder } from './sqlite-folder';
import { SqliteStore } from './sqlite-store';

export async function openStore({ dataDir, databaseUrl }: Settings): Promise<ServerStore> {
  if (databaseUrl) {
    throw new OperatorError('DATABASE_URL is set, but this version stores rooms only in SQLite.');
  }
  return new SqliteStore(openDataFolder(dataDir));
}
