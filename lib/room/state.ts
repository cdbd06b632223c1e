import type { GameOptions, Seat, Status } from '@/lib/game/contract';
import type { GameId } from '@/lib/game/registry';
import type {
  ChatMessage,
  Notice,
  PastRound,
  PauseReason,
  PersonView,
  Phase,
  Presence,
  RoundView,
} from '@/lib/protocol/views';

// All of this is stored as JSON: a change of shape needs a migration in saved-room.ts.

export interface Person extends Omit<PersonView, 'shared'> {
  /** Null for a computer player. */
  tokenHash: string | null;
  /** People who arrived on one connection share this number. */
  device: number;
  /** When the grace began, while `dropped`. */
  droppedAt: number;
  /** The start of the current stay. A drop within the grace does not end a stay. */
  arrivedAt: number;
  /** Given back on return, if it is still free. */
  lastSeat: Seat | null;
  /** The number of the last round played, or 0. */
  lastRound: number;
  roundsInARow: number;
  wins: { tonight: number; allTime: number };
  /** One that the host made lapses when this person is back. */
  transfer: { secretHash: string; expiresAt: number; byHost: boolean } | null;
}

export interface Round extends RoundView {
  rulesVersion: number;
  seed: string;
  /** Round time when the clock last stopped. */
  elapsed: number;
  runningSince: number | null;
  countdownEndsAt: number | null;
  /** By seat: the presence that the game last heard of. */
  told: Presence[];
}

export interface Room {
  code: string;
  game: GameId;
  options: GameOptions;
  phase: Phase;
  pausedFor: PauseReason | null;
  locked: boolean;
  hostId: string | null;
  /** Until the first round, red and the badge wait for this person. */
  creatorId: string | null;
  /** The lobby was set up with seats to spare, in a game that starts when they are taken. */
  awaitingPlayers: boolean;
  people: Person[];
  retired: { tokenHash: string; reason: 'removed' | 'moved' }[];
  /** Numbers people and devices. */
  lastId: number;
  round: Round | null;
  roundsStarted: number;
  history: PastRound[];
  tonightEndsAt: number | null;
  feed: { lastId: number; chat: ChatMessage[]; notices: Notice[] };
}

/** All that follows from a round's seed and log. */
export interface Play {
  state: unknown;
  status: Status;
  /** The position in the seed's random stream. */
  draws: number;
  inputCount: number;
  eventCount: number;
  /** Round time of the last input. */
  time: number;
  /** Round time when the turn began. */
  turnSince: number;
  /** By seat: the counter of the last accepted tap. */
  acks: number[];
}

/** The two halves are apart so that taps can go on in `play` while a change to `room` is saved. */
export interface RoomState {
  room: Room;
  play: Play | null;
}
