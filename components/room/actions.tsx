import { Bot, Clapperboard, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Button, buttonClass } from '@/components/ui/button';
import { useName } from '@/components/ui/name';
import { useRoom } from '@/store/context';
import { isHost, me } from '@/store/selectors';
import { hostOf, isBetweenRounds, seated, seatRange } from './facts';
import { useAfter, useReplayLink, useRoomView, useSurroundings } from './hooks';
import { SETTLE_MS } from './result';
import styles from './room.module.css';

/** Two to a row. In landscape, where height is scarce, also if their words must wrap. */
const HALF = 'grow wide:basis-2/5 wide:px-2 desk:basis-auto';

function HostPanel(): ReactNode {
  const t = useTranslations('host');
  const room = useRoomView();
  const send = useRoom((state) => state.send);
  const { openSheet } = useSurroundings();
  const count = seated(room).length;
  const { min, max } = seatRange(room);
  const canStart = count >= min;
  const isLobby = room.phase === 'lobby';

  return (
    <>
      {count < max && (isLobby || !canStart) && (
        <Button className={HALF} onClick={() => send({ type: 'addBot' })}>
          <Bot size={18} className="@max-[21.5rem]:hidden" />
          {t('addBot')}
        </Button>
      )}
      <Button className={HALF} onClick={() => openSheet?.({ type: 'game' })}>
        {t('changeGame')}
      </Button>
      <Button
        variant={canStart ? 'primary' : 'secondary'}
        size="large"
        className="w-full"
        disabled={!canStart}
        data-home
        onClick={() => send({ type: 'start' })}
      >
        {t(isLobby ? 'start' : 'playAgain')}
      </Button>
    </>
  );
}

function GuestPanel(): ReactNode {
  const t = useTranslations('people');
  const room = useRoomView();
  const nameOf = useName();
  const person = useRoom(me);
  const send = useRoom((state) => state.send);
  const { openSheet } = useSurroundings();
  if (!person) return null;
  const hasAsked = person.wish === 'asked';

  return (
    <>
      {person.seat === null && (
        <p className="order-first w-full text-center text-sm">
          {t(hasAsked ? 'inLine' : 'youWatch')}
        </p>
      )}
      {room.phase === 'lobby' && (
        <Button
          className={HALF}
          onClick={() => openSheet?.({ type: 'person', personId: person.id })}
        >
          {t('youAre', { name: nameOf(person) })}
          <Pencil size={16} className="text-muted" />
        </Button>
      )}
      {person.seat === null && (
        <Button className={HALF} onClick={() => send({ type: 'wantSeat', wanted: !hasAsked })}>
          {t(hasAsked ? 'justWatch' : 'askForSeat')}
        </Button>
      )}
      {hostOf(room)?.presence === 'away' && (
        <Button className="w-full" onClick={() => send({ type: 'claimHost' })}>
          {t('claimHost')}
        </Button>
      )}
    </>
  );
}

/** Who plays next, if that is not who has just played. */
function NextPlayers(): ReactNode {
  const t = useTranslations('status');
  const format = useFormatter();
  const nameOf = useName();
  const room = useRoomView();
  const next = seated(room);
  if (next.every(({ id }) => room.round?.players.some((player) => player.id === id))) return null;
  return t('nextPlayers', { names: format.list(next.map(nameOf)) });
}

/** What there is to do between rounds. Mount it anew for each phase. */
export function Actions(): ReactNode {
  const t = useTranslations();
  const room = useRoomView();
  const hosting = useRoom(isHost);
  const result = room.round?.result;
  const replayLink = useReplayLink(result?.replayId);
  const settled = useAfter(result ? SETTLE_MS : 0);
  if (!isBetweenRounds(room)) return null;

  return (
    <div className={styles.actions}>
      <fieldset disabled={!settled} className="flex min-w-0 flex-wrap gap-x-2 gap-y-2.5">
        <p className="w-full text-center text-xs text-muted empty:hidden wide:max-h-0 wide:overflow-hidden desk:max-h-none desk:text-sm">
          {result ? <NextPlayers /> : t(`${room.game}.lobbyHint`)}
        </p>
        {result && (
          <a
            {...replayLink}
            aria-disabled={!settled}
            className={buttonClass({ className: HALF })}
            onClick={(event) => settled || event.preventDefault()}
          >
            <Clapperboard size={18} className="@max-[21.5rem]:hidden" />
            {t('result.watchReplay')}
          </a>
        )}
        {hosting ? <HostPanel /> : <GuestPanel />}
      </fieldset>
    </div>
  );
}
