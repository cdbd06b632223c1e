import { bestMove } from '@/lib/game/crosswords/best-move';
import { EMPTY_BOARD } from '@/lib/game/crosswords/board';
import { generateMoves, tilesIn } from '@/lib/game/crosswords/computer/generator';
import { judgePlay } from '@/lib/game/crosswords/play';
import { tilesOf, without } from '@/lib/game/crosswords/tiles';
import type { Language, Placement } from '@/lib/game/crosswords/types';
import { GRADE, type Grade } from '@/lib/game/crosswords/word-graph';
import { GRAPHS, Round, across, boardOf, wordsIn } from '../support';

const WORDS = { en: wordsIn(GRAPHS.en), sv: wordsIn(GRAPHS.sv) };

function describeMove(tiles: Placement[], score: number, kept: string) {
  const laid = tiles.map(({ cell, letter, blank }) => `${cell}${letter}${blank ? '?' : ''}`);
  return `${laid.join(' ')} for ${score} keeping ${[...kept].sort().join('')}`;
}

function generated(board: string, rack: string, language: Language, rarest: Grade) {
  const moves: string[] = [];
  generateMoves(board, rack, GRAPHS[language], rarest, (move) =>
    moves.push(describeMove(move.placements(), move.score, tilesIn(rack, move.kept))),
  );
  return moves.sort();
}

const beginnings = new Map<Language, Set<string>>();
function beginningsOf(language: Language) {
  if (!beginnings.has(language)) {
    const starts = new Set<string>();
    for (const word of WORDS[language].keys()) {
      for (let end = word.length; end > 0 && !starts.has(word.slice(0, end)); end--) {
        starts.add(word.slice(0, end));
      }
    }
    beginnings.set(language, starts);
  }
  return beginnings.get(language)!;
}

/** Spells from every square in both directions, and asks the rules about each word that it gets. */
function naive(board: string, rack: string, language: Language, rarest: Grade) {
  const words = WORDS[language];
  const starts = beginningsOf(language);
  const dictionary = { has: (word: string) => (words.get(word) ?? Infinity) <= rarest };
  const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ';
  const moves = new Set<string>();

  const spell = (cells: number[], word: string, tiles: Placement[], left: string) => {
    if (word && !starts.has(word)) return;
    if (tiles.length > 0 && words.has(word)) {
      const judged = judgePlay(board, tiles, language, dictionary);
      if (judged.ok)
        moves.add(describeMove(tiles, judged.value.score, without(rack, tilesOf(tiles))!));
    }
    const cell = cells[word.length];
    if (cell === undefined) return;
    if (board[cell] !== '.') return spell(cells, word + board[cell].toUpperCase(), tiles, left);
    for (const tile of new Set(left)) {
      const blank = tile === '?';
      for (const letter of blank ? alphabet : tile) {
        spell(cells, word + letter, [...tiles, { cell, letter, blank }], left.replace(tile, ''));
      }
    }
  };
  for (let line = 0; line < 15; line++) {
    for (let from = 0; from < 15; from++) {
      const places = Array.from({ length: 15 - from }, (_, index) => from + index);
      spell(
        places.map((column) => line * 15 + column),
        '',
        [],
        rack,
      );
      spell(
        places.map((row) => row * 15 + line),
        '',
        [],
        rack,
      );
    }
  }
  return [...moves].sort();
}

function boardAfter(turns: number, language: Language, seed: number) {
  const round = new Round({ language }, [0, 1], seed);
  for (let turn = 0; turn < turns; turn++)
    round.play(bestMove(round.view(), GRAPHS[language])!.tiles);
  return round.state.board;
}

test.each([
  ['en', 0, 'QUIZZED', GRADE.offensive],
  ['en', 3, 'BANANAS', GRADE.offensive],
  ['en', 9, 'FOXWIFE', GRADE.everyday],
  ['en', 12, 'VE?', GRADE.common],
  ['en', 17, '??', GRADE.rare],
  ['en', 19, 'UNJOKED', GRADE.offensive],
  ['sv', 1, 'KÖTTBIT', GRADE.offensive],
  ['sv', 11, 'Å?G', GRADE.rare],
  ['sv', 20, 'HÄXORNA', GRADE.offensive],
] as const)('finds what a naive search finds: %s, turn %i, %s', (language, turns, rack, rarest) => {
  const board = boardAfter(turns, language, turns);
  const moves = generated(board, rack, language, rarest);
  expect(moves.length).toBeGreaterThan(20);
  expect(moves).toEqual(naive(board, rack, language, rarest));
});

test('the best move is the highest score on the rack, or nothing', () => {
  expect(bestMove({ board: EMPTY_BOARD, rack: 'MUZJIKS' }, GRAPHS.en)).toMatchObject({
    score: 128,
    words: [{ word: 'MUZJIKS' }],
  });
  expect(bestMove({ board: boardOf(across(7, 7, 'MY')), rack: 'V' }, GRAPHS.en)).toBeNull();
  expect(bestMove({ board: EMPTY_BOARD, rack: null }, GRAPHS.en)).toBeNull();
});
