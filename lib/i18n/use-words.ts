import { useCallback } from 'react';
import { useTranslations } from 'use-intl';
import type { Refusal } from '@/lib/game/result';
import { sentenceKey } from '@/lib/protocol/errors';

type Values = Record<string, string | number>;

/** Looks up a key that is only known at run time. Null if the catalogue lacks it. */
export function useWords(): (key: string, values?: Values) => string | null {
  const t = useTranslations() as unknown as {
    (key: string, values?: Values): string;
    has(key: string): boolean;
  };
  return useCallback((key, values) => (t.has(key) ? t(key, values) : null), [t]);
}

/** Says why something was refused, also for a code that this page has never heard of. */
export function useSentence(): (refusal: Refusal) => string {
  const words = useWords();
  const t = useTranslations('errors');
  return useCallback(
    ({ code, params }) => words(sentenceKey(code), params) ?? t('serverError'),
    [words, t],
  );
}
