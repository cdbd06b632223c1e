import type { GameOptions, Input } from '@/lib/game/contract';
import type { GameId } from '@/lib/game/registry';
import type { Player } from './views';

export interface LogEntry {
  /** Round time. */
  at: number;
  input: Input<unknown>;
  /** What the players were told, if anything. */
  events?: unknown[];
  /** A tap's counter. */
  counter?: number;
}

export const REPLAY_FORMAT = 1;

/** A finished round. It holds neither the room's code nor its chat. */
export interface Replay {
  format: typeof REPLAY_FORMAT;
  id: string;
  game: GameId;
  rulesVersion: number;
  options: GameOptions;
  round: number;
  players: Player[];
  seed: string;
  /** Published when the round started. */
  seedHash: string;
  log: LogEntry[];
  /** SHA-256 over the log and the state that it led to. */
  digest: string;
  /** In ms since 1970. */
  endedAt: number;
  /** Round time at the end. */
  duration: number;
  /** By seat. Null when the round was ended early. */
  ranks: number[] | null;
}
