import type { Seat } from '../contract';

export const SIDE = 16;
export const CELL_COUNT = SIDE * SIDE;

/** One character a cell, row by row: the owner's seat, or a dot. */
export type Cells = string;

const UNOWNED = '.';
export const EMPTY_CELLS: Cells = UNOWNED.repeat(CELL_COUNT);

export interface CillzView {
  cells: Cells;
  /** By seat. */
  counts: number[];
  /** By seat: the cell last pressed. */
  fingers: (number | null)[];
}

export function ownerOf(cells: Cells, cell: number): Seat | null {
  const mark = cells.charAt(cell);
  return mark === UNOWNED ? null : Number(mark);
}

export function paint(view: CillzView, seat: Seat, cell: number): CillzView {
  const loser = ownerOf(view.cells, cell);
  return {
    cells: view.cells.slice(0, cell) + seat + view.cells.slice(cell + 1),
    counts: view.counts.map(
      (count, owner) => count + Number(owner === seat) - Number(owner === loser),
    ),
    fingers: view.fingers.map((finger, owner) => (owner === seat ? cell : finger)),
  };
}
