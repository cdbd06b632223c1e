import { readRoomCode } from '@/lib/protocol/codes';

test.each([
  'KTRM',
  'ktrm',
  ' k t r m ',
  'KT-RM',
  'K.T.R.M.',
  '“KTRM”',
  'ktrm\r\n',
  '\ufeffKTRM\u200b',
  '\u200fKT\u00a0RM',
  'ＫＴＲＭ',
  'kt%20rm',
  'https://games.example/g/KTRM',
  'HTTP://192.168.1.20:3000/G/ktrm/?utm_source=chat#top',
  'games.example/g/KTRM/tv',
  'Come and play! https://games.example/g/KTRM.',
  '100% fun: https://games.example/g/KTRM',
  'https://redirect.example/?u=https%3A%2F%2Fgames.example%2Fg%2FKTRM',
])('%j finds the room', (typed) => {
  expect(readRoomCode(typed)).toBe('KTRM');
});

test.each(['', 'KTR', 'KARM', 'KTR1M', 'KTRMKTRMK', 'https://games.example/', 'КТРМ'])(
  '%j is no code',
  (typed) => {
    expect(readRoomCode(typed)).toBeNull();
  },
);
