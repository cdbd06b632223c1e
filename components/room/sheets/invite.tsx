import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ShareLink } from '@/components/ui/share-link';
import { useRoomView, useSurroundings } from '../hooks';
import { Invite } from '../invite';
import { RoomSheet, type SheetProps } from './room-sheet';

export function InviteSheet({ onClose }: SheetProps): ReactNode {
  const t = useTranslations();
  const { locked } = useRoomView();
  const { inviteUrl = '' } = useSurroundings();
  return (
    <RoomSheet title={t('menu.invite')} onClose={onClose}>
      <div className="[--qr:min(14rem,38dvh)]">
        <Invite url={inviteUrl} />
      </div>
      {locked && <p className="text-center text-danger">{t('errors.roomLocked')}</p>}
      <ShareLink url={inviteUrl} label={t('room.copyInvite')} variant="primary" />
    </RoomSheet>
  );
}
