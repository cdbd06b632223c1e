import type { GameOptions, Level, Seat } from '@/lib/game/contract';
import type { GameId } from '@/lib/game/registry';

export type Phase = 'lobby' | 'countdown' | 'playing' | 'paused' | 'over';

/** `empty`: nobody is connected. `storage`: the round cannot be saved. Both end by themselves. */
export type PauseReason = 'host' | 'empty' | 'storage';

/** `dropped` is within the grace, and `away` is past it. */
export type Presence = 'here' | 'dropped' | 'away' | 'left';

/**
 * What a watcher wants between rounds. `spare` takes a free seat or a computer player's;
 * `asked` also takes turns with those who have just played.
 */
export type SeatWish = 'none' | 'spare' | 'asked';

/** Enough to show someone, also after they have gone. */
export interface Who {
  id: string;
  /** Empty for computer players and the nameless: each page names those in its own language. */
  name: string;
  seat: Seat | null;
  /** Null for a human. */
  level: Level | null;
}

export interface Player extends Who {
  seat: Seat;
}

export interface PersonView extends Who {
  presence: Presence;
  wish: SeatWish;
  muted: boolean;
  screen: boolean;
  /** Plays on somebody else's device. */
  shared: boolean;
}

export interface RoundResult {
  /** By seat. Null when the round was ended early, and then nobody wins. */
  ranks: number[] | null;
  scores: number[];
  /** More than one is a draw. */
  winners: Seat[];
  seed: string;
  /** The replay is at `/r/ID`. */
  replayId: string;
}

export interface RoundView {
  number: number;
  /** Who plays, or played, this round. Once it is over, `people` has the next round's seats. */
  players: Player[];
  /** SHA-256 of the seed's hex digits. */
  seedHash: string;
  result: RoundResult | null;
}

export interface RoomView {
  code: string;
  game: GameId;
  options: GameOptions;
  phase: Phase;
  pausedFor: PauseReason | null;
  locked: boolean;
  hostId: string | null;
  /** Everyone who is seated, connected or within the grace, in order of first arrival. */
  people: PersonView[];
  /** Null in the lobby. */
  round: RoundView | null;
}

export interface SeatView<View = unknown> {
  /** Null is the watchers' view. */
  seat: Seat | null;
  view: View;
}

/** The round as one connection may see it. Times are in ms, as of when it was sent. */
export interface PlayView<View = unknown> {
  turn: number;
  toAct: Seat[];
  /** Round time, which runs only while the phase is `playing`. */
  time: number;
  countdownMs: number | null;
  /** Round time left until the game's next timer. */
  wakeInMs: number | null;
  /** One for each seat held, or else the watchers'. */
  views: SeatView<View>[];
  /** By seat: the counter of the last accepted tap. */
  acks: number[];
}

export interface ChatMessage {
  /** Messages and notices share one rising sequence. */
  id: number;
  from: Who;
  text: string;
}

export type Happening =
  | { type: 'joined' | 'left' | 'removed' | 'becameHost'; who: Who }
  | { type: 'renamed'; who: Who; from: string }
  | { type: 'roundStarted'; round: number; game: GameId }
  | { type: 'roundEnded'; round: number; game: GameId; winners: Who[] };

export type Notice = Happening & {
  id: number;
  /** How many of the current round's moves came before it. */
  afterMoves: number;
};

export interface Standing {
  who: Who;
  tonight: number;
  allTime: number;
}

export interface PastRound {
  number: number;
  game: GameId;
  /** In ms since 1970. */
  endedAt: number;
  players: Player[];
  scores: number[];
  winners: Seat[];
  replayId: string;
}

export interface Standings {
  /** Every human who has played here, best first. A draw is nobody's win. */
  people: Standing[];
  /** Oldest first. */
  rounds: PastRound[];
}

/** What a link preview may tell. */
export interface RoomPreview {
  code: string;
  game: GameId;
  hostName: string;
}
