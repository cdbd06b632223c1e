import { useEffect, useState, type ReactNode } from 'react';
import { CELL_COUNT } from '@/lib/game/cillz/board';
import { colourOf } from '@/lib/protocol/colours';
import { useRoomStore } from '@/store/context';
import { scores } from '@/store/selectors';

/** A paint moves the bar by a pixel or two, which is not worth drawing in every frame. */
const SAMPLE_MS = 100;

function useSampledScores(): number[] {
  const store = useRoomStore();
  const [counts, setCounts] = useState(() => scores(store.getState()));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function sampleSoon(): void {
      timer ??= setTimeout(() => {
        timer = undefined;
        setCounts(scores(store.getState()));
      }, SAMPLE_MS);
    }
    sampleSoon();
    const unsubscribe = store.subscribe(sampleSoon);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store]);
  return counts;
}

/** Each seat's share of the board. The list of players says the same in numbers. */
export function TerritoryBar(): ReactNode {
  const counts = useSampledScores();
  const percentBefore = (seat: number): number =>
    (100 * counts.slice(0, seat).reduce((sum, count) => sum + count, 0)) / CELL_COUNT;
  // One gradient, because boxes of changing width would need a layout for every paint.
  const stops = counts.map(
    (_, seat) => `var(--${colourOf(seat)}) ${percentBefore(seat)}% ${percentBefore(seat + 1)}%`,
  );
  return (
    <div
      aria-hidden="true"
      className="h-2.5 rounded-full bg-cell forced-color-adjust-none rtl:-scale-x-100"
      style={{
        backgroundImage: `linear-gradient(to right, ${[...stops, 'transparent 0'].join()})`,
      }}
    />
  );
}
