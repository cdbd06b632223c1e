import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { HostIcon } from '@/components/ui/host-icon';
import type { Command } from '@/lib/protocol/commands';
import type { RequestKind } from '@/lib/protocol/views';
import { checkRequest } from '@/lib/room/reducer/permissions';
import { useRoom } from '@/store/context';
import { isHost, me } from '@/store/selectors';
import { hostOf } from './selectors';
import { useMay, useRoomView, useSecondsUntil } from './hooks';

/** A request can make sense, and yet have to wait for another one or after a refusal. */
export function useAsking(kind: RequestKind): { makesSense: boolean; mayAsk: boolean } {
  const room = useRoomView();
  const person = useRoom(me);
  const amHost = useRoom(isHost);
  const may = useMay();
  // This renders anew when the wait after a refusal is over.
  useSecondsUntil(person?.mayAskAt ?? 0);
  return {
    makesSense: !amHost && person !== null && checkRequest(room, person, kind).ok,
    mayAsk: may({ type: 'ask', kind }),
  };
}

interface AskProps {
  kind: 'start' | 'resume';
  className?: string;
}

/** Stands where the host has Start game, Play again or Resume. */
export function AskButton({ kind, className = 'w-full' }: AskProps): ReactNode {
  const t = useTranslations('request');
  const room = useRoomView();
  const send = useRoom((state) => state.send);
  const { makesSense, mayAsk } = useAsking(kind);
  if (!makesSense) return null;
  // In a lobby the host may be waiting for more people, so a guest is not urged to ask.
  const isWaiting = room.phase === 'lobby' && hostOf(room)?.presence === 'here';
  return (
    <Button
      variant={isWaiting ? 'secondary' : 'primary'}
      size="large"
      className={className}
      aria-disabled={!mayAsk}
      data-home
      onClick={() => send({ type: 'ask', kind })}
    >
      {t(kind === 'resume' ? 'askToResume' : room.round ? 'askToPlayAgain' : 'askToStart')}
    </Button>
  );
}

/** Takes the host's badge where that is allowed, and otherwise asks for it. */
export function BadgeButton({ onSent }: { onSent?(): void }): ReactNode {
  const t = useTranslations();
  const { creatorId } = useRoomView();
  const send = useRoom((state) => state.send);
  const ownCreatorId = useRoom(({ you }) => you.find((id) => id === creatorId));
  const amHost = useRoom(isHost);
  const { makesSense, mayAsk } = useAsking('host');
  const claim: Command = { type: 'claimHost', personId: ownCreatorId };
  const mayClaim = useMay()(claim) && !amHost;
  if (!mayClaim && !makesSense) return null;

  async function press(): Promise<void> {
    if ((await send(mayClaim ? claim : { type: 'ask', kind: 'host' })).ok) onSent?.();
  }

  return (
    <Button className="w-full" aria-disabled={!mayClaim && !mayAsk} onClick={press}>
      <HostIcon size={18} />
      {t(!mayClaim ? 'request.askToHost' : ownCreatorId ? 'request.takeBack' : 'people.claimHost')}
    </Button>
  );
}
