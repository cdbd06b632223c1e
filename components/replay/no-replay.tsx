'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, buttonClass } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { ReplayWords } from './words';

interface Props {
  why: 'unknown' | 'unavailable' | 'damaged';
  onClose?(): void;
}

function Explanation({ why, onClose }: Props): ReactNode {
  const t = useTranslations();
  const look = { variant: 'primary', size: 'large' } as const;
  const wayOn =
    why === 'unavailable'
      ? { label: t('replay.tryAgain'), go: () => location.reload() }
      : onClose && { label: t('replay.back'), go: onClose };
  return (
    <DeadEnd title={t(`replay.none.${why}.title`)} detail={t(`replay.none.${why}.detail`)}>
      {wayOn ? (
        <Button {...look} onClick={wayOn.go}>
          {wayOn.label}
        </Button>
      ) : (
        <Link href="/" className={buttonClass(look)}>
          {t('landing.newGame')}
        </Link>
      )}
    </DeadEnd>
  );
}

/** A whole page that says why there is nothing to watch. */
export function NoReplay(props: Props): ReactNode {
  return (
    <ReplayWords>
      <Explanation {...props} />
    </ReplayWords>
  );
}
