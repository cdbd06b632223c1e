export const SIDE = 12;
export const LAST_CELL = SIDE * SIDE;
/** The position of a token that has not entered the board. */
export const START = 0;
export const DIE_FACES = 6;

/** A ladder if it leads up, a snake if it leads down. */
export interface Jump {
  from: number;
  to: number;
}

export type Board = Jump[];

/** Columns count from the left and rows from the bottom, both from 0. */
export interface Place {
  column: number;
  row: number;
}

/** The path winds: every other row runs from right to left. */
const wind = (along: number, row: number): number => (row % 2 === 0 ? along : SIDE - 1 - along);

export function placeOf(cell: number): Place {
  const row = Math.floor((cell - 1) / SIDE);
  return { column: wind((cell - 1) % SIDE, row), row };
}

export function cellAt({ column, row }: Place): number {
  return row * SIDE + wind(column, row) + 1;
}

export function isSnake({ from, to }: Jump): boolean {
  return to < from;
}

/** Where the die takes a token, and where it is after any snake or ladder. */
export function advance(board: Board, from: number, die: number): { landed: number; to: number } {
  const landed = from + die > LAST_CELL ? from : from + die;
  return { landed, to: board.find((jump) => jump.from === landed)?.to ?? landed };
}
