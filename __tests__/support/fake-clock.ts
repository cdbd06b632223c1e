import { setImmediate } from 'node:timers/promises';

/** Lets every promise that is not waiting for real time run to its end. */
export const settled = () => setImmediate();

export class FakeClock {
  time = Date.UTC(2030, 0, 1);
  timers = new Set<{ at: number; run: () => void }>();

  now() {
    return this.time;
  }

  after(ms: number, run: () => void) {
    const timer = { at: this.time + ms, run };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Moves time on, firing each timer at its own moment. */
  async advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      await settled();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.at);
      next.run();
    }
    this.time = end;
  }
}
