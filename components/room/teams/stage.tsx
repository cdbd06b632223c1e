import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useRoomView } from '../hooks';
import { HowToPlay } from '../how-to-play';
import { Overlay } from '../stage/overlay';
import { Stage } from '../stage/stage';
import { useHasBoard } from './hooks';
import { TeamLists } from './lists';
import { Mosaic } from './mosaic';
import { TeamTools } from './tools';
import { TugOfWar } from './tug-of-war';

/** It takes the height that the lists leave, and gives way as they fill. */
function SpareLesson(): ReactNode {
  return (
    <div className="[container-type:size] relative -mt-2 grow-20">
      <div className="absolute inset-0 top-2 rounded-2xl bg-card p-2 forced-colors:border desk:p-4 [@container(height<7.5rem)]:hidden">
        <HowToPlay />
      </div>
    </div>
  );
}

/** The teams in the lobby. In a round, your own board or else all of them, under the totals. */
export function TeamStage(): ReactNode {
  const t = useTranslations('teams');
  const hasBoard = useHasBoard();
  if (useRoomView().round) {
    return (
      <Stage parts={{ Strip: TugOfWar, ...(!hasBoard && { Board: Mosaic }) }}>
        <Overlay />
      </Stage>
    );
  }
  return (
    <section
      data-team-lobby
      tabIndex={0}
      aria-label={t('title')}
      className="@container relative flex min-h-0 flex-col gap-2 overflow-y-auto overscroll-contain rounded-2xl px-2 pt-px pb-1 -outline-offset-2 [grid-area:stage] wide:py-2 desk:p-px desk:[grid-area:table]"
    >
      <TeamTools />
      <TeamLists />
      <SpareLesson />
    </section>
  );
}
