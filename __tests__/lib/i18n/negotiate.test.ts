import { negotiate } from '@/lib/i18n/negotiate';

test.each([
  ['sv-SE,sv;q=0.9,en;q=0.8', 'sv'],
  ['sv-FI', 'sv'],
  ['FA-af', 'fa'],
  ['en-US,sv;q=0.9', 'en'],
  ['de-DE,de;q=0.9,fa;q=0.8,en;q=0.7', 'fa'],
  ['en;q=0.2, sv;q=0.7', 'sv'],
  ['sv;q=0, fa;q=0.1', 'fa'],
  ['de', 'en'],
  ['*', 'en'],
  [';;,q=,', 'en'],
  [null, 'en'],
])('a browser that asks for %s gets %s', (header, locale) => {
  expect(negotiate(undefined, header)).toBe(locale);
});

test('a choice comes before the browser, unless it names no language', () => {
  expect(negotiate('en', 'fa')).toBe('en');
  for (const nonsense of ['', 'de', 'constructor']) expect(negotiate(nonsense, 'fa')).toBe('fa');
});
