import { cookies, headers } from 'next/headers';
import { CHOICE_KEY } from './choice-script';
import type { Locale } from './locales';
import { negotiate } from './negotiate';

/** The language of the page that the server is drawing. */
export async function requestLocale(): Promise<Locale> {
  const chosen = (await cookies()).get(CHOICE_KEY)?.value;
  return negotiate(chosen, (await headers()).get('accept-language'));
}
