import type { Seat } from '@/lib/game/contract';

/**
 * Taps travel as short strings of base-36 numbers: `HEAD,seat,counter,value`, where the last three
 * repeat for each tap in a batch. The head is the round on the way in, and on the way out the `seq`
 * of the last tap: each takes a number.
 */
export interface Tap {
  seat: Seat;
  /** Rises with each tap of a seat in a round. It acknowledges the tap, and drops repeats. */
  counter: number;
  value: number;
}

export interface TapBatch {
  head: number;
  taps: Tap[];
}

const RADIX = 36;
const SHAPE = /^[0-9a-z]{1,8}(?:(?:,[0-9a-z]{1,6}){3})+$/;

export function encodeTaps(head: number, taps: readonly Tap[]): string {
  let text = head.toString(RADIX);
  for (const { seat, counter, value } of taps) {
    text += `,${seat},${counter.toString(RADIX)},${value.toString(RADIX)}`;
  }
  return text;
}

export function decodeTaps(text: unknown): TapBatch | null {
  if (typeof text !== 'string' || !SHAPE.test(text)) return null;
  const fields = text.split(',');
  const numberAt = (index: number): number => parseInt(fields[index] ?? '', RADIX);
  const taps: Tap[] = [];
  for (let at = 1; at < fields.length; at += 3) {
    taps.push({ seat: numberAt(at), counter: numberAt(at + 1), value: numberAt(at + 2) });
  }
  return { head: numberAt(0), taps };
}
