import { GAMES } from '@/lib/game/registry';
import { ok, type Refusal, type Result } from '@/lib/game/result';
import type { Command, Visitor } from '@/lib/protocol/commands';
import { deny } from '@/lib/protocol/errors';
import { LIMITS } from '@/lib/protocol/limits';
import type { Reply } from '@/lib/protocol/messages';
import { Connections } from './connections';
import { commandBill, connectionBill } from './bills';
import {
  hasHost,
  membershipOf,
  newConnection,
  peopleOf,
  personIdsOf,
  speakersOf,
  type Connection,
} from './connection';
import { Bots, type BotMove } from './bots';
import { DONE } from '../reducer/change';
import { crowdFor } from './crowd';
import { hash } from '@/lib/protocol/hash';
import type { Peer, Platform } from './platform';
import { JobQueue, type JobSource } from './job-queue';
import { arrivalOf, type Arrival } from '../reducer/joining';
import { Journal } from './journal';
import { LiveRoom } from './live-room';
import { isRefusable, UNPACED, type Bill, type Pacing } from './pacing';
import { isRacing } from '../reducer/queries';
import { wakeAt } from '../reducer/reduce';
import { awaitsComputer } from '../reducer/slow/deadlines';
import { isSlow } from '../reducer/slow/queries';
import type { Room } from '../reducer/state';
import { TapIntake } from './tap-intake';

/** A connection's way into its room. */
export interface Session {
  command(command: Command): Promise<Reply>;
  taps(batch: unknown): void;
  resync(): void;
  /** The connection is gone. */
  end(): void;
}

type Job = (live: LiveRoom) => Promise<Result<unknown>>;

const RETRY_MS = 1000;
/** Bounds the memory of a room that is flooded, or whose storage hangs. */
const MAX_WAITING = 300;
/** Even in a full queue, each connection may have this many jobs waiting. */
const JOBS_ALWAYS_ALLOWED = 5;

/** Runs one room: loads it, feeds it inputs in order, wakes it, and lets it go when it is empty. */
export class Runner {
  private readonly journal: Journal;
  private readonly connections: Connections;
  private readonly pacing: Pacing;
  private readonly queue: JobQueue;
  private readonly taps: TapIntake;
  private live: LiveRoom | null = null;
  private bots: Bots | null = null;
  private cancelAlarm: (() => void) | null = null;
  /**
   * The host's last address. It is remembered when the host drops out, or a class that shares it
   * would count as a crowd.
   */
  private hostAddress: string | undefined;
  private endedFor: Refusal | null = null;

  constructor(
    private readonly code: string,
    private readonly platform: Platform,
    private readonly onEnd: () => void,
  ) {
    this.journal = new Journal(platform.storage, code);
    this.connections = new Connections(platform);
    this.pacing = platform.pacingOf?.(code) ?? UNPACED;
    this.queue = new JobQueue(platform.clock, this.pacing, () => this.afterJob());
    this.taps = new TapIntake(platform.clock, {
      live: () => (this.endedFor ? null : this.live),
      enqueue: (job) => this.enqueue(job),
      onTimerChanged: () => this.afterJob(),
      fail: (error) => this.fail(error),
    });
  }

  get epoch(): number | undefined {
    return this.journal.epoch;
  }

  /** The address is only for sharing the room fairly. It is never stored. */
  connect(peer: Peer, people: Visitor[], address: string): Session {
    const arrivals = people.map(arrivalOf);
    const presented = arrivals.map(({ tokenHash }) => tokenHash);
    const connection = newConnection(peer, address, presented);
    this.connections.open.add(connection);
    const bill = connectionBill(this.live?.state.room, connection, 'return');
    void this.request(connection, bill, (live) => this.join(live, connection, arrivals)).then(
      (joined) => {
        if (joined.ok) return;
        this.connections.close(connection, joined.error);
        this.afterJob();
      },
    );
    return {
      command: (command) => this.command(connection, command),
      taps: (batch) => this.taps.receive(connection, batch),
      resync: () => this.resync(connection),
      end: () => this.disconnect(connection),
    };
  }

  /**
   * Loads the room with nobody connected, which fires what is due. False if it has been taken since
   * this epoch, or cannot be saved.
   */
  async loadAlone(ifEpoch: number): Promise<boolean> {
    this.journal.epoch = ifEpoch;
    return (await this.enqueue((live) => live.dispatch({ type: 'tick' }))).ok;
  }

  /** Saves the room as it is, with nobody marked as dropped, and ends. */
  async stop(): Promise<void> {
    const reason = deny('serverRestarting').error;
    await this.enqueue(async (live) => {
      this.bots?.stop();
      const saved = await live.dispatch({ type: 'tick' });
      this.closeAll(reason);
      // Taps that came during that save have been shown too. After a failed one, we no longer know
      // what the storage holds, and must not write over it.
      if (saved.ok && this.journal.hasUnsaved) await live.dispatch({ type: 'tick' });
      this.end(reason);
      return saved;
    });
    this.end(reason);
  }

  end(reason: Refusal): void {
    if (this.endedFor) return;
    this.endedFor = reason;
    this.cancelAlarm?.();
    this.bots?.stop();
    this.onEnd();
    this.closeAll(reason);
    this.queue.stopPacing();
  }

  private closeAll(reason: Refusal): void {
    this.connections.taps.flush();
    for (const connection of this.connections.open) this.connections.close(connection, reason);
  }

  private async join(
    live: LiveRoom,
    connection: Connection,
    arrivals: Arrival[],
  ): Promise<Result<void>> {
    if (connection.state.name === 'closed' || connection.state.name === 'disconnected') return DONE;
    const tokenHashes = arrivals.map(({ tokenHash }) => tokenHash);
    const crowd = this.crowdFor(live.state.room, connection, arrivals);
    return live.dispatch(
      { type: 'join', arrivals, beside: personIdsOf(connection)[0], crowd },
      () => this.connections.assignPeople(connection, tokenHashes),
    );
  }

  private crowdFor(room: Room, { address }: Connection, arrivals: Arrival[]): string[] {
    const connections = [...this.connections.open];
    this.hostAddress =
      connections.find((connection) => hasHost(room, peopleOf(room, connection)))?.address ??
      this.hostAddress;
    return crowdFor(room, connections, this.hostAddress, { address, arrivals });
  }

  private disconnect(connection: Connection): void {
    // Its waiting jobs are dropped in these cases, or reconnecting could pile up jobs without end.
    const isAbandoned = connection.state.name === 'joining' || this.queue.size >= MAX_WAITING;
    if (isAbandoned) this.queue.discard(connection);
    if (!this.connections.remove(connection)) return this.afterJob();
    // One `drop` input covers everyone who is gone, so abandoned connections share one.
    const sender = isAbandoned ? this : connection;
    if (isAbandoned && this.queue.waitingFrom(sender) > 0) return;
    const drop: Job = (live) =>
      live.dispatch({ type: 'drop', connected: this.connections.heldTokenHashes() });
    void this.enqueue(drop, {
      sender,
      bill: connectionBill(this.live?.state.room, connection, 'return'),
    });
  }

  private resync(connection: Connection): void {
    // A room that waits to be reloaded sends everyone a snapshot once it is reloaded.
    if (this.live?.health !== 'ok' || connection.awaitsSnapshot) return;
    connection.awaitsSnapshot = true;
    const bill = connectionBill(this.live.state.room, connection, 'resync');
    const send: Job = async (live) => {
      this.connections.sendSnapshot(connection, live);
      return DONE;
    };
    void this.enqueue(send, { sender: connection, bill }).then(
      () => (connection.awaitsSnapshot = false),
    );
  }

  private async command(connection: Connection, command: Command): Promise<Reply> {
    const bill = commandBill(this.live?.state.room, connection, command);
    if (command.type === 'chat' && !this.pacing.takeChat(bill.payer)) return deny('chatTooFast');
    const secret = command.type === 'transfer' ? this.platform.randomHex(16) : '';
    const done = await this.request(connection, bill, async (live) => {
      const from = speakersOf(live.state.room, connection);
      if (from.length === 0) return deny('notYou');
      switch (command.type) {
        case 'addPerson': {
          const tokenHashes = membershipOf(connection)?.tokenHashes ?? [];
          if (tokenHashes.length >= LIMITS.visitorsPerConnection) return deny('rateLimited');
          if (tokenHashes.includes(hash(command.token))) return deny('notForThem');
          return this.join(live, connection, [arrivalOf(command)]);
        }
        case 'transfer': {
          const { personId } = command;
          return live.dispatch({ type: 'offerTransfer', from, personId, secretHash: hash(secret) });
        }
        default:
          return live.dispatch({ type: 'command', from, command });
      }
    });
    // A reply must come after every tap that was accepted before its command.
    this.connections.taps.flush();
    if (!done.ok) return done;
    return secret
      ? { ok: true, transfer: { secret, expiresInMs: LIMITS.transferMs } }
      : { ok: true };
  }

  /** A move that the game refuses is a fault of the computer player, and would only come again. */
  private async submitBotMove({ personId, ...move }: BotMove): Promise<void> {
    const from = [personId];
    const { room, play } = this.live?.state ?? {};
    const isFault = (refusal: Refusal): boolean => this.bots?.reportIfFault(refusal) ?? false;
    // A race goes on by its clock, so a refused tap is reported but needs no skip.
    if (room && GAMES[room.game].tempo === 'race') {
      const counter = (play?.acks[move.seat] ?? 0) + 1;
      return this.taps.apply(
        { ...move, sender: null, from: null, counter, value: Number(move.action) },
        isFault,
      );
    }
    await this.enqueue(async (live) => {
      const acted = await live.dispatch({
        type: 'command',
        from,
        command: { type: 'act', ...move },
      });
      return !acted.ok && isFault(acted.error)
        ? live.dispatch({ type: 'skipComputer', move })
        : acted;
    });
  }

  /** Work that a connection asks for. It is refused only for what its own payer has asked before. */
  private async request(connection: Connection, bill: Bill, job: Job): Promise<Result<unknown>> {
    const source = { sender: connection, bill };
    if (!isRefusable(bill)) return this.enqueue(job, source);
    const isCrowding =
      this.queue.size >= MAX_WAITING && this.queue.waitingFrom(connection) >= JOBS_ALWAYS_ALLOWED;
    if (isCrowding || this.pacing.isSpent(bill)) return deny('rateLimited');
    // The jobs ahead of it may use up what is left.
    return this.enqueue(
      async (live) => (this.pacing.isSpent(bill) ? deny('rateLimited') : job(live)),
      source,
    );
  }

  /** Jobs run one at a time, each on a room that is loaded and agrees with the storage. */
  private enqueue(job: Job, source?: JobSource): Promise<Result<unknown>> {
    return new Promise((resolve) => {
      const run = async (): Promise<void> => {
        const result = await this.attempt(job);
        this.pacing.charge(source?.bill ?? null, this.live?.state.room.people.length ?? 0);
        resolve(result);
      };
      if (source) this.queue.add(source, run);
      else this.queue.addOwn(run);
    });
  }

  private async attempt(job: Job): Promise<Result<unknown>> {
    try {
      const live = await this.ensureLoaded();
      return live.ok ? await job(live.value) : live;
    } catch (error) {
      this.fail(error);
      return deny('serverError');
    }
  }

  /** After an error nothing in memory can be trusted, so the next job reloads this room alone. */
  private fail(error: unknown): void {
    this.platform.onError(error, this.code);
    if (this.live?.health === 'ok') this.live.health = 'faulty';
    this.bots?.stop();
    this.setAlarm();
  }

  private async ensureLoaded(): Promise<Result<LiveRoom>> {
    if (this.live && isSlow(this.live.state.room)) await this.live.checkDowntime();
    if (this.endedFor) return { ok: false, error: this.endedFor };
    if (this.live?.health === 'ok') return ok(this.live);
    if (this.live?.health === 'faulty') await this.live.savePendingTaps();
    const loaded = await LiveRoom.load(this.platform, this.journal, this.connections);
    if (!loaded.ok) {
      if (!this.live || loaded.error.code !== 'storeUnavailable') this.end(loaded.error);
      return loaded;
    }
    const live = (this.live = loaded.value);
    this.bots?.stop();
    this.bots = new Bots(this.platform, live, {
      submit: (move) => this.submitBotMove(move),
      fail: (error) => this.fail(error),
    });
    return loaded;
  }

  private afterJob(): void {
    const { live } = this;
    if (this.endedFor) return;
    if (live?.health === 'lost') return this.end(deny('serverRestarting').error);
    const isIdle = this.queue.size === 0;
    const playsOn = live && (isRacing(live.state.room) || awaitsComputer(live.state));
    if (isIdle && this.connections.open.size === 0 && !playsOn) {
      return this.end(deny('serverRestarting').error);
    }
    this.bots?.sync();
    this.setAlarm();
  }

  private setAlarm(): void {
    const { live } = this;
    this.cancelAlarm?.();
    if (live && !this.endedFor)
      this.cancelAlarm = this.platform.clock.after(this.msUntilDue(live), () => this.wake());
  }

  private msUntilDue({ state, health }: LiveRoom): number {
    if (health !== 'ok') return RETRY_MS;
    const saveAt = this.journal.nextSaveAt(isRacing(state.room));
    const dueAt = Math.min(saveAt, wakeAt(state, this.platform.graceMs));
    return Math.max(0, dueAt - this.platform.clock.now());
  }

  /** Does what is due, also after a gap in the clock. */
  wake(): void {
    void this.enqueue(async (live) =>
      live.hasMissedAGap() || this.msUntilDue(live) === 0 ? live.dispatch({ type: 'tick' }) : DONE,
    );
  }
}
