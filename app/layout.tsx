import '@fontsource-variable/rubik';
import './globals.css';
import './persian.css';
import type { Metadata, Viewport } from 'next';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { LIST_SPACE_SCRIPT } from '@/components/landing/list-space';
import { ChosenLanguage } from '@/components/language/chosen-language';
import { OfflineSetup } from '@/components/offline/offline-setup';
import { InputRules } from '@/components/ui/input-rules';
import { ThemedPage } from '@/components/ui/themed-page';
import { isTheme, THEME_KEY, themeScript } from '@/components/ui/theme-script';
import { CHOICE_SCRIPT } from '@/lib/i18n/choice-script';
import { LOCALES } from '@/lib/i18n/locales';
import { requestLocale } from '@/lib/i18n/request';
import { translator } from '@/lib/i18n/translator';
import { WARM_UP_SCRIPT } from '@/lib/i18n/warm-up-script';
import { manifestLink } from '@/lib/site/manifest-link';
import { NOTICE_STYLE, oldBrowserScript } from '@/lib/site/old-browser-script';
import { pageTitle } from '@/lib/site/page-title';
import { roomFilesScript } from '@/lib/site/room-files-script';
import { EARLY_SOCKET_SCRIPT } from '@/store/browser/early-socket-script';

/** An error page is blank until its scripts have loaded, and has only this to take its colour from. */
export async function generateViewport(): Promise<Viewport> {
  const chosen = (await cookies()).get(THEME_KEY)?.value;
  return { colorScheme: isTheme(chosen) ? chosen : 'dark light', viewportFit: 'cover' };
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await translator(await requestLocale());
  return { ...(await pageTitle((say) => say('site.title'))), description: t('site.description') };
}

export default async function RootLayout(props: { children: ReactNode }): Promise<ReactNode> {
  const locale = await requestLocale();
  const { direction, load } = LOCALES[locale];
  // A replay loads its own words, so that they are no part of a room's first load.
  const messages = JSON.stringify({ ...(await load()), replay: {} });
  const nonce = (await headers()).get('x-nonce') ?? undefined;
  const t = await translator(locale);
  const scripts = [
    oldBrowserScript(t('site.oldBrowser')),
    themeScript() + CHOICE_SCRIPT + LIST_SPACE_SCRIPT,
  ];
  return (
    <html lang={locale} dir={direction} suppressHydrationWarning>
      <head>
        {/* Unlike a plain script, an async module runs without waiting for the style sheets. */}
        <script
          type="module"
          async
          nonce={nonce}
          suppressHydrationWarning
          dangerouslySetInnerHTML={{
            __html: EARLY_SOCKET_SCRIPT + roomFilesScript() + WARM_UP_SCRIPT,
          }}
        />
        {scripts.map((script, index) => (
          <script
            key={index}
            nonce={nonce}
            suppressHydrationWarning
            dangerouslySetInnerHTML={{ __html: script }}
          />
        ))}
        <link rel="manifest" {...await manifestLink()} />
      </head>
      <body>
        <noscript>
          <style>{`body>:not(noscript){display:none!important}noscript h1{${NOTICE_STYLE}}`}</style>
          <h1>{t('site.noScripts')}</h1>
        </noscript>
        <ChosenLanguage locale={locale} messages={messages}>
          {props.children}
          <InputRules />
          <OfflineSetup />
          <ThemedPage />
        </ChosenLanguage>
      </body>
    </html>
  );
}
