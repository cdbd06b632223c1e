import type { Settings } from '../settings';
import { PostgresStore } from './postgres-store';
import type { ServerStore } from './server-store';
import { openDataFolder } from './sqlite-folder';
import { SqliteStore } from './sqlite-store';

export async function openStore({ dataDir, databaseUrl }: Settings): Promise<ServerStore> {
  if (databaseUrl) return PostgresStore.open(databaseUrl);
  return new SqliteStore(openDataFolder(dataDir));
}
