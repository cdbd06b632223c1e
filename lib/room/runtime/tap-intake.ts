import type { Seat } from '@/lib/game/contract';
import type { Refusal, Result } from '@/lib/game/result';
import { deny } from '@/lib/protocol/errors';
import { decodeTaps, TAP_RADIX } from '@/lib/protocol/taps';
import { DONE } from '../reducer/change';
import { holdsSeat } from '../reducer/queries';
import { gameWakeAt } from '../reducer/round';
import { personIdsOf, type Connection } from './connection';
import type { LiveRoom } from './live-room';
import type { Clock } from './platform';
import type { RelayedTap } from './tap-relay';

/** Bounds the memory of a room that is flooded, or whose storage hangs. */
const MAX_WAITING_TAPS = 1000;

/** What taps need of the room's runner. */
interface TappedRoom {
  /** Null before the room is loaded, and after it has ended. */
  live(): LiveRoom | null;
  enqueue(job: (live: LiveRoom) => Promise<Result<unknown>>): Promise<Result<unknown>>;
  onTimerChanged(): void;
  fail(error: unknown): void;
}

/** Applies a room's taps at once, ahead of its queue, unless its round is changing. */
export class TapIntake {
  private waitingCount = 0;

  constructor(
    private readonly clock: Clock,
    private readonly room: TappedRoom,
  ) {}

  receive(sender: Connection, text: unknown): void {
    const { peer } = sender;
    const batch = decodeTaps(text);
    if (!batch) return peer.refused({ error: deny('badMessage').error });
    const round = batch.head;
    const from = personIdsOf(sender);
    for (const { seat: written, counter, value } of batch.taps) {
      const seat = this.seatMeantBy(written, from);
      this.apply({ round, sender, from, seat, counter, value }, (error) =>
        peer.refused({ error, tap: { round, seat, counter } }),
      );
    }
  }

  apply(sent: RelayedTap, onRefused: (error: Refusal) => void): void {
    const live = this.room.live();
    if (!live) return onRefused(deny('notPlaying').error);
    const now = this.clock.now();
    const mustWait = this.waitingCount > 0 || live.isRoundChanging(now);
    // A watcher's tap is refused at once, or watchers could fill the queue that players need.
    if (mustWait && (!sent.from || holdsSeat(live.state.room, sent.from, sent.seat)))
      return this.hold(sent, onRefused);
    try {
      const timerBefore = gameWakeAt(live.state);
      const tapped = live.tap(sent, now);
      if (!tapped.ok) onRefused(tapped.error);
      else if (gameWakeAt(live.state) !== timerBefore) this.room.onTimerChanged();
    } catch (error) {
      this.room.fail(error);
      onRefused(deny('serverError').error);
    }
  }

  /** Clients from before there were teams write a seat in decimal, which matters from seat 10 on. */
  private seatMeantBy(written: Seat, from: readonly string[]): Seat {
    const room = this.room.live()?.state.room;
    if (written < TAP_RADIX || !room || holdsSeat(room, from, written)) return written;
    const asDecimal = Number(written.toString(TAP_RADIX));
    return holdsSeat(room, from, asDecimal) ? asDecimal : written;
  }

  private hold(sent: RelayedTap, onRefused: (error: Refusal) => void): void {
    if (this.waitingCount >= MAX_WAITING_TAPS) return onRefused(deny('rateLimited').error);
    this.waitingCount++;
    void this.room
      .enqueue(async (live) => {
        const now = this.clock.now();
        const ticked = live.isRoundChanging(now) ? await live.dispatch({ type: 'tick' }) : DONE;
        return ticked.ok ? live.tap(sent, now) : ticked;
      })
      .then((tapped) => {
        this.waitingCount--;
        if (!tapped.ok) onRefused(tapped.error);
      });
  }
}
