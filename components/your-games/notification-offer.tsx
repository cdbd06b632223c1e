import { Bell, BellOff } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { Notice } from './notice';
import { notificationChoice, useNotificationSwitch } from './notification-choice';
import { Problem } from './problem';
import { ReminderButton } from './reminder-button';

interface Props {
  inviteUrl: string;
  onClose(): void;
}

/** The one time that a page asks about notifications. The game goes on around it. */
export function NotificationOffer({ inviteUrl, onClose }: Props): ReactNode {
  const t = useTranslations('yours.notifications');
  const titleId = useId();
  const { obstacle, isOn, isBusy, refusal, turn } = useNotificationSwitch();

  useEffect(() => {
    if (notificationChoice.get() === null) notificationChoice.set('offered');
  }, []);
  useEffect(() => {
    if (isOn) onClose();
  }, [isOn, onClose]);

  // The roster is a container, inside which `fixed` would not mean the screen.
  return createPortal(
    <section
      aria-labelledby={titleId}
      className="fixed inset-x-2 top-39 z-40 mx-auto flex max-w-sm animate-rise flex-col gap-3 rounded-2xl bg-card p-3 text-base shadow-2xl ring-2 ring-line wide:inset-x-auto wide:end-2 wide:top-auto wide:bottom-2 desk:start-5 desk:end-auto desk:bottom-5 desk:w-66"
    >
      <div role="alert">
        <Notice Icon={obstacle ? BellOff : Bell} colour={obstacle ? 'bg-orange' : 'bg-green'}>
          <h2 id={titleId} className="font-bold">
            {t(obstacle ? 'cannot' : 'offer')}
          </h2>
          <p className="text-sm text-muted">{t(obstacle ? `obstacles.${obstacle}` : 'what')}</p>
        </Notice>
      </div>
      <Problem refusal={refusal} />
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={onClose}>{t(obstacle ? 'understood' : 'notNow')}</Button>
        {obstacle ? (
          <ReminderButton inviteUrl={inviteUrl} variant="primary" />
        ) : (
          <Button variant="primary" aria-disabled={isBusy} onClick={() => turn(true)}>
            {t('turnOn')}
          </Button>
        )}
      </div>
    </section>,
    document.body,
  );
}
