import fc from 'fast-check';
import { parseChat, parseName, salvageName } from '@/lib/protocol/text';

const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  ['  Swift \t\r\n Fox\u00a0', 'Swift Fox'],
  ['A\u030asa', 'Åsa'],
  ['\u202eevil\u202c \u2066x\u2069\u200f', 'evil x'],
  ['be\u0000ll\u0007\u001b', 'bell'],
  ['two\u2028lines', 'two lines'],
  ['half\ud83d', 'half'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
  [FAMILY.repeat(20), FAMILY.repeat(20)],
  [`${SCOTLAND}❤️`, `${SCOTLAND}❤️`],
  ['<b>&"{x}\'', '<b>&"{x}\''],
])('the name %j becomes %j', (typed, value) => {
  expect(parseName(typed)).toEqual({ ok: true, value });
});

test.each(['', '   ', '\u200b\u200c\u200d', '\u3164', '\u2800', '\ufe0f', '\u0301', '\u{e0041}'])(
  'the name %j has no visible character',
  (typed) => {
    expect(parseName(typed).error.code).toBe('nameBlank');
    expect(salvageName(typed)).toBe('');
  },
);

test('lengths are in characters as people count them', () => {
  expect(parseName('x'.repeat(21)).error).toEqual({ code: 'nameTooLong', params: { limit: 20 } });
  expect(salvageName(FAMILY.repeat(21))).toBe(FAMILY.repeat(20));
  expect(parseChat(FAMILY.repeat(300)).ok).toBe(true);
  expect(parseChat('x'.repeat(301)).error.code).toBe('chatTooLong');
});

test('a tower of accents is cut down', () => {
  expect([...parseName(`x${'\u0316'.repeat(500)}`).value]).toHaveLength(16);
});

test('whatever is accepted is clean, and stays the same when cleaned again', () => {
  const awkward = fc.constantFrom(' ', '\u202e', '\u200d', '\u0301', '\n', '\u200b', 'e');
  const text = fc.string({ unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), awkward) });
  fc.assert(
    fc.property(text, (typed) => {
      const parsed = parseChat(typed);
      fc.pre(parsed.ok);
      expect(parsed.value).not.toMatch(/[\p{Cc}\p{Bidi_Control}]|^ | $| {2}/u);
      expect(parseChat(parsed.value)).toEqual(parsed);
    }),
    { seed: 1, numRuns: 500 },
  );
});
