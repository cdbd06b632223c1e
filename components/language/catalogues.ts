import { loadable, type Loadable } from '@/components/ui/on-demand';
import { LOCALES, type Locale, type Messages } from '@/lib/i18n/locales';

/** Each is fetched when it is first wanted. */
export const CATALOGUES = Object.fromEntries(
  Object.entries(LOCALES).map(([locale, { load }]) => [locale, loadable(load)]),
) as Record<Locale, Loadable<Messages>>;
