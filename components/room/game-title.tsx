import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SCREENS } from '@/components/games';
import { useWords } from '@/lib/i18n/use-words';
import { useRoomView } from './hooks';

/** The room's game, with its picture and the value of its first option. */
export function GameTitle(): ReactNode {
  const t = useTranslations();
  const words = useWords();
  const { game, options } = useRoomView();
  const { Art } = SCREENS[game];
  const [option, value] = Object.entries(options)[0] ?? [];

  return (
    <span className="flex min-w-0 items-center gap-2.5 text-start">
      <span dir="ltr" className="size-9 shrink-0">
        <Art />
      </span>
      <span className="min-w-0 leading-tight">
        <span className="block truncate font-bold">{t(`${game}.name`)}</span>
        {option && (
          <span className="block truncate text-xs font-normal text-muted">
            {words(`${game}.options.${option}.values.${value}`)}
          </span>
        )}
      </span>
    </span>
  );
}
