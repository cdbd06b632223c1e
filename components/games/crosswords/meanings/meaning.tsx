import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Spelled } from '../spelled';
import { useLanguage } from '../use-language';
import { useMeaning } from './use-meaning';

/** What a word means and who says so, or else the way to Wiktionary. `isBrief` gives one sense. */
export function Meaning({ word, isBrief = false }: { word: string; isBrief?: boolean }): ReactNode {
  const t = useTranslations('crosswords.meaning');
  const language = useLanguage();
  const meaning = useMeaning(word, language);
  if (meaning === undefined) return <p className="text-muted">{t('loading')}</p>;
  if (meaning === null) {
    return (
      <a
        href={`https://${language}.wiktionary.org/wiki/${encodeURIComponent(word.toLowerCase())}`}
        target="_blank"
        rel="noreferrer"
        className="pointer-events-auto flex min-h-11 items-center gap-1.5 self-start font-semibold text-accent-text underline -outline-offset-2"
      >
        {t('wiktionary')}
        <ExternalLink className="size-4 shrink-0 rtl:-scale-x-100" />
      </a>
    );
  }
  const senses = meaning.senses.slice(0, isBrief ? 1 : undefined);
  return (
    <div data-meaning className="flex flex-col gap-1">
      {meaning.word !== word && (
        <p className="text-muted">
          {t.rich('formOf', { word: () => <Spelled>{meaning.word}</Spelled> })}
        </p>
      )}
      {senses.map(([kind, text]) => (
        // A line is cut at its own end, so one that may be cut runs the way that the word does.
        <p
          key={kind}
          dir={isBrief ? 'ltr' : undefined}
          className={`text-text ${isBrief ? 'line-clamp-2' : ''}`}
        >
          {kind !== 'written' && (
            <i className="me-0.5 text-muted rtl:not-italic">{t(`kinds.${kind}`)} </i>
          )}
          <bdi lang={language}>{text}</bdi>
        </p>
      ))}
      <p className="text-xs text-muted">
        {t(senses[0]?.[0] === 'written' ? 'written' : 'wordNet')}
      </p>
    </div>
  );
}
