import { TILE_SETS, normaliseLetters, pointsOf, unseenTiles } from '@/lib/game/crosswords/tiles';
import { Round, across } from './support';

test('the bags hold 100 and 116 tiles, two of them blank', () => {
  expect(TILE_SETS.en.tiles).toMatch(/^[A-Z]{98}\?\?$/);
  expect(TILE_SETS.sv.tiles).toMatch(/^[A-PR-VX-ZÅÄÖ]{114}\?\?$/);
  expect(pointsOf(TILE_SETS.en.tiles, 'en')).toBe(187);
  expect(pointsOf('CÅJ?z', 'sv')).toBe(20);
});

test.each([
  [' quiz\n', 'en', 'QUIZ'],
  ['café', 'en', 'CAFE'],
  ['ｗｏｒｄ', 'en', 'WORD'],
  ['räksmörgås'.normalize('NFD'), 'sv', 'RÄKSMÖRGÅS'],
  ['\u212Bl', 'sv', 'ÅL'],
  ['Idé', 'sv', 'IDE'],
] as const)('%j is typed in %s for %s', (typed, language, letters) => {
  expect(normaliseLetters(typed, language)).toBe(letters);
});

test('the unseen tiles are the bag and the other racks, with a played blank counted as a blank', () => {
  const round = new Round();
  const rest = TILE_SETS.en.tiles.replace('A', '').replace('?', '');
  round.with({ racks: ['A?' + rest.slice(0, 5), rest.slice(5, 12)], bag: rest.slice(12) });
  const { bag, racks } = round.play(across(7, 7, 'At')).state;
  expect([...unseenTiles(round.view(0))].sort()).toEqual([...(bag + racks[1])].sort());
  expect(unseenTiles(round.view(null))).toHaveLength(98);
});
