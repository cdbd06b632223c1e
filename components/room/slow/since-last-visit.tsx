import { History, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { useRoom, useRoomStore } from '@/store/context';
import { useRoomView, useScreen } from '../hooks';

/** One for each opponent at a full table. More would take too much from the board. */
const MOVES_LISTED = 3;

function MissedMoves({ from }: { from: number }): ReactNode {
  const t = useTranslations();
  const Move = useScreen()?.Move;
  const [missed] = useState(useRoomStore().getState().moves.slice(from));
  const isLatest = useRoom(({ moves }) => moves.length === from + missed.length);
  const [isDismissed, setDismissed] = useState(false);
  if (!Move || missed.length === 0 || !isLatest || isDismissed) return null;
  const count = Math.max(0, missed.length - MOVES_LISTED);
  // On a small phone on its side it lies over the players, as it would push the buttons off the screen.
  return (
    <section
      aria-label={t('slow.sinceLastVisit')}
      className="mx-2 mt-1 flex items-center gap-2.5 rounded-xl bg-card ps-3 text-sm ring-1 ring-line not-tall:not-desk:text-xs forced-colors:border tall:max-h-26 tall:min-h-fit tall:grow-99 sideways:@max-[24rem]:absolute sideways:@max-[24rem]:inset-x-0 sideways:@max-[24rem]:top-0 sideways:@max-[24rem]:z-10 sideways:@max-[24rem]:m-0 sideways:@max-[24rem]:min-h-full desk:mx-0 desk:mt-3"
    >
      <History size={18} className="shrink-0 text-accent-text @max-[19rem]:hidden" />
      <div className="min-w-0 grow py-1 leading-tight wrap-anywhere">
        <h2 className="text-xs font-semibold text-muted">{t('slow.sinceLastVisit')}</h2>
        {count > 0 && <p className="text-xs text-muted">{t('slow.earlierMoves', { count })}</p>}
        <ol>
          {missed.slice(count).map((event, index) => (
            <li key={index} className="not-tall:not-desk:truncate">
              <Move event={event} />
            </li>
          ))}
        </ol>
      </div>
      <Button
        variant="quiet"
        size="icon"
        aria-label={t('ui.close')}
        onClick={() => setDismissed(true)}
      >
        <X size={18} />
      </Button>
    </section>
  );
}

/** The moves that were made while this person was away. It stays until the next move. */
export function SinceLastVisit(): ReactNode {
  const { round } = useRoomView();
  const seen = useRoom((state) => state.seen);
  const count = useRoom(({ moves }) => moves.length);
  // A short loss of the connection brings a snapshot with nothing new, which must not end the list.
  const [visit, setVisit] = useState({ seen, key: 0, from: seen?.moves ?? count });
  if (seen !== visit.seen) {
    const hasNews = seen && seen.moves < count;
    setVisit(hasNews ? { seen, key: visit.key + 1, from: seen.moves } : { ...visit, seen });
  }
  return seen?.round === round?.number && <MissedMoves key={visit.key} from={visit.from} />;
}
