import { createTranslator } from 'use-intl/core';
import { LOCALES, type Locale, type Messages } from './locales';

/** For text that is made outside components, such as titles and link previews. */
export async function translator(
  locale: Locale,
): Promise<ReturnType<typeof createTranslator<Messages>>> {
  return createTranslator({ locale, messages: await LOCALES[locale].load() });
}
