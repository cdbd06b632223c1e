import { Flag } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SeatBadge } from '@/components/ui/seat';
import type { SnakesView } from '@/lib/game/snakes/types';
import { colourOf } from '@/lib/protocol/colours';
import { useRoom } from '@/store/context';
import { viewOf } from '@/store/selectors';

/** More players stand in two columns. */
const LANES_IN_COLUMN = 4;

/** The race as straight lanes, since a winding board does not show who is ahead. */
export function Overview(): ReactNode {
  const t = useTranslations('snakes.overview');
  const view = useRoom(viewOf<SnakesView>);
  if (!view) return null;
  const { playing, positions, cells } = view;
  const isCrowded = playing.length > LANES_IN_COLUMN;
  const rows = isCrowded ? Math.ceil(playing.length / 2) : playing.length;
  const size = { '--token': `min(1.75rem, (100cqh - 0.75rem) / ${rows} - 2px)` } as CSSProperties;

  return (
    <div
      style={size}
      className={`grid size-full content-evenly gap-x-4 px-3 py-1 desk:gap-y-2 desk:py-0 ${isCrowded ? 'grid-cols-2' : ''}`}
    >
      {playing.map((seat) => {
        const position = positions[seat] ?? 0;
        return (
          <div
            key={seat}
            data-tint={colourOf(seat)}
            className="flex h-(--token) items-center gap-1"
          >
            <div className="mx-[calc(var(--token)/2)] h-2 grow rounded-full bg-raised forced-color-adjust-none">
              <div
                style={{ width: `${(100 * position) / cells}%` }}
                className="relative flex h-full items-center rounded-full bg-seat/60 transition-[width] duration-500"
              >
                <SeatBadge
                  seat={seat}
                  className="absolute -end-[calc(var(--token)/2)] size-(--token)"
                />
              </div>
            </div>
            <Flag size={14} className="shrink-0 fill-current text-muted rtl:-scale-x-100" />
            {!isCrowded && (
              <span className="w-17 text-end text-sm leading-none font-semibold whitespace-nowrap">
                {t('toGo', { count: cells - position })}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
