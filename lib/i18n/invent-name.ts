type NameWords = (key: 'adjectives' | 'animals' | 'pattern', values?: Values) => string;
type Values = Record<string, string>;

function pick(list: string): string {
  const words = list.split('|');
  return words[Math.floor(Math.random() * words.length)] ?? '';
}

/** A name like "Calm Otter", from the catalogue's `names`. */
export function inventName(t: NameWords): string {
  return t('pattern', { adjective: pick(t('adjectives')), animal: pick(t('animals')) });
}
