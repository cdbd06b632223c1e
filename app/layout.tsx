import '@fontsource-variable/rubik';
import './globals.css';
import type { Metadata, Viewport } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { Upkeep } from '@/components/offline/upkeep';
import { THEME_SCRIPT } from '@/components/ui/theme-script';
import { DEFAULT_LOCALE, LOCALES, type Messages } from '@/lib/i18n/locales';
import { LanguageProvider } from '@/lib/i18n/provider';
import { translator } from '@/lib/i18n/translator';

export const viewport: Viewport = {
  colorScheme: 'dark light',
  themeColor: '#10131c',
  viewportFit: 'cover',
};

export async function generateMetadata(): Promise<Metadata> {
  const t = await translator(DEFAULT_LOCALE);
  return { title: t('site.title'), description: t('site.description') };
}

export default async function RootLayout(props: { children: ReactNode }): Promise<ReactNode> {
  const locale = DEFAULT_LOCALE;
  const { direction, load } = LOCALES[locale];
  // A replay loads its own words, so that they are no part of a room's first load.
  const messages = { ...(await load()), replay: {} } as Messages;
  const nonce = (await headers()).get('x-nonce') ?? undefined;
  return (
    <html lang={locale} dir={direction} suppressHydrationWarning>
      <head>
        <script
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }}
        />
      </head>
      <body>
        <LanguageProvider locale={locale} messages={messages}>
          {props.children}
          <Upkeep />
        </LanguageProvider>
      </body>
    </html>
  );
}
