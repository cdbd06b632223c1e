import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

const TILES = ['bg-red', 'bg-blue', 'bg-green', 'bg-purple'];

export function Logo({ wordClass = '' }: { wordClass?: string }): ReactNode {
  const t = useTranslations('site');
  return (
    <span dir="ltr" translate="no" className="flex items-center gap-2 text-2xl font-extrabold">
      <span className="grid shrink-0 -rotate-6 grid-cols-2 gap-0.5 forced-color-adjust-none">
        {TILES.map((tile) => (
          <span key={tile} className={`size-2.5 rounded-[0.2rem] ${tile}`} />
        ))}
      </span>
      <span className={wordClass}>{t('name')}</span>
    </span>
  );
}
