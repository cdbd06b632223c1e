import { isRoomCode } from '@/lib/protocol/codes';
import { codeLengthFor, drawCode, isRude } from '@/lib/server/codes';

test('codes are four letters until one in twenty is taken', () => {
  expect([0, 7999, 8000, 159_999, 160_000, 1e15].map(codeLengthFor)).toEqual([4, 4, 5, 5, 6, 8]);
});

test('rude consonants are caught anywhere in a code', () => {
  expect(['FCKB', 'BFCK', 'BKKKB', 'BTCH', 'BCDF'].filter(isRude)).toEqual([
    'FCKB',
    'BFCK',
    'BKKKB',
    'BTCH',
  ]);
});

test('drawn codes can be typed, and are never rude', () => {
  // About one draw in a hundred is rude before it is drawn again.
  const codes = Array.from({ length: 5000 }, () => drawCode(4));
  expect(codes.filter((code) => !isRoomCode(code) || isRude(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(4500);
});
