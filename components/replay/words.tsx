import type { ReactNode } from 'react';
import { useLocale } from 'use-intl';
import { CATALOGUES } from '@/components/language/catalogues';
import { useLoaded } from '@/components/ui/on-demand';
import { LanguageProvider } from '@/lib/i18n/provider';

/** Pages come without the words under `replay`, so that no room has to wait for them. */
export function ReplayWords({ children }: { children: ReactNode }): ReactNode {
  const locale = useLocale();
  const messages = useLoaded(CATALOGUES[locale]);
  return (
    messages && (
      <LanguageProvider locale={locale} messages={messages}>
        {children}
      </LanguageProvider>
    )
  );
}
