import { WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { onDemand } from '@/components/ui/on-demand';
import { Remounted } from '@/components/ui/remounted';
import { GAMES } from '@/lib/game/registry';
import { useSentence } from '@/lib/i18n/use-words';
import { isRacing } from '@/lib/room/reducer/queries';
import { isSlow } from '@/lib/room/reducer/slow/queries';
import { useRoom } from '@/store/context';
import { isBetweenRounds } from '../selectors';
import { useRoomView, useScreen, useRoomPage } from '../hooks';
import { useOutcome } from '../stage/result';
import { SeriesCall } from '../series';
import { Situation } from './situation';

const inRound = (): Promise<typeof import('./in-round')> => import('./in-round');
const RaceCall = onDemand(async () => (await inRound()).RaceCall);
const StatusAction = onDemand(async () => (await inRound()).StatusAction);
const SlowSituation = onDemand(async () => (await import('../slow/slow-situation')).SlowSituation);
const HintBubble = onDemand(
  async () => (await import('@/components/game-kit/hints/bubble')).HintBubble,
);

const TOAST_MS = 5000;
const MOVES_ANNOUNCED = 4;
const FLOATING =
  'fixed inset-x-3 z-50 mx-auto w-fit max-w-[calc(100vw-1.5rem)] animate-pop rounded-2xl px-4 py-2 text-center text-base font-semibold shadow-xl forced-colors:border pointer-events-none';

function Toast(): ReactNode {
  const sentence = useSentence();
  const refusal = useRoom((state) => state.refusal);
  const dismiss = useRoom((state) => state.dismissRefusal);
  // In a race taps can be refused many times a second, so the same refusal is announced only once.
  const isRace = isRacing(useRoomView());

  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(dismiss, TOAST_MS);
    return () => clearTimeout(timer);
  }, [refusal, dismiss]);

  if (!refusal) return null;
  return (
    <Remounted of={isRace ? refusal.code : refusal}>
      <p className={`${FLOATING} top-12 bg-text text-page`}>{sentence(refusal)}</p>
    </Remounted>
  );
}

/** The moves made since the last snapshot, for screen readers. */
function NewMoves(): ReactNode {
  const Move = useScreen()?.Move;
  const moves = useRoom((state) => state.moves);
  const [known] = useState(moves.length);
  const first = Math.max(known, moves.length - MOVES_ANNOUNCED);
  if (!Move) return null;
  return moves.slice(first).map((event, index) => (
    <div key={first + index}>
      <Move event={event} />
    </div>
  ));
}

function Outcome(): ReactNode {
  return <p>{useOutcome()}</p>;
}

/** The line that says what is going on. It is also the room's one live region. */
export function StatusBar(): ReactNode {
  const t = useTranslations('room');
  const room = useRoomView();
  const { openSheet, isBigScreen } = useRoomPage();
  const isOffline = useRoom((state) => state.link.status !== 'online');
  const isStalled = useRoom((state) => state.isStalled);
  const snapshots = useRoom((state) => state.snapshots);

  return (
    <div className="relative flex min-h-8 items-center justify-center px-1 text-sm [grid-area:status] desk:self-center desk:text-lg desk:[grid-area:1/2]">
      <div aria-live="polite" data-status tabIndex={-1} className="min-w-0 rounded-2xl">
        <div className="sr-only">
          {GAMES[room.game].tempo === 'turns' && (
            <NewMoves key={`${snapshots} ${room.round?.number}`} />
          )}
          {isRacing(room) && room.phase === 'playing' && <RaceCall />}
          {room.phase === 'over' && <Outcome />}
          {room.series && <SeriesCall />}
        </div>
        {isSlow(room) ? <SlowSituation /> : <Situation />}
        {(isOffline || isStalled) && (
          <p
            className={`${FLOATING} top-1 flex items-center gap-2 bg-orange text-ink desk:top-2 desk:py-3`}
          >
            <WifiOff size={18} className="shrink-0 animate-pulse" />
            {t(isOffline ? 'reconnecting' : 'stalled')}
          </p>
        )}
        <Toast />
        {!isBigScreen && !isBetweenRounds(room) && <HintBubble key={room.phase} />}
      </div>
      {openSheet && !isBetweenRounds(room) && <StatusAction />}
    </div>
  );
}
