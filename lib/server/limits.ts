/** A token bucket: `burst` at once, refilled at `perSecond`. */
export interface Rate {
  perSecond: number;
  burst: number;
}

/** So many in a fixed window. */
export interface Quota {
  count: number;
  seconds: number;
}

const KB = 1024;

/**
 * Every size and rate that the server limits. What a room holds is in lib/protocol/limits.ts.
 * Tests and benchmarks override these through `startServer`. Keep docs/hosting.md in step.
 */
export const SERVER_LIMITS = {
  /** Of a command or a hello, as JSON. Above the longest chat message made of emoji. */
  messageLength: 6000,
  /** A frame or polling request above this is not read, and ends its connection. */
  frameBytes: 64 * KB,
  /** Of `POST /api/rooms`. */
  bodyBytes: 4 * KB,

  // For each connection.
  commands: { perSecond: 20, burst: 60 } as Rate,
  chat: { perSecond: 1, burst: 10 } as Rate,
  /** Well above a game's own cap on taps, which is the one that players meet. */
  taps: { perSecond: 60, burst: 120 } as Rate,
  resyncs: { perSecond: 1, burst: 5 } as Rate,
  /** `refused` events. Past this, what is dropped is dropped in silence. */
  refusals: { perSecond: 60, burst: 200 } as Rate,
  unansweredCommands: 100,
  /** Unsent characters at which a reader counts as slow, and is sent no more updates. */
  backlogLength: 256 * KB,
  /** Replies that may pile up on top of that before the connection is ended. */
  backlogReplies: 500,
  /** Bytes waiting in a WebSocket, its own control frames included. */
  unsentBytes: 8 * KB * KB,
  helloMs: 10_000,
  pingIntervalMs: 5000,
  pingTimeoutMs: 10_000,

  // For each address, or IPv6 /64.
  roomsCreated: { count: 100, seconds: 600 } as Quota,
  wrongCodes: { count: 100, seconds: 60 } as Quota,
  /** Scripts, styles and word lists do not count. */
  pageRequests: { count: 2000, seconds: 60 } as Quota,
  connectionAttempts: { count: 1000, seconds: 10 } as Quota,
  connectionsPerAddress: 300,
  /** A browser opens about six. A trusted proxy is exempt. */
  tcpConnectionsPerAddress: 2000,

  // For the server.
  rooms: 250_000,
  tcpConnections: 100_000,
  /** Requests for pages that wait for their turn to be drawn. */
  pagesWaiting: 2000,
  /** Pairs of an address and a room that it has been in, which wrong codes cannot lock out. */
  visitsRemembered: 10_000,
  sweepIntervalMs: 60_000,
};

export type ServerLimits = typeof SERVER_LIMITS;
