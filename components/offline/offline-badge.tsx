import { CloudCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useOfflineReady } from './keep-assets';

/** Shown once the site would open without a network. */
export function OfflineBadge(): ReactNode {
  const t = useTranslations('offline');
  if (!useOfflineReady()) return null;
  return (
    <p className="flex animate-pop items-center gap-1.5">
      <CloudCheck size={18} className="shrink-0" />
      {t('ready')}
    </p>
  );
}
