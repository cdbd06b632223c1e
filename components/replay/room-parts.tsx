import type { ReactNode } from 'react';
import { useOutcome } from '@/components/room/result';

// What a replay borrows from the room. Load it with `import()`: imported up front, it would pull
// the replay's styles into the bundle of every room.

export { Players } from '@/components/room/players';

export function Outcome(): ReactNode {
  return <strong data-result>{useOutcome()}</strong>;
}
