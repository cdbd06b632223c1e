import { Check, Pencil } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { isComposing } from '@/components/ui/composing';
import type { PersonView } from '@/lib/protocol/views';
import { useRoomStore } from '@/store/context';
import { useMay } from '../hooks';
import { sendName, withdrawName } from './send-name';

/**
 * Someone's name, to type over. It is saved on Enter, when the focus leaves, and when the field or
 * the page goes. The room says why it refuses a name, and the draft then stays.
 */
export function NameField({ person }: { person: PersonView }): ReactNode {
  const t = useTranslations();
  const id = useId();
  const store = useRoomStore();
  const mayRename = useMay()({ type: 'rename', personId: person.id, name: '' });
  const [draft, setDraft] = useState<string | null>(null);
  const [state, setState] = useState<'typing' | 'sending' | 'saved' | 'refused'>();

  async function save(quiet = false): Promise<void> {
    if (draft === null || state === 'sending') return;
    const name = draft.trim();
    if (name === '' || name === person.name) return forget();
    setState('sending');
    const reply = await sendName(store, person.id, name, quiet);
    if (!reply) return;
    if (reply.ok) setDraft((latest) => (latest === draft ? null : latest));
    setState((latest) => (latest !== 'sending' ? latest : reply.ok ? 'saved' : 'refused'));
  }

  function forget(): void {
    withdrawName(store);
    setDraft(null);
    setState(undefined);
  }

  const saveLast = useEffectEvent(() => void save(true));
  useEffect(() => {
    const leave = (): void => saveLast();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') forget();
    if (event.key !== 'Enter') return;
    // A phone's keyboard goes only with the focus, and a real one would lose its place.
    if (globalThis.matchMedia?.('(pointer: coarse)').matches) event.currentTarget.blur();
    else void save();
  }

  return (
    <div className="relative flex items-center rounded-xl bg-card pe-9 ring-1 ring-line has-aria-invalid:ring-2 has-aria-invalid:ring-danger">
      <label htmlFor={id} className="shrink-0 py-3 ps-3.5 pe-2 text-sm text-muted">
        {t('landing.yourName')}
      </label>
      <input
        id={id}
        dir="auto"
        translate="no"
        autoComplete="off"
        autoCapitalize="words"
        enterKeyHint="done"
        spellCheck={false}
        readOnly={!mayRename}
        aria-invalid={state === 'refused'}
        value={draft ?? person.name}
        onChange={(event) => {
          setDraft(event.target.value);
          setState('typing');
        }}
        onFocus={(event) => draft === null && event.target.select()}
        onBlur={() => state !== 'refused' && void save()}
        onKeyDown={onKeyDown}
        className="h-11 w-0 grow rounded-xl px-2 text-left text-base font-bold text-ellipsis -outline-offset-2 in-[[dir=rtl]]:text-right tall:h-12 tall:text-lg"
      />
      <span aria-live="polite" className="pointer-events-none absolute end-3">
        {state === 'saved' ? (
          <>
            <Check size={20} className="animate-pop text-accent-text" />
            <span className="sr-only">{t('lobby.nameSaved')}</span>
          </>
        ) : (
          mayRename && <Pencil size={16} className="text-muted" />
        )}
      </span>
    </div>
  );
}
