import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, buttonClass } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import type { Refusal } from '@/lib/game/result';
import { useSentence } from '@/lib/i18n/use-words';
import { useRoom } from '@/store/context';

type WayBack = 'playHere' | 'joinAgain' | 'reload' | 'tryAgain';

/** Any other reason may pass, and gets `tryAgain`. */
const WAYS_BACK: Record<string, WayBack | null> = {
  replaced: 'playHere',
  moved: 'joinAgain',
  left: 'joinAgain',
  transferExpired: 'joinAgain',
  outdated: 'reload',
  removed: null,
  roomNotFound: null,
};

export function Closed({ reason }: { reason: Refusal }): ReactNode {
  const t = useTranslations();
  const sentence = useSentence();
  const connect = useRoom((state) => state.connect);
  const { [reason.code]: way = 'tryAgain' } = WAYS_BACK;

  return (
    <DeadEnd title={sentence(reason)}>
      {way && (
        <Button
          variant="primary"
          size="large"
          onClick={() => (way === 'reload' ? location.reload() : connect())}
        >
          {t(`closed.${way}`)}
        </Button>
      )}
      <Link
        href="/"
        className={buttonClass({ variant: way ? 'secondary' : 'primary', size: 'large' })}
      >
        {t('landing.newGame')}
      </Link>
    </DeadEnd>
  );
}
