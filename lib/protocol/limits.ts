const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** What a room holds and how long it waits. Rates and the limits of a server are in lib/server. */
export const LIMITS = {
  /** In characters as people count them. */
  nameLength: 20,
  messageLength: 300,
  /** Code points in one such character: more than any emoji needs, too few to tower over a line. */
  codePointsPerCharacter: 16,
  seats: 8,
  watchers: 60,
  peoplePerConnection: 8,
  /** People that one connection may present in its life, those who have left included. */
  visitorsPerConnection: 100,
  /** People that a room remembers, the absent included. */
  rememberedPeople: 150,
  /** Tokens that a room remembers as removed or moved. */
  retiredTokens: 500,
  messagesKept: 100,
  noticesKept: 100,
  pastRoundsListed: 50,
  roundsPerRoom: 10_000,
  /** Inputs in one round. A round that gets this far is ended without a winner. */
  inputsPerRound: 20_000,
  countdownMs: 3000,
  /** How long the host may take over a turn before the other players can move the game on. */
  idleHostMs: 2 * MINUTE,
  transferMs: 5 * MINUTE,
  tonightMs: 6 * HOUR,
  unplayedRoomMs: HOUR,
  playedRoomMs: 30 * 24 * HOUR,
} as const;

export const DEFAULT_GRACE_SECONDS = 60;
