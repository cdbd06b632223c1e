import { PartyPopper, Search, Target, TrendingUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { costOf, type Move } from '@/lib/game/crosswords/analysis/review';
import { RoomContext } from '@/store/context';
import { Controls } from '../../controls';
import { Provider } from '../../provider';
import { useFindings, useGame, useReview, useVocabulary } from '../findings';
import { MoveList, type Row } from '../move-list';
import { MoveName } from '../move-name';
import type { Turn } from '../turns';
import { StudyBoard, StudyPanel } from './layout';
import { roomBefore } from './position-room';
import { ShownMove } from './shown-move';
import { useOpenStudy, useStudied, type Studied } from './state';

const ICONS = { best: PartyPopper, better: TrendingUp, notBetter: Search };

function Attempt({ turn }: { turn: Turn }): ReactNode {
  const t = useTranslations('replay.analysis');
  const script = useGame();
  const review = useReview(turn);
  const vocabulary = useVocabulary();
  const [best] = review?.best[vocabulary] ?? [];
  const played = review?.played;
  const [room] = useState(() =>
    roomBefore(script, turn, async (action) => {
      // The status line already says why a move is refused.
      const attempt = await useFindings.getState().judge(turn, action);
      if (attempt && useStudied.getState()?.turn === turn) useStudied.setState({ attempt });
    }),
  );
  return (
    <RoomContext value={room}>
      <Provider>
        <StudyBoard isOpen />
        <StudyPanel>
          <p className="my-auto px-2 py-1 text-center text-sm leading-tight text-balance text-muted tall:m-1 tall:grow tall:content-center tall:rounded-2xl tall:bg-card tall:px-6 tall:text-base desk:text-base">
            <Target className="mx-auto mb-3 hidden size-14 rounded-full bg-raised p-3 text-accent-text tall:block" />
            {played &&
              t.rich('inTheGame', {
                move: () => <MoveName move={played} />,
                score: turn.score,
              })}{' '}
            {best && (
              <span className="block font-semibold text-text tall:pt-1 tall:text-2xl tall:leading-tight tall:font-extrabold desk:text-lg">
                {t('aim', { type: best.action.type, score: best.score })}
              </span>
            )}
          </p>
          <Controls />
        </StudyPanel>
      </Provider>
    </RoomContext>
  );
}

function Outcome({ turn, attempt }: { turn: Turn; attempt: Move }): ReactNode {
  const t = useTranslations('replay.analysis');
  const review = useReview(turn);
  const vocabulary = useVocabulary();
  const cost = costOf(attempt, review?.best[vocabulary] ?? []);
  const open = useOpenStudy();
  const [shown, show] = useState(0);
  const played = review?.played;
  const [rows] = useState((): Row[] => [
    { move: attempt, tag: 'yours' },
    ...(played ? [{ move: { ...played, score: turn.score }, tag: 'played' as const }] : []),
  ]);
  const gain = played ? costOf(played, [attempt]) : 0;
  const verdict = cost === 0 ? 'best' : gain > 0 ? 'better' : 'notBetter';
  const Icon = ICONS[verdict];
  return (
    <>
      <ShownMove turn={turn} move={rows[shown]?.move} />
      <StudyPanel>
        <div role="alert" className="my-auto flex animate-pop items-center gap-3 px-2 py-1">
          <Icon
            className={`size-11 shrink-0 rounded-full p-2.5 ${verdict === 'notBetter' ? 'bg-raised' : 'bg-green text-ink'}`}
          />
          <p className="leading-tight">
            <strong className="block text-lg leading-tight">
              {t(`verdicts.${verdict}`, { gain })}
            </strong>
            {cost > 0 && <span className="text-sm text-muted">{t('stillMissing', { cost })}</span>}
          </p>
        </div>
        <MoveList rows={rows} shown={shown} onShow={show} />
        <div className="grid grid-cols-2 gap-2 pt-1">
          <Button
            variant={cost === 0 ? 'primary' : 'secondary'}
            onClick={() => open({ turn, page: 'moves', row: 0 })}
          >
            {t('showBest')}
          </Button>
          <Button
            variant={cost === 0 ? 'secondary' : 'primary'}
            onClick={() => open({ turn, page: 'practice', row: 0 })}
          >
            {t('tryAgain')}
          </Button>
        </div>
      </StudyPanel>
    </>
  );
}

/** A turn played again, on the game's own board and rack. */
export function Practice({ studied: { turn, attempt } }: { studied: Studied }): ReactNode {
  return attempt ? <Outcome turn={turn} attempt={attempt} /> : <Attempt turn={turn} />;
}
