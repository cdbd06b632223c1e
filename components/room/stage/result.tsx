import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSideNames } from '@/components/game-kit/name';
import { loadable, useLoaded } from '@/components/ui/on-demand';
import { colourOf } from '@/lib/protocol/colours';
import { outcomeOf } from '@/lib/protocol/outcome';
import { useRoom } from '@/store/context';
import { onlyMe, winnersOf } from '../selectors';
import { useHandicaps, useMay, useRoomPage, useRoomView, useScreen } from '../hooks';
import { Rays } from './rays';
import { shrinkToFit } from './shrink-to-fit';
import { Card, BoardOverlay } from '@/components/game-kit/board-overlay';

/** A result's buttons wait this long, so that everyone sees who won and who plays next. */
export const SETTLE_MS = 1000;

/** How the round ended, as a sentence. A draw names everyone in it. */
export function useOutcome(): string {
  const t = useTranslations('result');
  const sideNames = useSideNames();
  const you = useRoom(onlyMe);
  const winners = winnersOf(useRoomView());
  const { type, sides } = outcomeOf(winners);
  if (type === 'ended') return t('ended');
  if (type === 'draw') return t('draw', { names: sideNames(sides) });
  if (!winners.some(({ id }) => id === you)) return t('wins', { name: sideNames(sides) });
  return t(type === 'teamWin' ? 'yourTeamWins' : 'youWin');
}

/** The card of a result, over the board and in the winner's colour. */
export function OutcomeCard({ className, children }: ComponentProps<'div'>): ReactNode {
  const { type, sides } = outcomeOf(winnersOf(useRoomView()));
  const [winner] = sides;
  const { isBigScreen } = useRoomPage();
  return (
    <BoardOverlay>
      <Card
        ref={isBigScreen ? shrinkToFit : undefined}
        role="group"
        aria-label={useOutcome()}
        tabIndex={-1}
        data-result={type}
        data-tint={winner && type !== 'draw' ? colourOf(winner.seat, winner.team) : undefined}
        className={`isolate ${className}`}
      >
        {winner && <Rays />}
        {children}
      </Card>
    </BoardOverlay>
  );
}

/** Lets the host turn on the game's handicaps in one press. */
export function HandicapOffer(): ReactNode {
  const { game } = useRoomView();
  const parts = useScreen()?.handicaps;
  const areOn = useHandicaps() !== null;
  const send = useRoom((state) => state.send);
  const configure = { type: 'configure', game, options: parts?.options } as const;
  const may = useMay();
  return parts && !areOn && may(configure) && <parts.Offer onAccept={() => send(configure)} />;
}

const card = loadable(() => import('../result/card'));

/** Fetches the card while a round is on, so that it is there at the end whatever the network does. */
export function useResultReady(hasRound: boolean): void {
  useEffect(() => (hasRound ? card.subscribe(() => undefined) : undefined), [hasRound]);
}

export function ResultCard(): ReactNode {
  const loaded = useLoaded(card);
  return loaded && <loaded.ResultCard />;
}
