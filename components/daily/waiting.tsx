import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SCREENS } from '@/components/games/registry';
import { useDataProgress } from '@/store/game-data';
import type { Failure } from './use-puzzle';

interface Props {
  language: string;
  failure: Failure | null;
}

/** Stands in the board's place until the puzzle has been made. */
export function Waiting({ language, failure }: Props): ReactNode {
  const t = useTranslations();
  const progress = useDataProgress();
  const { Art } = SCREENS.crosswords;
  return (
    <div className="flex size-full flex-col items-center justify-center gap-4 rounded-lg bg-card p-6 text-center text-muted">
      {failure ? (
        <>
          <CloudOff size={48} />
          <p role="alert" className="max-w-sm text-balance text-text desk:text-lg">
            {t(failure, { language })}
          </p>
        </>
      ) : (
        <>
          <span className="size-20 motion-safe:animate-pulse">
            <Art />
          </span>
          <p>{progress === null ? t('daily.making') : t('local.downloading', { progress })}</p>
        </>
      )}
    </div>
  );
}
