import { WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Afresh } from '@/components/ui/afresh';
import { Button } from '@/components/ui/button';
import { useName } from '@/components/ui/name';
import { isRealTime } from '@/lib/game/registry';
import { useSentence } from '@/lib/i18n/use-words';
import { colourOf } from '@/lib/protocol/colours';
import { LIMITS } from '@/lib/protocol/limits';
import type { Player } from '@/lib/protocol/views';
import { useRoom, useRoomStore } from '@/store/context';
import { isHost, me, mySeats } from '@/store/selectors';
import { hostOf, isBetweenRounds, myTurn, onlyMe, playerOnTurn, seated, seatRange } from './facts';
import { useAfter, useRoomView, useScreen, useSurroundings } from './hooks';
import { RaceCall } from './race-call';
import { useOutcome } from './result';
import styles from './room.module.css';

const TOAST_MS = 5000;
const IDLE_MS = 15_000;
const MOVES_ANNOUNCED = 4;
const FLOATING =
  'fixed inset-x-3 z-50 mx-auto w-fit max-w-[calc(100vw-1.5rem)] animate-pop rounded-2xl px-4 py-2 text-center text-base font-semibold shadow-xl forced-colors:border pointer-events-none';

/** What the room is doing or waiting for. */
function useSituation(): string {
  const t = useTranslations();
  const nameOf = useName();
  const room = useRoomView();
  const you = useRoom((state) => state.you);
  const hosting = useRoom(isHost);
  const isShared = useRoom(onlyMe) === null;
  const mover = useRoom(playerOnTurn);
  const { inviteUrl } = useSurroundings();
  const playing = room.round?.players.find(({ id }) => you.includes(id));

  if (isBetweenRounds(room)) {
    const count = seated(room).length;
    const host = hostOf(room);
    if (count < seatRange(room).min) {
      return t(hosting && inviteUrl ? 'status.invite' : 'status.needPlayers');
    }
    if (hosting) return t(room.round ? 'status.another' : 'status.ready', { count });
    if (!host) return t('status.noHost');
    const name = nameOf(host);
    if (host.presence !== 'here') return t('status.hostIsAway', { name });
    return t(room.round ? 'status.waitingForNext' : 'status.waitingForHost', { name });
  }
  if (room.phase === 'paused') return t('status.paused');
  if (mover && you.includes(mover.id)) {
    return t(isShared ? 'status.yourTurnNamed' : 'status.yourTurn', { name: nameOf(mover) });
  }
  if (mover) {
    const isHere = room.people.find(({ id }) => id === mover.id)?.presence === 'here';
    return t(isHere ? 'status.turnOf' : 'status.waitingFor', { name: nameOf(mover) });
  }
  if (room.phase === 'countdown') {
    if (!playing || isShared) return t('status.getReady');
    return t('status.getReadyAs', { colour: t(`ui.colours.${colourOf(playing.seat)}`) });
  }
  return playing ? t(`${room.game}.tagline`) : t('status.watching');
}

function Situation(): ReactNode {
  const situation = useSituation();
  const seat = useRoom((state) => myTurn(state)?.seat ?? null);
  return (
    <p
      data-tint={seat === null ? undefined : colourOf(seat)}
      className={`rounded-full px-3 py-0.5 text-center desk:px-5 desk:py-1.5 ${seat === null ? 'font-medium' : 'animate-pop bg-seat font-extrabold text-ink'}`}
    >
      <span key={situation}>{situation}</span>
    </p>
  );
}

function Toast(): ReactNode {
  const sentence = useSentence();
  const refusal = useRoom((state) => state.refusal);
  const dismiss = useRoom((state) => state.dismissRefusal);
  const { game, phase } = useRoomView();
  // Taps can be refused many times a second.
  const isRace = isRealTime(game) && phase === 'playing';

  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(dismiss, TOAST_MS);
    return () => clearTimeout(timer);
  }, [refusal, dismiss]);

  if (!refusal) return null;
  return (
    <Afresh of={isRace ? refusal.code : refusal}>
      <p className={`${FLOATING} top-12 bg-text text-page`}>{sentence(refusal)}</p>
    </Afresh>
  );
}

/** The moves made since the last snapshot, for screen readers. */
function NewMoves(): ReactNode {
  const Move = useScreen()?.Move;
  const moves = useRoom((state) => state.moves);
  const [known] = useState(moves.length);
  const first = Math.max(known, moves.length - MOVES_ANNOUNCED);
  if (!Move) return null;
  return moves.slice(first).map((event, index) => (
    <div key={first + index}>
      <Move event={event} />
    </div>
  ));
}

function Outcome(): ReactNode {
  return <p>{useOutcome()}</p>;
}

const ASIDE = '-my-2.5 min-w-0 px-2! text-sm! text-accent-text! underline underline-offset-4';

function Nudge({ player }: { player: Player }): ReactNode {
  const t = useTranslations('host');
  const nameOf = useName();
  const store = useRoomStore();
  const hosting = useRoom(isHost);

  function nudge(): void {
    const { room, play, send } = store.getState();
    if (!room?.round || !play) return;
    void send({ type: 'nudge', round: room.round.number, turn: play.turn, seat: player.seat });
  }

  if (!useAfter(hosting ? IDLE_MS : LIMITS.idleHostMs)) return null;
  return (
    <Button variant="quiet" className={`${ASIDE} max-w-1/2`} onClick={nudge}>
      <span className="truncate py-1">{t('nudge', { name: nameOf(player) })}</span>
    </Button>
  );
}

/** What can be done about a round that is going on without you. */
function Aside(): ReactNode {
  const t = useTranslations('people');
  const person = useRoom(me);
  const send = useRoom((state) => state.send);
  const turn = useRoom((state) => state.play?.turn);
  const idler = useRoom((state) => {
    const mover = state.animation ? null : playerOnTurn(state);
    if (!mover || mover.level || state.you.includes(mover.id)) return null;
    const isHostIdling = mover.id === state.room?.hostId && mySeats(state).length > 0;
    return isHost(state) || isHostIdling ? mover : null;
  });

  const isWatching = !idler && person?.seat === null;

  return (
    <>
      {idler && <Nudge key={turn} player={idler} />}
      {isWatching && person.wish === 'asked' && (
        <p className="px-2 text-sm text-muted">{t('seatAsked')}</p>
      )}
      {isWatching && person.wish !== 'asked' && (
        <Button
          variant="quiet"
          className={ASIDE}
          onClick={() => send({ type: 'wantSeat', wanted: true })}
        >
          {t('askForSeat')}
        </Button>
      )}
    </>
  );
}

/** The line that says what is going on. It is also the room's one live region. */
export function Status(): ReactNode {
  const t = useTranslations('room');
  const room = useRoomView();
  const { openSheet } = useSurroundings();
  const isOffline = useRoom((state) => state.link.status !== 'online');
  const snapshots = useRoom((state) => state.snapshots);

  return (
    <div
      className={`${styles.status} flex min-h-8 items-center justify-center px-1 text-sm desk:text-lg`}
    >
      <div aria-live="polite" data-status tabIndex={-1} className="min-w-0 rounded-2xl">
        <div className="sr-only">
          {!isRealTime(room.game) && <NewMoves key={`${snapshots} ${room.round?.number}`} />}
          {isRealTime(room.game) && room.phase === 'playing' && <RaceCall />}
          {room.phase === 'over' && <Outcome />}
        </div>
        <Situation />
        {isOffline && (
          <p className={`${FLOATING} top-1 flex items-center gap-2 bg-orange text-ink`}>
            <WifiOff size={18} className="shrink-0 animate-pulse" />
            {t('reconnecting')}
          </p>
        )}
        <Toast />
      </div>
      {openSheet && !isBetweenRounds(room) && <Aside />}
    </div>
  );
}
