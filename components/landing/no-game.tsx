'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { buttonClass } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import type { Refusal } from '@/lib/game/result';
import { useSentence } from '@/lib/i18n/use-words';
import { JoinForm } from './join-form';

/** For an address that leads to no game. Without a `reason`, there is no such page at all. */
export function NoGame({ reason }: { reason?: Refusal }): ReactNode {
  const t = useTranslations('landing');
  const sentence = useSentence();
  return (
    <DeadEnd title={t('noGame')} detail={reason ? sentence(reason) : t('noPage')}>
      <Link href="/" className={buttonClass({ variant: 'primary', size: 'large' })}>
        {t('newGame')}
      </Link>
      <JoinForm />
    </DeadEnd>
  );
}
