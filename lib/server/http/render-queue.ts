import { setImmediate } from 'node:timers/promises';
import { within } from '../within';

/** A render that takes longer is waiting for something, such as a slow reader, and makes way. */
const TURN_MS = 50;

/**
 * Pages are drawn on the thread that serves rooms. Drawn all at once, a burst of them would keep
 * every tap waiting until the last; taking turns, they let the sockets be read in between.
 */
export class RenderQueue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly limit: number) {}

  get isFull(): boolean {
    return this.waiting >= this.limit;
  }

  run(render: () => Promise<void>): Promise<void> {
    this.waiting++;
    const turn = this.last.then(() => setImmediate());
    const rendered = turn.then(() => {
      this.waiting--;
      return render();
    });
    // Whoever asked hears of a failure. The queue only needs to go on.
    this.last = turn.then(() => within(TURN_MS, rendered)).catch(() => undefined);
    return rendered;
  }
}
