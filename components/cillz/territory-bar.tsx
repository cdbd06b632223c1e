import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { CELL_COUNT } from '@/lib/game/cillz/board';
import { colourOf } from '@/lib/protocol/colours';
import { useRoom } from '@/store/context';
import { scores } from '@/store/selectors';

/** Each seat's share of the board. The list of players says the same in numbers. */
export function TerritoryBar(): ReactNode {
  const counts = useRoom(useShallow(scores));
  return (
    <div
      aria-hidden="true"
      className="flex h-2.5 overflow-hidden rounded-full bg-cell contain-strict"
    >
      {counts.map((count, seat) => (
        <div
          key={seat}
          data-tint={colourOf(seat)}
          className={`bg-seat ${count > 0 ? 'border-e border-page' : ''}`}
          style={{ width: `${(100 * count) / CELL_COUNT}%` }}
        />
      ))}
    </div>
  );
}
