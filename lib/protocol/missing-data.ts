import type { Refused } from '@/lib/game/result';
import { deny } from './errors';

/** The server has no readable copy of a game's data, so a better connection would not help. */
export class MissingData extends Error {}

/** The refusal for an error from loading a game's data, or null if the server is not to blame. */
export function refusalIfMissing(error: unknown): Refused | null {
  return error instanceof MissingData ? deny('dataUnavailable', { reason: 'missing' }) : null;
}
