import { readdirSync, readFileSync } from 'node:fs';
import type { GameId } from '@/lib/game/registry';
import type { Replay } from '@/lib/protocol/replay';

/** What releases have stored. These files are added to, and never changed. */
export const STORED = '__tests__/fixtures/stored';

export const storedFiles = (extension: string) =>
  readdirSync(STORED).filter((name) => name.endsWith(extension));

export const readStoredFile = (name: string) => readFileSync(`${STORED}/${name}`, 'utf8');

/** A round of Ann, Bo and a computer player, under the game's first rules. */
export const storedReplay = (game: GameId): Replay =>
  JSON.parse(readStoredFile(`${game}-rules1-format1.replay`));
