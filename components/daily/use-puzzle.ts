import { useState } from 'react';
import type { DailyPart, DailyPuzzle } from '@/components/game-kit/daily-part';
import { SCREENS } from '@/components/games/registry';
import { loadable, useLoaded } from '@/components/ui/on-demand';
import { MissingData } from '@/lib/protocol/missing-data';

export interface Loaded {
  part: DailyPart;
  puzzle: DailyPuzzle;
}

/** The key of the sentence that says why there is no puzzle. */
export type Failure = 'daily.noData' | 'errors.dataMissing';

async function load(day: string, language: string): Promise<Loaded | null> {
  const { screen } = await SCREENS.crosswords.load();
  const part = await screen.loadDaily?.();
  return part ? { part, puzzle: await part.load(day, language) } : null;
}

/** The puzzle of the day and language of the first render. After a failure it goes on trying. */
export function usePuzzle(
  day: string,
  language: string,
): { loaded: Loaded | null; failure: Failure | null } {
  const [failure, setFailure] = useState<Failure | null>(null);
  const [source] = useState(() =>
    loadable(() =>
      load(day, language).catch((error: unknown) => {
        setFailure(error instanceof MissingData ? 'errors.dataMissing' : 'daily.noData');
        throw error;
      }),
    ),
  );
  return { loaded: useLoaded(source), failure };
}
