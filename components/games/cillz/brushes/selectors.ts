import type { CillzView, Mode } from '@/lib/game/cillz/board';
import { brushesFor } from '@/lib/game/cillz/even-out/brushes';
import { isLopsided } from '@/lib/game/cillz/even-out/lopsided';
import { entrantOf } from '@/lib/game/entrants';
import { totalsByTeam } from '@/lib/protocol/outcome';
import type { PastRound, Player, RoomView } from '@/lib/protocol/views';
import { nextRound, viewOf } from '@/store/selectors';
import type { RoomData } from '@/store/types';
import { boardsIn } from '../teams/boards';

const LOPSIDED_ROUNDS = 2;

/** In teams a learned brush depends on the board, which is dealt only at the start. */
export function nextBrushOf(room: RoomView, { seat, team, handicap }: Player): number | undefined {
  if (team !== undefined) return handicap;
  return brushesFor(nextRound(room).players.map(entrantOf), room.options.mode as Mode)[seat];
}

/** The board that a player has in the round on screen. Null for one of the next round's players. */
function boardFor(state: RoomData, player: Player): CillzView | null | undefined {
  const view = viewOf<CillzView>(state);
  if (!view || !state.room?.round?.players.includes(player)) return null;
  if (player.team === undefined) return view;
  return boardsIn(view).find(({ seats }) => seats.includes(player.seat));
}

/** Takes one of the round's `players`, or else one of the next round's. */
export function brushOf(state: RoomData, player: Player): number | undefined {
  if (!state.room) return undefined;
  const board = boardFor(state, player);
  if (board === null) return nextBrushOf(state.room, player);
  return board?.brushes?.[player.team ?? player.seat];
}

export function hasSecondWind(state: RoomData, player: Player): boolean {
  return boardFor(state, player)?.untilSecondWind?.[player.team ?? player.seat] === 0;
}

function wasLopsided({ players, scores, winners }: PastRound): boolean {
  const totals = totalsByTeam(players, scores);
  const sides = totals.length > 0 ? totals : players.map(({ seat }) => scores[seat] ?? 0);
  return winners.length > 0 && isLopsided(sides);
}

/** Whether the round on screen and the one before it were both lopsided. */
export function needsEvening({ room, standings }: RoomData): boolean {
  const latest = standings.rounds.slice(-LOPSIDED_ROUNDS);
  return (
    latest.length === LOPSIDED_ROUNDS &&
    latest.at(-1)?.number === room?.round?.number &&
    latest.every((round) => round.game === room?.game && wasLopsided(round))
  );
}
