import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { inventName } from '@/lib/i18n/invent-name';
import { newToken } from '@/lib/protocol/secrets';
import { NameForm } from './name-form';
import { RoomSheet, useFinish, type SheetProps } from './room-sheet';

export function AddPersonSheet({ onClose }: SheetProps): ReactNode {
  const t = useTranslations();
  const names = useTranslations('names');
  const finish = useFinish(onClose);
  const [suggestion] = useState(() => inventName(names));
  return (
    <RoomSheet title={t('menu.addPerson')} onClose={onClose}>
      <p className="text-muted">{t('people.sharing')}</p>
      <NameForm
        label={t('people.theirName')}
        action={t('people.add')}
        initial={suggestion}
        onName={(name) => finish({ type: 'addPerson', token: newToken(), name })}
      />
    </RoomSheet>
  );
}
