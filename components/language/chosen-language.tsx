'use client';

import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { LOCALES, type Locale, type Messages } from '@/lib/i18n/locales';
import { LanguageProvider } from '@/lib/i18n/provider';
import { CATALOGUES } from './catalogues';
import { recallLanguage, useChoice } from './choice';
import { translateTitle } from './translate-title';

interface Props {
  /** What the server drew the page in. */
  locale: Locale;
  /** As JSON, which is read several times faster than React reads an object from the server. */
  messages: string;
  children: ReactNode;
}

/** Keeps the page in the chosen language. A switch only re-renders: nothing is mounted anew. */
export function ChosenLanguage({ locale, messages, children }: Props): ReactNode {
  const [shown, show] = useState(() => ({ locale, messages: JSON.parse(messages) as Messages }));
  const chosen = useChoice();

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

  useLayoutEffect(() => {
    document.documentElement.lang = shown.locale;
    document.documentElement.dir = LOCALES[shown.locale].direction;
    return translateTitle(shown.locale);
  }, [shown.locale]);

  useLayoutEffect(() => {
    if (chosen === shown.locale) delete document.documentElement.dataset.translating;
  }, [chosen, shown.locale]);

  return <LanguageProvider {...shown}>{children}</LanguageProvider>;
}
