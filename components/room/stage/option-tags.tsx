import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { optionsShown, preselectedFor } from '@/lib/game/options';
import { appliesAt, paceOf } from '@/lib/game/pace';
import { GAMES } from '@/lib/game/registry';
import { useGameString, useWords } from '@/lib/i18n/use-words';
import { useRoomView } from '../hooks';

/** The game's foremost options, and any other that was changed, in a word or two each. */
export function OptionTags({ className }: { className: string }): ReactNode {
  const t = useTranslations('room');
  const words = useWords();
  const gameString = useGameString();
  const { game, options } = useRoomView();
  const usual = preselectedFor(GAMES[game], 0);
  const changed = optionsShown(GAMES[game], 'more').filter((one) => options[one] !== usual[one]);
  const shown = [...optionsShown(GAMES[game], 'upFront'), ...changed].filter((option) =>
    appliesAt(GAMES[game], option, paceOf(GAMES[game], options)),
  );

  function tagOf(option: string): string {
    const label = gameString(game, `options.${option}.label`);
    const value = gameString(game, `options.${option}.values.${options[option]}`);
    return words(`${game}.options.${option}.short`, { value }) ?? t('option', { label, value });
  }

  return (
    <span
      className={`flex flex-wrap gap-[0.25em] leading-[1.4] font-medium normal-nums ${className}`}
    >
      {shown.map((option) => (
        <span key={option} className="rounded-[0.5em] bg-text/10 px-[0.45em]">
          {tagOf(option)}{' '}
        </span>
      ))}
    </span>
  );
}
