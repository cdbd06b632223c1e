import type { GameOptions, Level } from '@/lib/game/contract';
import { GAMES, isRealTime, type GameId } from '@/lib/game/registry';

export const DEFAULT_LEVEL: Level = 'medium';

/** Who is to play what. People take the first seats, and computer players the next. */
export interface Lineup {
  game: GameId;
  options: GameOptions;
  names: string[];
  levels: Level[];
}

/** The options as they are, and with each other value of an option that sets the number of seats. */
function tableSizes({ game, options }: Lineup): { options: GameOptions; seats: number }[] {
  const { choices, seats } = GAMES[game];
  const variants = Object.entries(choices).flatMap(([name, values]) =>
    values.map((value) => ({ ...options, [name]: value })),
  );
  return [options, ...variants]
    .map((variant) => ({ options: variant, seats: seats(variant).max }))
    .sort((a, b) => a.seats - b.seats);
}

/** The most players that the game takes, and how many of them can be people on one device. */
export function capacityOf(lineup: Lineup): { seats: number; people: number } {
  const seats = Math.max(...tableSizes(lineup).map((size) => size.seats));
  return { seats, people: isRealTime(lineup.game) ? 1 : seats };
}

/** Leaves out those who do not fit, gives someone alone an opponent, and sizes the table. */
export function fitLineup(lineup: Lineup): Lineup {
  const { game, options } = lineup;
  const capacity = capacityOf(lineup);
  const names = lineup.names.slice(0, capacity.people);
  const levels = lineup.levels.slice(0, capacity.seats - names.length);
  while (names.length + levels.length < GAMES[game].seats(options).min) levels.push(DEFAULT_LEVEL);
  const size = tableSizes(lineup).find(({ seats }) => seats >= names.length + levels.length);
  return { game, options: size?.options ?? options, names, levels };
}
