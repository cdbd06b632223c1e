import { SendHorizontal } from 'lucide-react';
import type { FormEvent, KeyboardEvent, ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useKeptText } from '@/components/offline/use-kept-text';
import { Button } from '@/components/ui/button';
import { FIELD_CLASS } from '@/components/ui/field';
import { Name } from '@/components/ui/name';
import { LIMITS } from '@/lib/protocol/limits';
import { characters } from '@/lib/protocol/text';
import { useRoom } from '@/store/context';
import { me } from '@/store/selectors';
import { isEmoji, QUICK_EMOJI } from './emoji';
import { Feed } from './feed';
import { useRoomView } from './hooks';

const COUNT_FROM = 30;
/** Safari ends a composition before it reports the Enter that ended it, with this key code. */
const IME_KEY_CODE = 229;

function Messages(): ReactNode {
  const t = useTranslations('chat');
  const chat = useRoom((state) => state.chat);
  return (
    <Feed role="log" aria-label={t('title')}>
      {chat.length === 0 && <p className="m-auto text-sm text-muted">{t('empty')}</p>}
      <div className="space-y-1">
        {chat.map(({ id, from, text }) => (
          <p key={id} className="text-[0.9375rem] leading-snug wrap-anywhere">
            <Name who={from} tinted />{' '}
            <bdi className={isEmoji(text) ? 'align-middle text-2xl' : undefined}>{text}</bdi>
          </p>
        ))}
      </div>
    </Feed>
  );
}

function holdWhileComposing(event: KeyboardEvent): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
  if (event.key === 'Enter' && isComposing) event.preventDefault();
}

function Composer(): ReactNode {
  const t = useTranslations('chat');
  const format = useFormatter();
  const send = useRoom((state) => state.send);
  const isMuted = useRoom((state) => me(state)?.muted ?? false);
  const [draft, setDraft] = useKeptText(`cillz.draft.${useRoomView().code}`);
  const left = LIMITS.messageLength - characters(draft).length;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (draft.trim() === '') return;
    setDraft('');
    const reply = await send({ type: 'chat', text: draft });
    if (!reply.ok) setDraft((since) => (since ? `${draft} ${since}` : draft));
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-1">
      <div className="flex h-11 flex-wrap justify-between overflow-hidden">
        {QUICK_EMOJI.map((emoji) => (
          <button
            key={emoji}
            type="button"
            className="size-11 rounded-xl text-xl -outline-offset-2 transition hover:bg-raised active:scale-125"
            onClick={() => send({ type: 'chat', text: emoji })}
          >
            {emoji}
          </button>
        ))}
      </div>
      <div className="flex items-center gap-1">
        <input
          aria-label={t('message')}
          placeholder={t(isMuted ? 'muted' : 'message')}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          aria-invalid={left < 0}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={holdWhileComposing}
          className={FIELD_CLASS}
        />
        {left <= COUNT_FROM && (
          <span className={`ps-1 text-xs ${left < 0 ? 'font-bold text-danger' : 'text-muted'}`}>
            {format.number(left)}
          </span>
        )}
        <Button
          type="submit"
          variant="quiet"
          size="icon"
          aria-label={t('send')}
          // Leaves the focus in the text box, and so the phone's keyboard open.
          onMouseDown={(event) => event.preventDefault()}
        >
          <SendHorizontal size={22} className="rtl:-scale-x-100" />
        </Button>
      </div>
    </form>
  );
}

export function Chat(): ReactNode {
  return (
    <>
      <Messages />
      <Composer />
    </>
  );
}
