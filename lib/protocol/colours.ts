import type { Seat } from '@/lib/game/contract';

export const COLOURS = [
  'red',
  'blue',
  'green',
  'purple',
  'orange',
  'pink',
  'yellow',
  'white',
] as const;

export type Colour = (typeof COLOURS)[number];

export function colourOf(seat: Seat): Colour {
  return COLOURS[seat] ?? 'white';
}
