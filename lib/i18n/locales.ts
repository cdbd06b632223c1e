import type english from '@/messages/en.json';

export type Messages = typeof english;

interface Language {
  /** In the language itself. */
  name: string;
  direction: 'ltr' | 'rtl';
  load(): Promise<Messages>;
}

const languages = {
  en: {
    name: 'English',
    direction: 'ltr',
    load: async () => (await import('@/messages/en.json')).default,
  },
} satisfies Record<string, Language>;

export type Locale = keyof typeof languages;

export const LOCALES: Record<Locale, Language> = languages;
export const DEFAULT_LOCALE: Locale = 'en';

declare module 'use-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}
