import { Lightbulb } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { displayHints } from './hints';

export const HINT_MS = 6000;

/**
 * The place of hints: over the box that it is put in, which must be a live region. It takes no
 * room and no press.
 */
export function HintBubble(): ReactNode {
  const [text, setText] = useState<string | null>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = displayHints((next) => {
      if (timer !== undefined || document.hidden || document.querySelector('dialog[open]')) {
        return false;
      }
      setText(next);
      timer = setTimeout(() => {
        timer = undefined;
        setText(null);
      }, HINT_MS);
      return true;
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);

  return (
    text !== null && (
      <p
        data-hint
        className="pointer-events-none absolute inset-x-2 bottom-0 z-20 mx-auto flex w-fit animate-pop items-center gap-2 rounded-2xl bg-text py-1 ps-1 pe-3 text-start text-sm leading-tight font-semibold text-pretty text-page shadow-lg shadow-ink/30 forced-colors:border desk:inset-y-0 desk:my-auto desk:h-fit desk:p-1.5 desk:pe-4 desk:text-lg"
      >
        <Lightbulb className="size-6 shrink-0 rounded-full bg-accent p-1 text-ink desk:size-8" />
        {text}
      </p>
    )
  );
}
