import { LOCALES, type Locale } from './locales';

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps someone's text from reordering the sentence around it, where `<bdi>` cannot be used. */
export function isolate(text: string, locale: Locale): string {
  const mixes = LOCALES[locale].direction === 'rtl' || RIGHT_TO_LEFT.test(text);
  return mixes ? `\u2068${text}\u2069` : text;
}
