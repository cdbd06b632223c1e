import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { columnOf, rowOf } from '@/lib/game/cillz/grid';
import { hasBlasts, markedWorth, type Twist } from '@/lib/game/cillz/surprise/twists';
import { useRoom, useRoomStore } from '@/store/context';
import { boardOf } from '../selectors';
import { Bursts } from './bursts';
import { ICONS } from './icons';
import { isDoublingNow } from './label';
import styles from './layer.module.css';
import { WindCall } from './second-wind';
import { useModeSounds } from './sounds';
import { useTopic } from './use-topic';

/** How long the cells that close next shake before they do. */
const WARNING_MS = 2000;

/** The bombs or rockets that wait. Each must vanish with the press, so this hears every tap. */
function Blasts({ twist }: { twist: Twist }): ReactNode {
  const t = useTranslations('cillz.surprise');
  const marked = useStore(
    useRoomStore(),
    useShallow((state) => boardOf(state)?.surprise?.marked ?? []),
  );
  const Icon = ICONS[twist];
  return marked.map((cell) => {
    const [row, column] = [rowOf(cell), columnOf(cell)];
    return (
      <span
        key={cell}
        className={styles.blast}
        style={{ '--row': row, '--column': column } as CSSProperties}
      >
        <Icon />
        <span className={styles.spoken}>
          {t('waiting', { twist, row: row + 1, column: column + 1 })}
        </span>
      </span>
    );
  });
}

function useIsChangeNear(): boolean {
  const store = useRoomStore();
  const changesAt = useRoom((state) => boardOf(state)?.surprise?.changesAt ?? null);
  const time = useRoom((state) => (state.room?.phase === 'playing' ? state.play?.time : undefined));
  const [nearFrom, setNearFrom] = useState<number>();
  const msUntilNear =
    changesAt === null || time === undefined ? null : changesAt - WARNING_MS - time;

  useEffect(() => {
    // A replay has no timer of its own, as its `time` follows the playback.
    if (msUntilNear === null || store.getState().play?.wakeInMs === null) return;
    const timer = setTimeout(() => setNearFrom(time), msUntilNear);
    return () => {
      clearTimeout(timer);
      setNearFrom(undefined);
    };
  }, [store, msUntilNear, time]);

  return msUntilNear !== null && (msUntilNear <= 0 || nearFrom === time);
}

/** All that a mode draws over the cells. Presses pass through it. */
export function Layer(): ReactNode {
  const t = useTranslations('cillz.surprise');
  const format = useFormatter();
  const topic = useTopic();
  const twist = useRoom((state) => boardOf(state)?.surprise?.twist);
  const phase = useRoom((state) => state.room?.phase);
  const isDouble = useRoom(isDoublingNow);
  const isChangeNear = useIsChangeNear();
  useModeSounds();

  return (
    <div
      dir="ltr"
      data-doubling={isDouble || undefined}
      data-closing={(twist === 'shrink' && isChangeNear) || undefined}
      className={styles.layer}
    >
      {twist === 'mirror' && <div className={styles.mirror} />}
      {phase === 'playing' && <Bursts className={styles.bursts} />}
      <WindCall />
      {isDouble && (
        <span aria-hidden="true" className={styles.double}>
          ×{format.number(markedWorth('finale'))}
        </span>
      )}
      <div aria-live="polite">
        {twist && hasBlasts(twist) && phase !== 'over' && <Blasts twist={twist} />}
        {phase === 'countdown' && topic && (
          <p className={styles.spoken}>{`${topic.name}. ${topic.rule}`}</p>
        )}
        {isDouble && <p className={styles.spoken}>{t('doubleNow')}</p>}
      </div>
    </div>
  );
}
