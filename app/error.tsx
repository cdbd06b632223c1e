'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';

export default function Crashed(): ReactNode {
  const t = useTranslations('closed');
  return (
    <DeadEnd title={t('crashed')} detail={t('seatIsKept')}>
      <Button variant="primary" size="large" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </DeadEnd>
  );
}
