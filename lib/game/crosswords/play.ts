import { ok, refuse, type Result } from '../result';
import {
  CELL_COUNT,
  CENTRE,
  EMPTY_BOARD,
  columnOf,
  isTaken,
  premiumAt,
  rowOf,
  runThrough,
  withTiles,
} from './board';
import { RACK_SIZE, isLetter, pointsOf } from './tiles';
import type { Board, Language, Placement, ScoredPlay, ScoredWord } from './types';

export const ALL_TILES_BONUS = 50;

export interface Dictionary {
  has(word: string): boolean;
}

/** The cells of each word that new tiles form, the main word first. */
function wordsFormed(before: Board, after: Board, cells: number[]): Result<number[][]> {
  const [first] = cells;
  if (first === undefined) return refuse('crosswords.noTiles');
  const inRow = cells.every((cell) => rowOf(cell) === rowOf(first));
  const inColumn = cells.every((cell) => columnOf(cell) === columnOf(first));
  if (!inRow && !inColumn) return refuse('crosswords.notInLine');

  const main = runThrough(after, first, inRow ? 'across' : 'down');
  if (!cells.every((cell) => main.includes(cell))) return refuse('crosswords.gap');
  const crossing = cells.map((cell) => runThrough(after, cell, inRow ? 'down' : 'across'));
  const words = [main, ...crossing].filter((word) => word.length > 1);

  if (before === EMPTY_BOARD) {
    if (!cells.includes(CENTRE)) return refuse('crosswords.missesCentre');
    if (words.length === 0) return refuse('crosswords.tooShort');
  } else if (!words.flat().some((cell) => isTaken(before, cell))) {
    return refuse('crosswords.notTouching');
  }
  return ok(words);
}

function scoreWord(before: Board, after: Board, cells: number[], language: Language): ScoredWord {
  let sum = 0;
  let multiplier = 1;
  for (const cell of cells) {
    const premium = isTaken(before, cell) ? { letter: 1, word: 1 } : premiumAt(cell);
    sum += pointsOf(after.charAt(cell), language) * premium.letter;
    multiplier *= premium.word;
  }
  const word = cells.map((cell) => after.charAt(cell).toUpperCase()).join('');
  return { word, score: sum * multiplier, cells };
}

/**
 * Checks where tiles are put and scores them, for the rules and for previews alike.
 * Without a dictionary, every word passes.
 */
export function judgePlay(
  board: Board,
  tiles: readonly Placement[],
  language: Language,
  dictionary: Dictionary | null = null,
): Result<ScoredPlay> {
  const cells = tiles.map(({ cell }) => cell).sort((a, b) => a - b);
  if (!cells.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < CELL_COUNT)) {
    return refuse('crosswords.offBoard');
  }
  if (cells.some((cell, index) => isTaken(board, cell) || cell === cells[index - 1])) {
    return refuse('crosswords.squareTaken');
  }
  if (!tiles.every(({ letter }) => isLetter(letter, language))) {
    return refuse('crosswords.badLetter');
  }

  const after = withTiles(board, tiles);
  const formed = wordsFormed(board, after, cells);
  if (!formed.ok) return formed;
  const words = formed.value.map((word) => scoreWord(board, after, word, language));

  const unknown = new Set(
    words.map(({ word }) => word).filter((word) => dictionary?.has(word) === false),
  );
  if (unknown.size > 0) {
    return refuse('crosswords.unknownWord', {
      words: [...unknown].join(', '),
      count: unknown.size,
    });
  }
  const bonus = tiles.length === RACK_SIZE ? ALL_TILES_BONUS : 0;
  return ok({ words, bonus, score: words.reduce((sum, { score }) => sum + score, bonus) });
}
