import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useRoomPage, useRoomView } from '../hooks';
import { Invite } from '../stage/invite';

/** The way in. `--qr` sets its size. */
export function JoinCard({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations('room');
  const { locked } = useRoomView();
  const { inviteUrl = '' } = useRoomPage();
  return (
    <div
      data-join
      className="flex flex-col justify-evenly gap-2 rounded-2xl bg-card p-3 text-center not-wide:grid not-wide:grid-cols-[auto_minmax(0,1fr)] not-wide:items-center not-wide:gap-y-0"
    >
      {!locked && <h2 className="font-semibold text-muted">{t('scanToJoin')}</h2>}
      <div className="not-wide:[grid-area:1/1/4]">
        <Invite url={inviteUrl} />
      </div>
      <p dir="ltr" translate="no" className="text-[0.875em] leading-tight wrap-anywhere">
        {inviteUrl.replace(/^https?:\/\//, '')}
      </p>
      {children}
    </div>
  );
}
