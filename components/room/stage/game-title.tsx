import type { ReactNode } from 'react';
import { SCREENS } from '@/components/games/registry';
import { useGameString } from '@/lib/i18n/use-words';
import { useRoomView } from '../hooks';
import { OptionTags } from './option-tags';

interface Props {
  title?: string;
  withOptions?: boolean;
}

/** The room's game, with its picture and its options. */
export function GameTitle({ title, withOptions = true }: Props): ReactNode {
  const gameString = useGameString();
  const { game } = useRoomView();
  const { Art } = SCREENS[game];
  return (
    <span data-game-title className="flex min-w-0 items-center gap-2.5 text-start">
      <span dir="ltr" className="size-9 shrink-0 forced-color-adjust-none">
        <Art />
      </span>
      <span className="min-w-0 leading-tight">
        <span className="block font-bold text-balance">{title ?? gameString(game, 'name')}</span>
        {withOptions && <OptionTags className="mt-0.5 text-xs" />}
      </span>
    </span>
  );
}
