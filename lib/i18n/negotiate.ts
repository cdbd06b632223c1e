import Negotiator from 'negotiator';
import { ALL_LOCALES, DEFAULT_LOCALE, isLocale, type Locale } from './locales';

/** The language that someone chose, or else the one that their browser likes best. */
export function negotiate(chosen: string | undefined, acceptLanguage: string | null): Locale {
  if (isLocale(chosen)) return chosen;
  const headers = { 'accept-language': acceptLanguage ?? '' };
  const liked = new Negotiator({ headers }).language(ALL_LOCALES);
  return isLocale(liked) ? liked : DEFAULT_LOCALE;
}
