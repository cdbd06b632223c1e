import { Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useRoom } from '@/store/context';
import type { RoomData } from '@/store/types';
import { boardOf, placeOf } from '../selectors';
import styles from './second-wind.module.css';

/** The scoring presses until this device's player gets a second wind. Null if they get none. */
export function untilOwnWind(state: RoomData): number | null {
  if (state.room?.phase === 'over') return null;
  return boardOf(state)?.untilSecondWind?.[placeOf(state) ?? -1] ?? null;
}

/** Beside the strip: counts down to the second wind, so that a player knows what to try for. */
export function WindCount(): ReactNode {
  const t = useTranslations('cillz.secondWind');
  const format = useFormatter();
  const left = useRoom(untilOwnWind);
  if (left === null) return null;
  return (
    <span data-second-wind={left} className={styles.count}>
      <Wind strokeWidth={2.75} />
      {left > 0 && <b>{format.number(left)}</b>}{' '}
      <span className={styles.words}>{left > 0 ? t('toGo', { left }) : t('now')}</span>
    </span>
  );
}

/** Over the board, where the player's eyes are: a call as the wind comes, and a frame that stays. */
export function WindCall(): ReactNode {
  const t = useTranslations('cillz.secondWind');
  const isOn = useRoom((state) => state.room?.phase === 'playing' && untilOwnWind(state) === 0);
  if (!isOn) return null;
  // The status line tells screen readers.
  return (
    <div aria-hidden="true" className={styles.frame}>
      <p dir="auto" className={styles.call}>
        <Wind strokeWidth={2.75} />
        <b>{t('now')}</b>
        {t('grown')}
      </p>
    </div>
  );
}
