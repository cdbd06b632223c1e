import { performance } from 'node:perf_hooks';
import type { Clock } from '@/lib/room/runtime/platform';

/** With the network and the page on top, a paint still arrives within a tenth of a second. */
export const MAX_WAIT_MS = 40;
const FIRST_WAIT_MS = 15;
const SAMPLE_MS = 100;
/** Shares of the event loop's time. Between the two, the wait stays as it is. */
const BUSY = 0.8;
const CALM = 0.55;
/** Timers this late show a process that is short of CPU, however idle its loop looks. */
const LATE_MS = 4;
const LATE_PER_SAMPLE = 3;
/** With fewer sends than this, something else fills the loop, and waiting would only delay taps. */
const FEWEST_SENDS_PER_SAMPLE = 30;

interface Waiting {
  since: number;
  send(): void;
}

/** Returns a gauge of how busy the event loop has been since it was last read, from 0 to 1. */
function eventLoopGauge(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const now = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(now, last);
    last = now;
    return utilization;
  };
}

/**
 * Sends taps at once while the event loop has room. As it fills, each room's taps wait a little and
 * go out together: most of a tap's cost is the write to each socket, and a batch shares that.
 */
export class TapPacer {
  waitMs = 0;
  private sampledAt: number;
  /** When the timer could first run. */
  private timerDueAt = 0;
  private wasBusy = false;
  private lateCount = 0;
  private sendCount = 0;
  /** Oldest first. */
  private waiting: Waiting[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly readLoad = eventLoopGauge(),
  ) {
    this.sampledAt = clock.now();
  }

  readonly pace = (send: () => void): void => {
    const now = this.clock.now();
    if (now - this.sampledAt >= SAMPLE_MS) this.adapt(now);
    this.sendCount++;
    if (this.waitMs === 0) send();
    else if (this.waiting.push({ since: now, send }) === 1) this.setTimer(now, this.waitMs);
  };

  /**
   * The wait rises quickly, as a backlog delays everyone, and falls slowly, so that it does not
   * swing.
   */
  private adapt(now: number): void {
    const load = this.readLoad();
    const samples = Math.floor((now - this.sampledAt) / SAMPLE_MS);
    this.sampledAt = now;
    const isStarved = this.lateCount >= LATE_PER_SAMPLE * samples;
    const hasManyTaps = this.sendCount >= FEWEST_SENDS_PER_SAMPLE * samples;
    const isBusy = hasManyTaps && (load > BUSY || isStarved);
    if (isBusy) {
      // A lone stall is over by the time it is noticed, and waiting would only add to its delay.
      const firstWaitMs = this.wasBusy ? FIRST_WAIT_MS : 0;
      this.waitMs = Math.min(MAX_WAIT_MS, this.waitMs * 2 || firstWaitMs);
    } else if (load < CALM || !hasManyTaps) this.waitMs = Math.floor(this.waitMs * 0.75 ** samples);
    this.wasBusy = isBusy;
    this.lateCount = 0;
    this.sendCount = 0;
  }

  private setTimer(now: number, ms: number): void {
    this.timerDueAt = now + ms;
    this.clock.after(ms, this.sendDue);
  }

  private readonly sendDue = (): void => {
    const now = this.clock.now();
    if (now - this.timerDueAt >= LATE_MS) this.lateCount++;
    const cutOff = now - this.waitMs;
    const firstEarly = this.waiting.findIndex(({ since }) => since > cutOff);
    const due = this.waiting.splice(0, firstEarly < 0 ? Infinity : firstEarly);
    const [next] = this.waiting;
    if (next) this.setTimer(now, next.since - cutOff);
    for (const { send } of due) send();
    // If the time that a batch takes counted as lateness, batching would keep itself going.
    this.timerDueAt = Math.max(this.timerDueAt, this.clock.now());
  };
}
