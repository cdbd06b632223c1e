import type { ReactNode } from 'react';
import { useLocale } from 'use-intl';
import { loadable, useLoaded, type Loadable } from '@/components/ui/on-demand';
import { LOCALES, type Locale, type Messages } from '@/lib/i18n/locales';
import { LanguageProvider } from '@/lib/i18n/provider';

const catalogues = Object.fromEntries(
  Object.entries(LOCALES).map(([locale, { load }]) => [locale, loadable(load)]),
) as Record<Locale, Loadable<Messages>>;

/** Pages come without the words under `replay`, so that no room has to wait for them. */
export function ReplayWords({ children }: { children: ReactNode }): ReactNode {
  const locale = useLocale();
  const messages = useLoaded(catalogues[locale]);
  return (
    messages && (
      <LanguageProvider locale={locale} messages={messages}>
        {children}
      </LanguageProvider>
    )
  );
}
