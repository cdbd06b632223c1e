import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { readdirSync } from 'node:fs';
import { ALL_LOCALES, LOCALES } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';
import { parseName } from '@/lib/protocol/text';
import english from '@/messages/en.json';

type Tree = { [key: string]: string | Tree };

function flatten(tree: Tree, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function everyElement(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    const branches = 'options' in element ? Object.values(element.options) : [];
    const inner = 'children' in element ? element.children : branches.flatMap(({ value }) => value);
    return [element, ...everyElement(inner)];
  });
}

/** What a message takes from the code. Plural forms are left out: each language has its own. */
function signature(message: string) {
  const parts = everyElement(parse(message)).flatMap((element) => {
    if (element.type === TYPE.literal) return [];
    if (element.type === TYPE.pound) return ['#'];
    const cases = 'options' in element ? Object.keys(element.options) : [];
    const fixed = cases.filter((name) => element.type === TYPE.select || name.startsWith('='));
    const style = 'style' in element && element.style ? [JSON.stringify(element.style)] : [];
    return [[element.value, TYPE[element.type], ...style, ...fixed.sort()].join(' ')];
  });
  return [...new Set(parts)].sort().join(', ');
}

function faults(original: Tree, translation: Tree) {
  const [wanted, found] = [new Map(flatten(original)), new Map(flatten(translation))];
  return [...new Set([...wanted.keys(), ...found.keys()])].flatMap((key) => {
    const [source, message] = [wanted.get(key), found.get(key)];
    if (!message?.trim()) return [`${key} is missing`];
    if (source === undefined) return [`${key} is not in English`];
    try {
      const [takes, needs] = [signature(message), signature(source)];
      return takes === needs ? [] : [`${key} takes (${takes}), not (${needs})`];
    } catch {
      return [`${key} is not valid ICU`];
    }
  });
}

test('every catalogue is a language on offer', () => {
  expect(readdirSync('messages').sort()).toEqual(ALL_LOCALES.map((id) => `${id}.json`).sort());
});

describe.each(ALL_LOCALES)('%s', (locale) => {
  test('has the keys, placeholders and tags of English', async () => {
    expect(faults(english, await LOCALES[locale].load())).toEqual([]);
  });

  test('invents only names that a room accepts unchanged', async () => {
    const t = await translator(locale);
    const words = (key: 'adjectives' | 'animals') => t(`names.${key}`).split('|');
    const names = words('adjectives').flatMap((adjective) =>
      words('animals').map((animal) => t('names.pattern', { adjective, animal })),
    );
    expect(new Set(names).size).toBeGreaterThan(500);
    expect(names.map(parseName)).toEqual(names.map((value) => ({ ok: true, value })));
  });
});

test('Persian is written with its own letters, digits and punctuation', async () => {
  const foreign = /[0-9٠-٩يك,;?·]/;
  const wrong = flatten(await LOCALES.fa.load()).filter(([, message]) =>
    everyElement(parse(message)).some(
      ({ type, ...element }) =>
        type === TYPE.literal &&
        'value' in element &&
        foreign.test(element.value.replace(/SHA-256|· cillz/, '')),
    ),
  );
  expect(wrong).toEqual([]);
});

test.each([
  ['a missing key', 'Hi', {}, 'a is missing'],
  ['an empty message', 'Hi', { a: ' ' }, 'a is missing'],
  ['an extra key', 'Hi', { a: 'Hej', b: 'Då' }, 'b is not in English'],
  ['a lost placeholder', 'Hi {name}', { a: 'Hej' }, 'a takes ()'],
  ['a renamed placeholder', 'Hi {name}', { a: 'Hej {namn}' }, 'a takes (namn'],
  ['an unformatted number', '{n, number}', { a: '{n}' }, 'a takes (n argument)'],
  ['a lost count', '{n, plural, other {# cells}}', { a: '{n, plural, other {rutor}}' }, 'a takes'],
  ['a lost case', '{c, select, x {X} other {Y}}', { a: '{c, select, other {Y}}' }, 'a takes'],
  ['a lost tag', '<b>Hi</b>', { a: 'Hej' }, 'a takes ()'],
  ['an open brace', 'Hi {name}', { a: 'Hej {name' }, 'a is not valid ICU'],
])('the comparison finds %s', (_fault, original, translation, said) => {
  expect(faults({ a: original }, translation)).toEqual([expect.stringContaining(said)]);
});
