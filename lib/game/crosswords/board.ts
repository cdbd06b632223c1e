import type { Board, Placement } from './types';

export const SIZE = 15;
export const CELL_COUNT = SIZE * SIZE;
export const CENTRE = (CELL_COUNT - 1) / 2;
export const EMPTY = '.';
export const EMPTY_BOARD: Board = EMPTY.repeat(CELL_COUNT);

export interface Premium {
  /** Multiplies the tile. */
  letter: 1 | 2 | 3;
  /** Multiplies the word. */
  word: 1 | 2 | 3;
}

/** The top-left quarter, mirrored both ways. Capitals multiply the word. */
const QUARTER = [
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
];

export const rowOf = (cell: number): number => Math.floor(cell / SIZE);
export const columnOf = (cell: number): number => cell % SIZE;
export const cellAt = (row: number, column: number): number => row * SIZE + column;

export function premiumAt(cell: number): Premium {
  const mirrored = (index: number): number => Math.min(index, SIZE - 1 - index);
  const mark = QUARTER[mirrored(rowOf(cell))]?.[mirrored(columnOf(cell))];
  return {
    letter: mark === 't' ? 3 : mark === 'd' ? 2 : 1,
    word: mark === 'T' ? 3 : mark === 'D' ? 2 : 1,
  };
}

export function isTaken(board: Board, cell: number): boolean {
  return (board[cell] ?? EMPTY) !== EMPTY;
}

export function tileAt(board: Board, cell: number): Placement | null {
  if (!isTaken(board, cell)) return null;
  const letter = board.charAt(cell).toUpperCase();
  return { cell, letter, blank: letter !== board[cell] };
}

export function withTiles(board: Board, tiles: readonly Placement[]): Board {
  const cells = [...board];
  for (const { cell, letter, blank } of tiles) cells[cell] = blank ? letter.toLowerCase() : letter;
  return cells.join('');
}

export type Direction = 'across' | 'down';

/** The unbroken run of tiles through a cell, in reading order. */
export function runThrough(board: Board, cell: number, direction: Direction): number[] {
  const [step, index] = direction === 'across' ? [1, columnOf(cell)] : [SIZE, rowOf(cell)];
  let before = 0;
  let after = 0;
  while (before < index && isTaken(board, cell - (before + 1) * step)) before++;
  while (index + after < SIZE - 1 && isTaken(board, cell + (after + 1) * step)) after++;
  return Array.from({ length: before + 1 + after }, (_, at) => cell + (at - before) * step);
}
