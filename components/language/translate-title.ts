import { ALL_LOCALES, type Locale } from '@/lib/i18n/locales';

function titleIn(locale: Locale): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="title:${locale}"]`)?.content;
}

/**
 * Keeps the page's title in a language until the returned function is called. It has to watch:
 * React puts the server's title back when it hydrates, and so does the end of one's turn.
 */
export function translateTitle(locale: Locale): () => void {
  function translate(): void {
    const wanted = titleIn(locale);
    if (!wanted || wanted === document.title) return;
    if (ALL_LOCALES.map(titleIn).includes(document.title)) document.title = wanted;
  }
  translate();
  const observer = new MutationObserver(translate);
  observer.observe(document.head, { childList: true, characterData: true, subtree: true });
  return () => observer.disconnect();
}
