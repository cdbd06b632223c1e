import type { Random } from '../random';
import { cellAt, LAST_CELL, placeOf, SIDE, type Board, type Jump, type Place } from './board';
import { expectedRolls } from './expected-rolls';

// Replays draw the board again in the browser, so the geometry here stays in whole numbers.

const OF_EACH_KIND = 8;
const MAX_ROWS = 3;
const MAX_COLUMNS = 2;
const MIN_CELLS = 7;
const MIN_ROLLS = 42;
const MAX_ROLLS = 54;
/** After this many misses the board is too crowded, and starting over is quicker. */
const TRIES_PER_JUMP = 200;

/** A random board on which a token needs neither too few rolls nor too many. */
export function generateBoard(random: Random): Board {
  for (;;) {
    const board = scatter(random);
    if (!board) continue;
    const rolls = expectedRolls(board);
    if (rolls >= MIN_ROLLS && rolls <= MAX_ROLLS) return board.sort((a, b) => a.from - b.from);
  }
}

function scatter(random: Random): Board | null {
  const board: Board = [];
  // The kinds take turns, so that neither gets only the leftover space.
  for (let count = 0; count < 2 * OF_EACH_KIND; count++) {
    const ladder = findSpace(board, random);
    if (!ladder) return null;
    board.push(count % 2 === 0 ? ladder : { from: ladder.to, to: ladder.from });
  }
  return board;
}

function findSpace(board: Board, random: Random): Jump | null {
  for (let tries = 0; tries < TRIES_PER_JUMP; tries++) {
    const ladder = drawLadder(random);
    if (ladder && board.every((other) => areApart(ladder, other))) return ladder;
  }
  return null;
}

function drawLadder(random: Random): Jump | null {
  const from = 2 + random.int(LAST_CELL - 2);
  const foot = placeOf(from);
  const row = foot.row + 1 + random.int(MAX_ROWS);
  const column = foot.column - MAX_COLUMNS + random.int(2 * MAX_COLUMNS + 1);
  if (column < 0 || column >= SIDE) return null;
  const to = cellAt({ column, row });
  return to < LAST_CELL && to - from >= MIN_CELLS ? { from, to } : null;
}

/** More than one cell apart as straight lines, which also rules out chains and shared ends. */
function areApart(first: Jump, second: Jump): boolean {
  const [a, b] = [placeOf(first.from), placeOf(first.to)];
  const [c, d] = [placeOf(second.from), placeOf(second.to)];
  const doCross = cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
  return !doCross && isClear(a, c, d) && isClear(b, c, d) && isClear(c, a, b) && isClear(d, a, b);
}

/** Whether a place is more than one cell from the line between two others. */
function isClear(place: Place, start: Place, end: Place): boolean {
  if (dot(start, end, place) <= 0) return dot(start, place, place) > 1;
  if (dot(end, start, place) <= 0) return dot(end, place, place) > 1;
  const area = cross(start, end, place);
  return area * area > dot(start, end, end);
}

function dot(origin: Place, a: Place, b: Place): number {
  const { column, row } = origin;
  return (a.column - column) * (b.column - column) + (a.row - row) * (b.row - row);
}

function cross(origin: Place, a: Place, b: Place): number {
  const { column, row } = origin;
  return (a.column - column) * (b.row - row) - (a.row - row) * (b.column - column);
}
