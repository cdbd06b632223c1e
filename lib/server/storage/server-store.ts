import type { RoomStore } from '@/lib/room/storage';
import type { Owners } from '../cluster/owners';

/** What a server needs of its store, beyond what rooms do. */
export interface ServerStore extends RoomStore {
  /** Only in a store that several nodes share. */
  readonly owners?: Owners;
  /** Rooms stored, expired ones included until they are swept. It must not scan them. */
  count(): Promise<number>;
  /** Deletes up to `limit` expired rooms with their logs and replays, and says how many. */
  sweep(now: number, limit: number): Promise<number>;
  /** Rejects if the store cannot be used right now. */
  check(): Promise<void>;
  /** Finishes the writes already asked for. Later calls reject. */
  close(): Promise<void>;
}
