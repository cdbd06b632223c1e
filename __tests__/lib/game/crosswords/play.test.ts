import { CELL_COUNT, EMPTY_BOARD, premiumAt } from '@/lib/game/crosswords/board';
import { judgePlay } from '@/lib/game/crosswords/play';
import type { Placement } from '@/lib/game/crosswords/types';
import { GRAPHS, across, boardOf, down } from './support';

const CAT = boardOf(across(7, 7, 'CAT'));

function scored(board: string, tiles: Placement[]) {
  const judged = judgePlay(board, tiles, 'en');
  if (!judged.ok) throw new Error(judged.error.code);
  return [judged.value.score, ...judged.value.words.map(({ word, score }) => `${word} ${score}`)];
}

test('the board has the standard premiums', () => {
  const premiums = Array.from({ length: CELL_COUNT }, (_, cell) => premiumAt(cell));
  const count = (kind: 'letter' | 'word', times: number) =>
    premiums.filter((premium) => premium[kind] === times).length;
  expect([count('word', 3), count('word', 2), count('letter', 3), count('letter', 2)]).toEqual([
    8, 17, 12, 24,
  ]);
});

describe('scoring', () => {
  test('the star doubles the first word, and a blank is worth nothing', () => {
    expect(scored(EMPTY_BOARD, across(7, 7, 'CAT'))).toEqual([10, 'CAT 10']);
    expect(scored(EMPTY_BOARD, down(7, 7, 'cAT'))).toEqual([4, 'CAT 4']);
    expect(scored(boardOf(across(7, 7, 'cAT')), across(7, 10, 'S'))).toEqual([3, 'CATS 3']);
  });

  test('premiums count only under new tiles, and in both of their words', () => {
    expect(scored(CAT, across(7, 10, 'S'))).toEqual([6, 'CATS 6']);
    expect(scored(CAT, across(8, 8, 'HO'))).toEqual([20, 'HO 9', 'AH 9', 'TO 2']);
  });

  test('word premiums multiply, and seven tiles add 50 afterwards', () => {
    const board = boardOf(down(0, 3, 'TO'));
    expect(scored(board, across(0, 0, 'RES.AINS'))).toEqual([8 * 9 + 50, 'RESTAINS 72']);
  });

  test('a single tile counts only the words that it makes', () => {
    expect(scored(CAT, across(8, 9, 'O'))).toEqual([2, 'TO 2']);
  });

  test('the order of the tiles does not matter', () => {
    expect(scored(EMPTY_BOARD, across(7, 7, 'CAT').reverse())).toEqual([10, 'CAT 10']);
  });

  test('a word does not run on from one row into the next', () => {
    const board = boardOf(across(7, 12, 'CAT'), across(8, 1, 'T'));
    expect(scored(board, across(8, 0, 'A'))).toEqual([2, 'AT 2']);
  });
});

test.each([
  ['noTiles', EMPTY_BOARD, []],
  ['missesCentre', EMPTY_BOARD, across(7, 8, 'AT')],
  ['tooShort', EMPTY_BOARD, across(7, 7, 'A')],
  ['notInLine', CAT, [...across(8, 7, 'A'), ...across(9, 8, 'T')]],
  ['notInLine', CAT, across(7, 10, 'SSSSSS')],
  ['gap', CAT, across(8, 7, 'A.T')],
  ['notTouching', CAT, across(8, 10, 'AT')],
  ['notTouching', CAT, across(0, 0, 'A')],
  ['squareTaken', CAT, across(7, 9, 'AT')],
  ['squareTaken', CAT, [...across(8, 7, 'A'), ...across(8, 7, 'B')]],
  ['offBoard', CAT, down(14, 7, 'AT')],
  ['offBoard', CAT, across(8, 7.5, 'A')],
  ['badLetter', CAT, across(7, 10, 'å')],
  ['badLetter', CAT, across(7, 10, '?')],
])('refuses with %s (%#)', (code, board, tiles) => {
  expect(judgePlay(board, tiles, 'en')).toEqual({
    ok: false,
    error: { code: `crosswords.${code}` },
  });
});

test('a refusal names every word that is not in the list, cross-words too', () => {
  expect(judgePlay(CAT, across(8, 7, 'AXE'), 'en', GRAPHS.en)).toEqual({
    ok: false,
    error: { code: 'crosswords.unknownWord', params: { words: 'CA', count: 1 } },
  });
  expect(judgePlay(CAT, across(8, 9, 'QZ'), 'en', GRAPHS.en)).toMatchObject({
    error: { params: { words: 'QZ, TQ', count: 2 } },
  });
});
