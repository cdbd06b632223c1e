import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useShallow } from 'zustand/react/shallow';
import { Name } from '@/components/game-kit/name';
import { SeatBadge } from '@/components/ui/seat';
import { colourOf } from '@/lib/protocol/colours';
import type { Player } from '@/lib/protocol/views';
import { useRoom } from '@/store/context';
import { mySeats, scores } from '@/store/selectors';
import { usePlayers, useRoomView, useScoreText } from '../hooks';
import { bestOf } from './bests';
import { useSeatsByBoard, useTeamName, useTeams } from './hooks';

/** By team: its best player so far, and their score in words. */
export function useBests(): { team: number; player: Player; score: string }[] {
  const scoreText = useScoreText();
  const { round } = useRoomView();
  const players = usePlayers();
  const all = useRoom(useShallow((state) => round?.result?.scores ?? scores(state)));
  return useTeams().flatMap((team) => {
    const player = bestOf(players, all, team);
    if (!player) return [];
    return { team, player, score: scoreText(all[player.seat] ?? 0) };
  });
}

export function TeamBests(): ReactNode {
  const t = useTranslations('teams');
  const teamName = useTeamName();
  return (
    <div className="px-2 desk:px-0">
      <h2 className="pb-1 text-center text-xs font-semibold text-muted desk:pb-2 desk:text-sm">
        {t('bests')}
      </h2>
      <ul className="grid grid-cols-2 gap-1 desk:grid-cols-1 desk:gap-2">
        {useBests().map(({ team, player, score }) => (
          <li
            key={team}
            data-tint={colourOf(team)}
            className="flex h-9 items-center gap-1.5 rounded-xl bg-card px-1.5 text-xs leading-tight not-desk:last:odd:col-span-2 not-desk:last:odd:mx-[25%] desk:h-14 desk:gap-3 desk:rounded-2xl desk:px-3 desk:text-base"
          >
            <SeatBadge seat={team} className="size-6 desk:size-8" />
            <span className="sr-only">{teamName(team)}</span>
            <span className="min-w-0">
              <span className="block truncate font-semibold">
                <Name who={player} />
              </span>
              <span className="text-seat-text">{score}</span>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** How your own board went. */
export function TeamResult(): ReactNode {
  const t = useTranslations('teams');
  const scoreText = useScoreText();
  const { round } = useRoomView();
  const players = usePlayers();
  const seat = useRoom((state) => mySeats(state)[0]);
  const [seats = []] = useSeatsByBoard();
  const team = players.find((player) => player.seat === seat)?.team;
  if (seat === undefined || team === undefined || !round?.result?.ranks) return null;

  const all = round.result.scores;
  const score = all[seat] ?? 0;
  const rivals = seats.filter((other) => other !== seat).map((other) => all[other] ?? 0);
  const ahead = rivals.filter((rival) => rival > score).length;
  const place = ahead > 0 ? `place${ahead + 1}` : rivals.includes(score) ? 'shared' : 'place1';
  const hasTeammates = players.some((one) => one.team === team && !one.level && one.seat !== seat);
  const isBest = score > 0 && score === all[bestOf(players, all, team)?.seat ?? seat];
  return (
    <div
      data-own-board={place}
      data-tint={colourOf(team)}
      className="text-[0.875em] leading-tight text-balance"
    >
      <p className="font-medium text-seat-text">
        {t('ownBoard', { place, score: scoreText(score) })}
      </p>
      {hasTeammates && isBest && (
        <p className="flex items-center justify-center gap-1 pt-0.5 font-bold">
          <Medal size={16} className="shrink-0 text-accent-text" />
          {t('youAreBest')}
        </p>
      )}
    </div>
  );
}
