import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { isDoubling } from '@/lib/game/cillz/surprise/twists';
import { useRoom } from '@/store/context';
import type { RoomData } from '@/store/types';
import { boardOf } from '../selectors';
import { untilOwnWind, WindCount } from './second-wind';
import { useTopic } from './use-topic';

export function isDoublingNow(state: RoomData): boolean {
  const surprise = boardOf(state)?.surprise;
  return state.room?.phase === 'playing' && surprise !== undefined && isDoubling(surprise);
}

/** Names the mode or the twist beside the strip, for whoever missed the countdown. */
export function Labelled({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations('cillz.surprise');
  const topic = useTopic();
  const isDouble = useRoom(isDoublingNow);
  const hasWind = useRoom((state) => untilOwnWind(state) !== null);
  if (!topic && !hasWind) return children;
  return (
    <div className="grid grow grid-cols-[auto_1fr] items-center gap-2">
      <div className="flex gap-1">
        {topic && (
          <span
            data-mode-label
            title={topic.rule}
            className={`flex items-center gap-1 rounded-full px-2 text-xs leading-4 font-bold whitespace-nowrap ${isDouble ? 'animate-pop bg-accent text-ink' : 'bg-raised text-text'}`}
          >
            <topic.Icon className="size-[1em]" strokeWidth={2.75} />
            {/* A phone has no room for the words of two labels. */}
            <span className={hasWind ? 'not-desk:sr-only' : undefined}>
              {isDouble ? t('doubleNow') : topic.name}
            </span>
          </span>
        )}
        <WindCount />
      </div>
      {children}
    </div>
  );
}
