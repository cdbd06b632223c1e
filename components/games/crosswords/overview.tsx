import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { SeatBadge } from '@/components/ui/seat';
import { isTurn, type TurnEvent } from '@/lib/game/crosswords/events';
import { RACK_SIZE, TILE_SETS } from '@/lib/game/crosswords/tiles';
import type { CrosswordsEvent, CrosswordsView } from '@/lib/game/crosswords/types';
import { useRoom } from '@/store/context';
import { viewOf } from '@/store/selectors';
import { Move } from './move';

/** As many as the tallest phone has room for. Those that do not fit are left out whole. */
const TURNS_LISTED = 6;

/** A ring that empties with the bag. */
function Bag({ view }: { view: CrosswordsView }): ReactNode {
  const t = useTranslations('crosswords.overview');
  const format = useFormatter();
  const atFirst = TILE_SETS[view.options.language].tiles.length - RACK_SIZE * view.seats.length;
  return (
    <div className="relative grid size-[min(5.5rem,100cqh-0.75rem)] shrink-0 place-content-center text-center">
      <svg viewBox="0 0 40 40" strokeWidth={3} className="absolute size-full -rotate-90 fill-none">
        <circle cx={20} cy={20} r={18.5} className="stroke-raised" />
        <circle
          cx={20}
          cy={20}
          r={18.5}
          pathLength={atFirst}
          strokeDasharray={`${view.bagCount} ${atFirst}`}
          className="stroke-tile transition-[stroke-dasharray] duration-500 light:stroke-[#c4a35c]"
        />
      </svg>
      <b className="text-[min(1.75rem,32cqh)] leading-none font-black">
        {format.number(view.bagCount)}
      </b>
      <span className="text-[0.6875rem] leading-tight text-muted [@container(height<5rem)]:hidden">
        {t('bag')}
      </span>
    </div>
  );
}

function Turn({ event }: { event: TurnEvent }): ReactNode {
  const format = useFormatter();
  if (event.type !== 'played') {
    return (
      <span className="truncate text-sm text-muted">
        <Move event={event} />
      </span>
    );
  }
  return (
    <>
      <span dir="ltr" translate="no" className="flex min-w-0 gap-px forced-color-adjust-none">
        {[...(event.words[0]?.word ?? '')].map((letter, index) => (
          <b
            key={index}
            className="grid h-5.5 w-5 min-w-0 place-content-center rounded-sm bg-tile text-[0.8125rem] font-semibold text-ink shadow-[inset_0_-2px_0_#c4a35c]"
          >
            {letter}
          </b>
        ))}
      </span>
      <b className={`ms-auto font-extrabold ${event.bonus > 0 ? 'text-accent-text' : ''}`}>
        <bdi dir="ltr">+{format.number(event.score)}</bdi>
      </b>
    </>
  );
}

/** What is left in the bag, and the latest turns, newest first. */
export function Overview(): ReactNode {
  const t = useTranslations('crosswords.notebook');
  const view = useRoom(viewOf<CrosswordsView>);
  const turns = useRoom(({ moves }) => moves as CrosswordsEvent[]).filter(isTurn);
  const latest = [...turns.entries()].slice(-TURNS_LISTED).reverse();
  if (!view) return null;
  return (
    <div className="flex size-full items-center gap-3 px-3 desk:flex-col">
      <Bag view={view} />
      {turns.length === 0 ? (
        <p className="grow text-center text-sm text-muted">{t('noMoves')}</p>
      ) : (
        <div className="flex h-[calc(100%-0.5rem)] min-w-0 grow flex-col flex-wrap justify-center gap-x-4 overflow-clip desk:h-auto desk:max-h-[calc(100cqh-8rem)] desk:w-full desk:justify-start">
          {latest.map(([number, event]) => (
            <p key={number} className="flex h-6.5 w-full items-center gap-2 first:animate-rise">
              <SeatBadge seat={event.seat} className="size-5" />
              <Turn event={event} />
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
