import { Sparkles, Swords, TrendingUp, Wind } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { HighlightButton } from '@/components/game-kit/replay/highlight';
import { useReplay, useScript } from '@/components/game-kit/replay/hooks';
import type { ReplayPart } from '@/components/game-kit/replay/part';
import { useSeatTag } from '@/components/game-kit/replay/use-seat-tag';
import { SIDE, type CillzView } from '@/lib/game/cillz/board';
import {
  biggestPress,
  highlightsOf,
  type Highlights as Found,
  type Press,
} from '@/lib/game/cillz/highlights';
import styles from './replay.module.css';

/** A big press takes the place of the fight over a single cell. */
function useHighlights(): Found & { press: Press | null } {
  const { frames } = useScript<CillzView>();
  return useMemo(() => {
    const views = frames.map(({ view }) => view);
    const [found, press] = [highlightsOf(views), biggestPress(views)];
    return { ...found, press, mostFoughtOver: press ? null : found.mostFoughtOver };
  }, [frames]);
}

/** Each second wind of the round, in the order that they came. */
function SecondWinds(): ReactNode {
  const t = useTranslations('replay.cillz');
  const tag = useSeatTag();
  const { frames } = useScript<CillzView>();
  const winds = (frames[0].view.untilSecondWind ?? []).map((_, seat) => ({
    seat,
    frame: frames.findIndex(({ view }) => view.untilSecondWind?.[seat] === 0),
  }));
  return winds
    .filter(({ frame }) => frame > 0)
    .sort((a, b) => a.frame - b.frame)
    .map(({ seat, frame }) => (
      <HighlightButton
        key={seat}
        frame={frame}
        seat={seat}
        Icon={Wind}
        title={t('feats.secondWind.title')}
      >
        {t.rich('windDetail', { who: tag(seat) })}
      </HighlightButton>
    ));
}

function Highlights(): ReactNode {
  const t = useTranslations('replay.cillz');
  const tag = useSeatTag();
  const { mostFoughtOver: fight, biggestLead: lead, press } = useHighlights();
  const { mode = 'classic' } = useScript<CillzView>().frames[0].view;
  return (
    <>
      {press && (
        <HighlightButton
          frame={press.index}
          seat={press.seat}
          Icon={Sparkles}
          title={t('press', { mode })}
        >
          {t.rich('pressDetail', { who: tag(press.seat), count: press.cells.length })}
        </HighlightButton>
      )}
      {fight && (
        <HighlightButton frame={fight.index} seat={fight.seat} Icon={Swords} title={t('fight')}>
          {t.rich('fightDetail', {
            who: tag(fight.seat),
            count: fight.captures,
            row: Math.floor(fight.cell / SIDE) + 1,
            column: (fight.cell % SIDE) + 1,
          })}
        </HighlightButton>
      )}
      {lead && (
        <HighlightButton frame={lead.index} seat={lead.seat} Icon={TrendingUp} title={t('lead')}>
          {t.rich('leadDetail', { who: tag(lead.seat), count: lead.cells })}
        </HighlightButton>
      )}
      <SecondWinds />
    </>
  );
}

/** Dims all but these cells. */
function Spotlights({ cells }: { cells: number[] }): ReactNode {
  const holes = cells.map((cell) => `M${cell % SIDE} ${Math.floor(cell / SIDE)}h1v1h-1z`);
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true" className={styles.shade}>
      <path
        data-spotlight={cells.join()}
        className={styles.dimmed}
        d={`M0 0H${SIDE}V${SIDE}H0z${holes.join('')}`}
      />
    </svg>
  );
}

/** Picks out the biggest press or the most fought-over cell, while the replay rests on it. */
function Marks(): ReactNode {
  const { mostFoughtOver: fight, press } = useHighlights();
  const index = (press ?? fight)?.index ?? -1;
  const isShown = useReplay(
    ({ script, time, isPlaying }) => !isPlaying && time === script.frames[index]?.at,
  );
  if (press && isShown) return <Spotlights cells={press.cells} />;
  if (!fight || !isShown) return null;
  const percent = (cells: number): string => `${(100 * cells) / SIDE}%`;
  return (
    <div className={styles.shade}>
      <div
        data-spotlight={fight.cell}
        className={styles.spotlight}
        style={{ left: percent(fight.cell % SIDE), top: percent(Math.floor(fight.cell / SIDE)) }}
      />
    </div>
  );
}

export const part: ReplayPart = { Highlights, Marks };
