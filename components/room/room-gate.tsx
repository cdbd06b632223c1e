import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Logo } from '@/components/ui/logo';
import { useSentence } from '@/lib/i18n/use-words';
import { readRoomCode } from '@/lib/protocol/codes';
import { useRoom } from '@/store/context';
import { Closed } from './closed';

interface Props {
  inviteUrl?: string;
  children: ReactNode;
}

/** Shows its children while there is a room to show, and otherwise says why there is none. */
export function RoomGate({ inviteUrl = '', children }: Props): ReactNode {
  const t = useTranslations('room');
  const link = useRoom((state) => state.link);
  const sentence = useSentence();
  const refusal = useRoom((state) => state.refusal);
  const arrived = useRoom((state) => state.room !== null);

  if (link.status === 'closed') {
    return <Closed reason={link.reason} code={readRoomCode(inviteUrl)} />;
  }
  if (arrived) return children;
  return (
    <main className="flex h-dvh flex-col items-center justify-center gap-4 p-5 text-center">
      <span className="animate-bounce">
        <Logo />
      </span>
      <h1 aria-live="polite" className="text-muted">
        {t(link.status === 'reconnecting' ? 'cannotConnect' : 'joining')}
      </h1>
      {refusal && <p role="alert">{sentence(refusal)}</p>}
    </main>
  );
}
