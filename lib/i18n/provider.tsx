'use client';

import { useState, type ReactNode } from 'react';
import { IntlProvider } from 'use-intl';
import type { Locale, Messages } from './locales';

interface Props {
  locale: Locale;
  messages: Messages;
  children: ReactNode;
}

export function LanguageProvider({ locale, messages, children }: Props): ReactNode {
  // Times are only ever drawn in the browser, so the server's zone never shows.
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  return (
    <IntlProvider locale={locale} messages={messages} timeZone={timeZone}>
      {children}
    </IntlProvider>
  );
}
