import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { EMPTY_CELLS, ownerOf, type CillzView } from '@/lib/game/cillz/board';
import { colourOf } from '@/lib/protocol/colours';
import { useRoom } from '@/store/context';
import { viewOf } from '@/store/selectors';
import styles from './board.module.css';

interface Props {
  id: string;
  cell: number;
  hasCursor: boolean;
}

/** Each cell watches only its own owner, so a paint renders one of them and not 256. */
export const Cell = memo(function Cell({ id, cell, hasCursor }: Props): ReactNode {
  const t = useTranslations('cillz');
  const owner = useRoom((state) => ownerOf(viewOf<CillzView>(state)?.cells ?? EMPTY_CELLS, cell));
  const colour = owner === null ? undefined : colourOf(owner);
  return (
    <div
      id={id}
      role="gridcell"
      aria-label={t('cell', { owner: colour ?? 'nobody' })}
      data-owner={colour}
      data-cursor={hasCursor || undefined}
      className={styles.cell}
    />
  );
});
