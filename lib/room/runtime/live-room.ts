import type { Rules } from '@/lib/game/contract';
import { GAMES } from '@/lib/game/registry';
import { ok, type Result } from '@/lib/game/result';
import { deny } from '@/lib/protocol/errors';
import { refusalIfMissing } from '@/lib/protocol/missing-data';
import type { LogEntry } from '@/lib/protocol/replay';
import type { Connections, CurrentRoom } from './connections';
import { DONE, type Environment } from '../reducer/change';
import {
  gapsBetween,
  gapsOf,
  LONG_STOP_MS,
  nowAsOf,
  readLostTime,
  withoutFuture,
  withoutGap,
} from './lost-time';
import type { Gaps, Platform } from './platform';
import type { Journal, Restored } from './journal';
import { tap } from '../reducer/moves';
import {
  pauseForStorage,
  reduce,
  wakeAt,
  type RoomInput,
  type Transition,
} from '../reducer/reduce';
import { gameWakeAt } from '../reducer/round';
import { isSlow } from '../reducer/slow/queries';
import type { RoomState } from '../reducer/state';
import type { RelayedTap } from './tap-relay';
import { loadData } from './think';
import { hasNewReplay, withoutReplay } from './without-replay';

/**
 * `stale`: a commit failed or may have, so memory and storage may differ until the room is reloaded.
 * `faulty`: code threw, so memory may be half changed until the room is reloaded.
 * `lost`: the room has another owner, or is saved and must be joined anew.
 */
export type RoomHealth = 'ok' | 'stale' | 'faulty' | 'lost';

/**
 * A room in memory. It commits each change before it sends it, except taps, which it sends first.
 */
export class LiveRoom implements CurrentRoom {
  state: RoomState;
  rules: Rules;
  health: RoomHealth = 'ok';
  private isSavingRound = false;
  private maskRudeWords: Environment['maskRudeWords'];

  private constructor(
    private readonly platform: Platform,
    private readonly journal: Journal,
    private readonly connections: Connections,
    { state, rules }: Restored,
    /** The clock's gaps that the state allows for. */
    private gaps: Gaps,
  ) {
    this.state = state;
    this.rules = rules;
  }

  /** Takes the room from the storage, and sends everyone who is connected a snapshot. */
  static async load(
    platform: Platform,
    journal: Journal,
    connections: Connections,
  ): Promise<Result<LiveRoom>> {
    const report = (error: unknown): void => platform.onError(error, journal.code);
    const wasOwned = journal.epoch !== undefined;
    const lost = await readLostTime(platform).catch(report);
    if (!lost) return deny('storeUnavailable');
    const stored = await journal.take(platform.clock.now()).catch(report);
    if (stored === undefined) return deny('storeUnavailable');
    if (!stored) return deny(wasOwned ? 'serverRestarting' : 'roomNotFound');
    const restored = await journal.restore(stored).catch(report);
    if (!restored) return deny('roomUnreadable');

    const { gaps, downtimeMs } = lost;
    const live = new LiveRoom(platform, journal, connections, restored, gaps);
    const connected = connections.heldTokenHashes();
    const downMs = downtimeMs - (stored.downtimeMs ?? downtimeMs);
    journal.downtimeMs = downtimeMs;
    const now = nowAsOf(platform, gaps);
    const restoring = { type: 'restored', savedAt: stored.savedAt, connected, downMs } as const;
    const [start, input] = withoutFuture(live.state, restoring, now);
    const resumed = await live.apply(input, now, null, start);
    if (!resumed.ok) return resumed;
    connections.publish(live);
    return ok(live);
  }

  get log(): readonly LogEntry[] {
    return this.journal.log;
  }

  /** If the server has been down since the room was loaded, loading it again gives that back. */
  async checkDowntime(): Promise<void> {
    const downtimeMs = await this.platform.downtimeMs?.().catch(() => Infinity);
    if ((downtimeMs ?? 0) !== this.journal.downtimeMs && this.health === 'ok')
      this.health = 'stale';
  }

  /** Fires overdue timers, and then works out, commits and publishes an input. One at a time. */
  async dispatch(input: RoomInput, onCommitted?: () => void): Promise<Result<void>> {
    const isAction = input.type === 'command' && input.command.type === 'act';
    const data = isAction ? await this.loadData() : ok(null);
    if (!data.ok) return data;
    const isToMask = input.type === 'command' && input.command.type === 'setMasking';
    if (!this.maskRudeWords && (isToMask || this.state.room.masksRudeWords)) {
      this.maskRudeWords = await this.platform.loadMasking?.();
    }
    while (this.hasMissedAGap()) {
      const closed = await this.closeGap();
      if (!closed.ok) return closed;
    }
    const now = nowAsOf(this.platform, this.gaps);
    if (input.type !== 'tick' && wakeAt(this.state, this.platform.graceMs) <= now) {
      const ticked = await this.dispatch({ type: 'tick' });
      if (!ticked.ok) return ticked;
    }
    const before = this.state;
    const applied = await this.apply(input, now, data.value);
    if (applied.ok) {
      onCommitted?.();
      const hasChanged = this.state.room !== before.room || applied.value.length > 0;
      if (hasChanged || onCommitted) this.connections.publish(this, before, applied.value);
      else this.connections.taps.sendEchoes();
    } else if (this.health === 'stale') this.showStoragePause(this.state, before);
    return applied.ok ? DONE : applied;
  }

  /** Whether a tap has to wait for a change to the round itself. Chat and joins hold up nothing. */
  isRoundChanging(now: number): boolean {
    return this.isSavingRound || gameWakeAt(this.state) <= now || this.hasMissedAGap();
  }

  hasMissedAGap(): boolean {
    return gapsOf(this.platform) !== this.gaps;
  }

  tap(sent: RelayedTap, now: number): Result<unknown> {
    const tapped = tap(this.state, sent, this.rules, now);
    if (!tapped.ok) return tapped;
    this.state = { room: this.state.room, play: tapped.value.play };
    this.journal.log.push(tapped.value.entry);
    this.connections.taps.add(sent);
    return tapped;
  }

  /** Taps have been shown before they are saved, so they should outlive a reload. */
  async savePendingTaps(): Promise<void> {
    const { state } = this;
    if (this.journal.hasUnsaved)
      await this.commit(state, { state, logged: [] }, this.rules, this.platform.clock.now());
  }

  /**
   * Gives back the time of the clock's latest gaps. After a long stop the connections only look
   * open, so the round is paused as for a restart, and goes on when somebody is back.
   */
  private async closeGap(): Promise<Result<unknown>> {
    const { platform, journal } = this;
    const isSlowGame = isSlow(this.state.room);
    const { gaps, downtimeMs } = isSlowGame
      ? await readLostTime(platform)
      : { gaps: gapsOf(platform), downtimeMs: journal.downtimeMs };
    const gap = gapsBetween(this.gaps, gaps);
    const start = withoutGap(this.state, gap, downtimeMs - journal.downtimeMs);
    const isLong = gap.stoppedMs >= LONG_STOP_MS && !isSlowGame;
    const now = nowAsOf(platform, gaps);
    this.gaps = gaps;
    journal.downtimeMs = downtimeMs;
    if (start === this.state && !isLong) return DONE;

    const input: RoomInput = isLong
      ? { type: 'restored', savedAt: now, connected: [] }
      : { type: 'tick' };
    const applied = await this.apply(input, now, null, start);
    if (!applied.ok) {
      if (this.health === 'stale') this.showStoragePause(start);
      return applied;
    }
    if (isLong) {
      this.health = 'lost';
      return deny('serverRestarting');
    }
    this.connections.publish(this);
    return DONE;
  }

  /** This pause is the only change that is shown without being saved. */
  private showStoragePause(state: RoomState, before?: RoomState): void {
    this.state = pauseForStorage(state, this.environment(nowAsOf(this.platform, this.gaps)));
    this.connections.publish(this, before);
  }

  private environment(now: number, data?: unknown): Environment {
    const { graceMs, randomHex } = this.platform;
    const { rules, maskRudeWords } = this;
    return { now, graceMs, randomHex, rules, data, maskRudeWords };
  }

  /** Resolves to what the game was given. `start` is the state with its times moved. */
  private async apply(
    input: RoomInput,
    now: number,
    data?: unknown,
    start = this.state,
  ): Promise<Result<LogEntry[]>> {
    const before = this.state;
    // Most ticks are only for saving, and have nothing to work out.
    const isIdle = input.type === 'tick' && wakeAt(start, this.platform.graceMs) > now;
    const reduced = isIdle
      ? ok({ state: start, logged: [] })
      : reduce(start, input, this.environment(now, data));
    if (!reduced.ok) return reduced;
    const { room, play } = reduced.value.state;
    // A tick is also how pending taps and the heartbeat are saved.
    if (room === before.room && play === before.play && input.type !== 'tick') return ok([]);

    this.isSavingRound =
      play !== before.play || room.phase !== before.room.phase || start !== before;
    try {
      const rules =
        room.game === before.room.game ? this.rules : await GAMES[room.game].loadRules();
      const losesReplay =
        hasNewReplay(before.room, room) &&
        (await this.platform.mayStoreReplay?.(room.code)) === false;
      const next = losesReplay ? withoutReplay(reduced.value) : reduced.value;
      const committed = await this.commit(before, next, rules, now);
      if (!committed.ok) return committed;
      this.rules = rules;
      // Taps may have moved the play on while a change that left it alone was being saved.
      this.state = { room: next.state.room, play: play === before.play ? this.state.play : play };
      return ok(reduced.value.logged);
    } finally {
      this.isSavingRound = false;
    }
  }

  private async commit(
    before: RoomState,
    next: Transition,
    rules: Rules,
    now: number,
  ): Promise<Result<void>> {
    try {
      const inUse = this.connections.open.size > 0;
      if (await this.journal.commit(before, next, rules, now, inUse)) return DONE;
      this.health = 'lost';
      return deny('serverRestarting');
    } catch (error) {
      this.platform.onError(error, this.journal.code);
      this.health = 'stale';
      return deny('storeUnavailable');
    }
  }

  private loadData(): Promise<Result<unknown>> {
    const { options, code } = this.state.room;
    return loadData(this.rules, options, this.platform.readData).then(ok, (error: unknown) => {
      this.platform.onError(error, code);
      return refusalIfMissing(error) ?? deny('dataUnavailable');
    });
  }
}
