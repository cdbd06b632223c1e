import { isRealTime } from '@/lib/game/registry';
import { ok, type Refusal, type Result } from '@/lib/game/result';
import type { Command, Visitor } from '@/lib/protocol/commands';
import { deny } from '@/lib/protocol/errors';
import { LIMITS } from '@/lib/protocol/limits';
import type { Reply } from '@/lib/protocol/messages';
import { decodeTaps } from '@/lib/protocol/taps';
import { salvageName } from '@/lib/protocol/text';
import { Audience, type Connection } from './audience';
import { Bots, type BotMove } from './bots';
import { DONE } from './change';
import { hash } from './hash';
import type { Peer, RoomHost } from './host';
import { Journal } from './journal';
import { LiveRoom } from './live-room';
import type { SentTap } from './moves';
import type { Arrival } from './presence';
import { wakeAt } from './reducer';
import { gameWakeAt } from './round';
import type { RoomState } from './state';

/** A connection's way into its room. */
export interface Session {
  command(command: Command): Promise<Reply>;
  taps(batch: unknown): void;
  resync(): void;
  /** The connection is gone. */
  end(): void;
}

const RETRY_MS = 1000;
/** Bounds the memory of a room whose store hangs. */
const MAX_WAITING = 1000;

function arrivalOf({ token, name, screen = false, claim }: Visitor): Arrival {
  const claimHash = claim ? hash(claim) : null;
  return { tokenHash: hash(token), name: salvageName(name), screen, claimHash };
}

function isRacing({ room }: RoomState): boolean {
  return isRealTime(room.game) && (room.phase === 'countdown' || room.phase === 'playing');
}

/** Runs one room: loads it, feeds it inputs in order, wakes it, and lets it go when it is empty. */
export class Runner {
  private readonly journal: Journal;
  private readonly audience: Audience;
  private live: LiveRoom | null = null;
  private bots: Bots | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingJobs = 0;
  private waitingTaps = 0;
  private cancelAlarm: (() => void) | null = null;
  private retryAt = 0;
  private endedFor: Refusal | null = null;

  constructor(
    private readonly code: string,
    private readonly host: RoomHost,
    private readonly onEnd: () => void,
  ) {
    this.journal = new Journal(host.store, code);
    this.audience = new Audience(host);
  }

  get epoch(): number | undefined {
    return this.journal.epoch;
  }

  connect(peer: Peer, people: Visitor[]): Session {
    const connection: Connection = { peer, tokenHashes: [], you: null, personIds: [] };
    this.audience.connections.add(connection);
    void this.enqueue((live) => this.join(live, connection, people)).then((joined) => {
      if (joined.ok) return;
      this.audience.close(connection, joined.error);
      this.afterJob();
    });
    return {
      command: (command) => this.command(connection, command),
      taps: (batch) => this.taps(connection, batch),
      resync: () => this.resync(connection),
      end: () => this.disconnect(connection),
    };
  }

  /** Saves the room as it is, with nobody marked as dropped, and ends. */
  async stop(): Promise<void> {
    await this.enqueue(async (live) => {
      this.bots?.stop();
      const saved = await live.dispatch({ type: 'tick' });
      this.closeAll(deny('serverRestarting').error);
      // Taps that came during that save have been shown too. After a failed one, we no longer know
      // what the store holds, and must not write over it.
      return saved.ok && this.journal.hasUnsaved ? live.dispatch({ type: 'tick' }) : saved;
    });
    this.end(deny('serverRestarting').error);
  }

  end(reason: Refusal): void {
    if (this.endedFor) return;
    this.endedFor = reason;
    this.cancelAlarm?.();
    this.bots?.stop();
    this.onEnd();
    this.closeAll(reason);
  }

  private closeAll(reason: Refusal): void {
    this.audience.taps.flush();
    for (const connection of this.audience.connections) this.audience.close(connection, reason);
  }

  private async join(
    live: LiveRoom,
    connection: Connection,
    people: Visitor[],
  ): Promise<Result<void>> {
    if (!this.audience.connections.has(connection)) return DONE;
    const arrivals = people.map(arrivalOf);
    const tokenHashes = arrivals.map(({ tokenHash }) => tokenHash);
    return live.dispatch({ type: 'join', arrivals, beside: connection.personIds[0] }, () =>
      this.audience.entrust(connection, tokenHashes),
    );
  }

  private disconnect(connection: Connection): void {
    if (!this.audience.connections.delete(connection)) return;
    void this.enqueue((live) =>
      live.dispatch({ type: 'drop', connected: this.audience.heldTokenHashes() }),
    );
  }

  private resync(connection: Connection): void {
    // A stale room sends everyone a snapshot once it is reloaded.
    if (this.live?.health !== 'sound' || !this.audience.connections.has(connection)) return;
    this.audience.sendSnapshot(connection, this.live);
  }

  private async command(connection: Connection, command: Command): Promise<Reply> {
    if (this.waitingJobs >= MAX_WAITING) return deny('rateLimited');
    const secret = command.type === 'transfer' ? this.host.randomHex(16) : '';
    const done = await this.enqueue(async (live) => {
      const from = connection.personIds;
      if (from.length === 0) return deny('notYou');
      switch (command.type) {
        case 'addPerson': {
          const limit = LIMITS.peoplePerConnection;
          if (from.length >= limit) return deny('tooManyPeople', { limit });
          const { tokenHashes } = connection;
          if (tokenHashes.length >= LIMITS.visitorsPerConnection) return deny('rateLimited');
          if (tokenHashes.includes(hash(command.token))) return deny('notForThem');
          if (isRealTime(live.state.room.game)) return deny('oneSeatPerDevice');
          return this.join(live, connection, [command]);
        }
        case 'transfer': {
          const { personId } = command;
          return live.dispatch({ type: 'offerTransfer', from, personId, secretHash: hash(secret) });
        }
        default:
          return live.dispatch({ type: 'command', from, command });
      }
    });
    // So that a reply comes after every tap that was accepted before its command.
    this.audience.taps.flush();
    if (!done.ok) return done;
    return secret
      ? { ok: true, transfer: { secret, expiresInMs: LIMITS.transferMs } }
      : { ok: true };
  }

  private taps({ peer, personIds }: Connection, text: unknown): void {
    const batch = decodeTaps(text);
    if (!batch) return peer.refused({ error: deny('badMessage').error });
    const round = batch.head;
    for (const { seat, counter, value } of batch.taps) {
      this.tap({ round, from: personIds, seat, counter, value }, (error) =>
        peer.refused({ error, tap: { round, seat, counter } }),
      );
    }
  }

  private tap(sent: SentTap, onRefused?: (error: Refusal) => void): void {
    const { live } = this;
    if (!live || this.endedFor) return onRefused?.(deny('notPlaying').error);
    const now = this.host.clock.now();
    if (this.waitingTaps > 0 || live.isRoundChanging(now)) return this.holdTap(sent, onRefused);
    const timerBefore = gameWakeAt(live.state);
    const tapped = live.tap(sent, now);
    if (!tapped.ok) onRefused?.(tapped.error);
    else if (gameWakeAt(live.state) !== timerBefore) this.afterJob();
  }

  private holdTap(sent: SentTap, onRefused?: (error: Refusal) => void): void {
    if (this.waitingJobs >= MAX_WAITING) return onRefused?.(deny('rateLimited').error);
    this.waitingTaps++;
    void this.enqueue(async (live) => {
      const now = this.host.clock.now();
      const ticked = live.isRoundChanging(now) ? await live.dispatch({ type: 'tick' }) : DONE;
      return ticked.ok ? live.tap(sent, now) : ticked;
    }).then((tapped) => {
      this.waitingTaps--;
      if (!tapped.ok) onRefused?.(tapped.error);
    });
  }

  private async submitBotMove({ personId, ...move }: BotMove): Promise<void> {
    const from = [personId];
    const { room, play } = this.live?.state ?? {};
    if (room && isRealTime(room.game)) {
      const counter = (play?.acks[move.seat] ?? 0) + 1;
      return this.tap({ ...move, from, counter, value: Number(move.action) });
    }
    const command = { type: 'act', ...move } as const;
    await this.enqueue((live) => live.dispatch({ type: 'command', from, command }));
  }

  /** Jobs run one at a time, each on a room that is loaded and agrees with the store. */
  private enqueue(job: (live: LiveRoom) => Promise<Result<unknown>>): Promise<Result<unknown>> {
    this.waitingJobs++;
    const finished = this.queue.then(async () => {
      try {
        const live = await this.ensureLoaded();
        return live.ok ? await job(live.value) : live;
      } catch (error) {
        this.host.onError(error, this.code);
        this.retryAt = this.host.clock.now() + RETRY_MS;
        return deny('serverError');
      } finally {
        this.waitingJobs--;
        this.afterJob();
      }
    });
    this.queue = finished;
    return finished;
  }

  private async ensureLoaded(): Promise<Result<LiveRoom>> {
    if (this.endedFor) return { ok: false, error: this.endedFor };
    if (this.live?.health === 'sound') return ok(this.live);
    const loaded = await LiveRoom.load(this.host, this.journal, this.audience);
    if (!loaded.ok) {
      if (!this.live || loaded.error.code !== 'storeUnavailable') this.end(loaded.error);
      return loaded;
    }
    const live = (this.live = loaded.value);
    this.bots?.stop();
    this.bots = new Bots(this.host, live, (move) => this.submitBotMove(move));
    return loaded;
  }

  private afterJob(): void {
    const { live } = this;
    if (this.endedFor) return;
    if (live?.health === 'lost') return this.end(deny('serverRestarting').error);
    const isIdle = this.waitingJobs === 0;
    if (isIdle && this.audience.connections.size === 0 && !(live && isRacing(live.state))) {
      return this.end(deny('serverRestarting').error);
    }
    this.bots?.sync();
    this.cancelAlarm?.();
    if (live) this.cancelAlarm = this.host.clock.after(this.msUntilDue(live), () => this.wake());
  }

  private msUntilDue({ state, health }: LiveRoom): number {
    if (health === 'stale') return RETRY_MS;
    const saveAt = this.journal.nextSaveAt(isRacing(state));
    const dueAt = Math.max(this.retryAt, Math.min(saveAt, wakeAt(state, this.host.graceMs)));
    return Math.max(0, dueAt - this.host.clock.now());
  }

  private wake(): void {
    void this.enqueue(async (live) =>
      this.msUntilDue(live) === 0 ? live.dispatch({ type: 'tick' }) : DONE,
    );
  }
}
