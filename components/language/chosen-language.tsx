'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { LOCALES, type Locale, type Messages } from '@/lib/i18n/locales';
import { LanguageProvider } from '@/lib/i18n/provider';
import { CATALOGUES } from './catalogues';
import { recallLanguage, useChoice } from './choice';

interface Props {
  /** What the server drew the page in. */
  locale: Locale;
  messages: Messages;
  children: ReactNode;
}

function relabelDocument(locale: Locale): void {
  const root = document.documentElement;
  root.lang = locale;
  root.dir = LOCALES[locale].direction;
  const title = document.querySelector<HTMLMetaElement>(`meta[name="title:${locale}"]`);
  if (title) document.title = title.content;
}

/** Keeps the page in the chosen language. A switch only re-renders: nothing is mounted anew. */
export function ChosenLanguage({ locale, messages, children }: Props): ReactNode {
  const [shown, show] = useState({ locale, messages });
  const chosen = useChoice();
  const page = usePathname();

  useEffect(recallLanguage, []);

  useEffect(() => {
    if (!chosen || chosen === shown.locale) return;
    const catalogue = CATALOGUES[chosen];
    const showIfLoaded = (): void => {
      const loaded = catalogue.get();
      if (loaded) show({ locale: chosen, messages: loaded });
    };
    showIfLoaded();
    return catalogue.subscribe(showIfLoaded);
  }, [chosen, shown.locale]);

  useLayoutEffect(() => relabelDocument(shown.locale), [shown.locale, page]);

  useLayoutEffect(() => {
    if (chosen === shown.locale) delete document.documentElement.dataset.translating;
  }, [chosen, shown.locale]);

  return <LanguageProvider {...shown}>{children}</LanguageProvider>;
}
