import { Dices } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { QUICK_WAIT_MS } from '@/lib/game/snakes/timing';
import type { SnakesAction, SnakesView } from '@/lib/game/snakes/types';
import { useRoom, useRoomStore } from '@/store/context';
import { mySeats, seatToAct, timerLeft, viewOf } from '@/store/selectors';
import { PieceIcon } from './piece';
import { usePlayerName } from './use-player-name';

/**
 * How long Roll ignores presses after a reply. People tap it repeatedly, and without an animation
 * the next turn comes with the reply, so a tap meant for the last turn would play the next.
 */
const SETTLE_MS = 350;

const ROLL: SnakesAction = { type: 'roll' };
const OWNS_SPACE = 'input, textarea, select, button, summary, [contenteditable]';

function isSpaceForRoll(event: KeyboardEvent, button: Element | null): boolean {
  if (event.key !== ' ' || event.ctrlKey || event.altKey || event.metaKey) return false;
  if (document.querySelector('dialog[open]')) return false;
  const control = event.target instanceof Element ? event.target.closest(OWNS_SPACE) : null;
  return control === null || control === button;
}

/** A bar that shrinks as the automatic roll comes near. */
function AutoRollBar(): ReactNode {
  const store = useRoomStore();
  const wakeInMs = useRoom((state) => state.play?.wakeInMs ?? null);
  const bar = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const left = timerLeft(store.getState(), performance.now());
    if (left === null) return;
    const scale = [`${Math.min(1, left / QUICK_WAIT_MS)} 1`, '0 1'];
    const draining = bar.current?.animate({ scale }, left);
    return () => draining?.cancel();
  }, [store, wakeInMs]);
  return (
    <span
      ref={bar}
      className="absolute inset-x-4 bottom-1 h-1 scale-x-0 rounded-full bg-ink/50 motion-reduce:hidden"
    />
  );
}

export function RollButton(): ReactNode {
  const t = useTranslations('snakes');
  const nameOf = usePlayerName();
  const act = useRoom((state) => state.act);
  const seat = useRoom((state) => (state.link.status === 'online' ? seatToAct(state) : null));
  const turn = useRoom((state) => state.play?.turn);
  const current = useRoom((state) => viewOf<SnakesView>(state)?.current ?? 0);
  const isShared = useRoom((state) => mySeats(state).length > 1);
  const [isSettling, setSettling] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const whoseId = useId();
  const canRoll = seat !== null && !isSettling;

  async function roll(): Promise<void> {
    if (!canRoll) return;
    setSettling(true);
    await act(seat, ROLL);
    setTimeout(() => setSettling(false), SETTLE_MS);
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isSpaceForRoll(event, button.current)) return;
    event.preventDefault();
    if (!event.repeat) void roll();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const saysWhose = isShared && seat !== null;
  return (
    <Button
      ref={button}
      variant={canRoll ? 'primary' : 'secondary'}
      size="large"
      // A `disabled` button would lose the keyboard's focus between turns.
      aria-disabled={!canRoll}
      aria-keyshortcuts="Space"
      data-home
      data-repeatable
      aria-describedby={saysWhose ? whoseId : undefined}
      onClick={roll}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      className="relative h-16 min-w-0 flex-1 gap-3 px-3 tall:h-20"
    >
      {/* A child who cannot read knows their turn by their token. */}
      <PieceIcon key={`seat ${current}`} seat={current} className="size-12 animate-pop" />
      <span className={`min-w-0 ${saysWhose ? 'text-start' : ''}`}>
        <span className="block text-2xl leading-none font-bold">{t('roll')}</span>
        {saysWhose && (
          <span
            id={whoseId}
            aria-hidden="true"
            className="block text-sm leading-none wrap-anywhere rtl:mt-1.5"
          >
            {nameOf(seat)}
          </span>
        )}
      </span>
      <Dices className="size-8 @max-2xs:hidden" />
      {canRoll && <AutoRollBar key={turn} />}
    </Button>
  );
}
