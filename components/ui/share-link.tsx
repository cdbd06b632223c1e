import { Check, Copy, Share2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, type ButtonLook } from './button';

const COPIED_MS = 2500;

/** Plain http has no clipboard API. There the link is selected, and copied the old way. */
async function copy(text: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(text);
    return document.execCommand?.('copy') ?? false;
  }
}

interface Props {
  url: string;
  label: string;
  variant?: ButtonLook['variant'];
}

/** A link as text, with buttons that copy and share it. */
export function ShareLink({ url, label, variant }: Props): ReactNode {
  const t = useTranslations('ui');
  const text = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);

  useEffect(() => {
    if (outcome !== 'copied') return;
    const timer = setTimeout(() => setOutcome(null), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copyLink(): Promise<void> {
    if (text.current) setOutcome((await copy(text.current)) ? 'copied' : 'copyByHand');
  }

  return (
    <div className="flex w-full flex-col gap-1.5">
      <p
        ref={text}
        dir="ltr"
        translate="no"
        className="text-center text-xs break-all text-muted select-all"
      >
        {url}
      </p>
      <div className="flex gap-2">
        <Button variant={variant} className="grow" onClick={copyLink}>
          {outcome === 'copied' ? <Check size={18} /> : <Copy size={18} />}
          <span aria-live="polite">{outcome ? t(outcome) : label}</span>
        </Button>
        {'share' in navigator && (
          <Button
            size="icon"
            aria-label={t('share')}
            // It is rejected whenever the person closes the share sheet.
            onClick={() => navigator.share({ url }).catch(() => undefined)}
          >
            <Share2 size={20} />
          </Button>
        )}
      </div>
    </div>
  );
}
