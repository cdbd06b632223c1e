import type { Rooms } from '@/lib/room/rooms';
import type { Callers } from './callers';
import type { Directory } from './directory';
import type { ServerLimits } from './limits';
import type { Metrics } from './metrics';

/** What the HTTP side and the socket side share. */
export interface Services {
  limits: ServerLimits;
  callers: Callers;
  directory: Directory;
  rooms: Rooms;
  metrics: Metrics;
  onError(error: unknown, code?: string): void;
}
