import { Bot, Crown, Trophy, WifiOff } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useReducedMotion } from '@/components/ui/media';
import { useName } from '@/components/ui/name';
import { SeatBadge } from '@/components/ui/seat';
import type { Seat } from '@/lib/game/contract';
import { isRealTime } from '@/lib/game/registry';
import { colourOf } from '@/lib/protocol/colours';
import type { Player } from '@/lib/protocol/views';
import { useRoom } from '@/store/context';
import { isHost, scores } from '@/store/selectors';
import type { RoomData } from '@/store/types';
import { isBetweenRounds, onlyMe, playerOnTurn, seatRange } from './facts';
import { useIsOnline, usePlayers, useRoomView, useScreen, useSurroundings } from './hooks';
import styles from './players.module.css';

const COUNT_MS = 450;

function scoreOf(state: RoomData, seat: Seat): number {
  return (state.room?.round?.result?.scores ?? scores(state))[seat] ?? 0;
}

function isLeading(state: RoomData, seat: Seat): boolean {
  const score = scoreOf(state, seat);
  return score > 0 && scores(state).every((other) => other <= score);
}

function CountingNumber({ value }: { value: number }): ReactNode {
  const format = useFormatter();
  const [shown, setShown] = useState(value);
  const reached = useRef(value);

  useEffect(() => {
    const from = reached.current;
    const startedAt = performance.now();
    let frame = requestAnimationFrame(function count() {
      const progress = Math.min(1, (performance.now() - startedAt) / COUNT_MS);
      reached.current = Math.round(from + (value - from) * progress);
      setShown(reached.current);
      if (reached.current !== value) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);

  return format.number(shown);
}

function PlayerTile({ player }: { player: Player }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const nameOf = useName();
  const room = useRoomView();
  const { openSheet } = useSurroundings();
  const { id, seat, level } = player;
  const hasTrophy = useScreen()?.hasTrophy ?? false;
  const score = useRoom((state) => scoreOf(state, seat));
  const leads = useRoom((state) => hasTrophy && isLeading(state, seat));
  const isOnTurn = useRoom((state) => playerOnTurn(state)?.seat === seat);
  const hosting = useRoom(isHost);
  const jumps = useReducedMotion() || isRealTime(room.game);

  const person = room.people.find((candidate) => candidate.id === id);
  const presence = person?.presence ?? 'left';
  const isMine = useRoom((state) => state.you.includes(id));
  const isOnlyMine = useRoom(onlyMe) === id;
  const isOnline = useIsOnline();
  const isTheHost = isOnline && room.hostId === id;
  const result = room.round?.result;
  // A stray finger must not open a sheet in the middle of a race.
  const isRacing = isRealTime(room.game) && !isBetweenRounds(room);
  const details = [
    isOnline && isMine && !isOnlyMine && t('room.you'),
    presence !== 'here' && t(`room.presence.${presence}`),
    level && t(`room.levels.${level}`),
    isTheHost && t('room.host'),
  ].filter((detail) => typeof detail === 'string');

  return (
    <li
      data-seat={seat}
      data-colour={colourOf(seat)}
      data-score={score}
      data-presence={presence}
      data-on-turn={isOnTurn || undefined}
      aria-current={isMine || undefined}
      className={styles.player}
    >
      <span className={styles.token}>
        <SeatBadge seat={seat} className={styles.badge} />
        {isTheHost && <Crown className={styles.crown} />}
        {level && <Bot className={styles.robot} />}
        {presence !== 'here' && <WifiOff className={styles.absent} />}
        {(result ? result.winners.includes(seat) : leads) && (
          <Trophy
            role="img"
            aria-label={t(result ? 'room.winner' : 'room.leader')}
            className={styles.trophy}
          />
        )}
      </span>
      <bdi className={styles.name} translate={isOnlyMine ? undefined : 'no'}>
        {isOnlyMine ? t('room.you') : player.name || t(level ? 'ui.computer' : 'ui.guest')}
      </bdi>
      <span className={styles.details}>
        {details.map((detail) => (
          <span key={detail}>{detail}</span>
        ))}
        {isOnlyMine && <bdi translate="no">{player.name}</bdi>}
      </span>
      {room.round && (
        <span className={styles.score}>
          {jumps ? format.number(score) : <CountingNumber value={score} />}
        </span>
      )}
      {openSheet && person && (isMine || hosting) && !isRacing && (
        <button
          type="button"
          aria-label={t('people.optionsFor', { name: nameOf(player) })}
          className={styles.options}
          onClick={() => openSheet({ type: 'person', personId: id })}
        />
      )}
    </li>
  );
}

/** In seat order, and in the lobby with the open seats. A row on a phone, a list on a desktop. */
export function Players(): ReactNode {
  const t = useTranslations('room');
  const room = useRoomView();
  const players = usePlayers();
  const seats = room.round
    ? players.map(({ seat }) => seat)
    : Array.from({ length: seatRange(room).max }, (_, seat) => seat);

  return (
    <ol
      aria-label={t('players')}
      data-crowded={seats.length > 4 || undefined}
      data-scored={room.round ? true : undefined}
      data-turns={!isRealTime(room.game) || undefined}
      className={styles.players}
    >
      {seats.map((seat) => {
        const player = players.find((candidate) => candidate.seat === seat);
        if (player) return <PlayerTile key={player.id} player={player} />;
        return (
          <li key={seat} className={`${styles.player} ${styles.open}`}>
            <span className={styles.token}>
              <span className={styles.badge} />
            </span>
            <span className={styles.name}>{t('openSeat')}</span>
          </li>
        );
      })}
    </ol>
  );
}
