import confetti from 'canvas-confetti';
import type { Seat } from '@/lib/game/contract';
import { colourOf } from '@/lib/protocol/colours';

// The library's own instance starts a worker from a blob, which the security policy forbids.
const cannon = confetti.create(undefined, { resize: true, disableForReducedMotion: true });

/** The library counts frames, so on a slow device the confetti would fall into the next round. */
const LONGEST_MS = 4500;

/** From both lower corners, in the winners' colours and gold. */
export function throwConfetti(seats: Seat[]): void {
  if (document.hidden) return;
  const theme = getComputedStyle(document.documentElement);
  const colors = [...seats.map(colourOf), 'accent', 'white'].map((token) =>
    theme.getPropertyValue(`--${token}`),
  );
  const burst = { colors, particleCount: 80, spread: 70, startVelocity: 60, ticks: 240 };
  void cannon({ ...burst, angle: 65, origin: { x: 0, y: 0.85 } });
  void cannon({ ...burst, angle: 115, origin: { x: 1, y: 0.85 } });
  setTimeout(cannon.reset, LONGEST_MS);
}
