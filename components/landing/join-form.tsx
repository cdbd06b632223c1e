'use client';

import { useRouter } from 'next/navigation';
import { useActionState, useId, useRef, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Remounted } from '@/components/ui/remounted';
import { Button } from '@/components/ui/button';
import { readRoomCode } from '@/lib/protocol/codes';
import { LINK_FRAGMENT } from '@/lib/protocol/your-games';
import { preventReset } from '@/components/ui/prevent-reset';

/** What was typed and led nowhere. Its code is null if it was no code at all. */
interface Miss {
  code: string | null;
}

/** The form is the page's last row, so its problem can appear just below the screen. */
function reveal(problem: HTMLElement | null): void {
  problem?.scrollIntoView({ block: 'nearest' });
}

/** `missing` is a code that this page already says leads nowhere. */
export function JoinForm({ missing }: { missing?: string | null }): ReactNode {
  const t = useTranslations('landing');
  const router = useRouter();
  const problemId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [miss, submit] = useActionState((_: Miss | null, form: FormData) => {
    const typed = String(form.get('code'));
    // An installed app has no address bar, so a link from another device is pasted here.
    const [fragment] = LINK_FRAGMENT.exec(typed) ?? [];
    if (fragment) {
      location.assign(new URL(`/${fragment}`, location.href));
      if (field.current) field.current.value = '';
      return null;
    }
    const code = readRoomCode(typed);
    if (!code || code === missing) return { code };
    router.push(`/g/${code}`);
    return null;
  }, null);

  return (
    <form ref={preventReset} action={submit} className="grid grid-cols-[1fr_auto] gap-2">
      <input
        ref={field}
        name="code"
        dir="auto"
        aria-label={t('roomCode')}
        placeholder={t('roomCode')}
        aria-invalid={miss !== null}
        aria-describedby={miss ? problemId : undefined}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        className="h-12 w-full min-w-0 rounded-xl bg-card px-3.5 font-bold tracking-widest uppercase ring-1 ring-line placeholder:font-normal placeholder:tracking-normal placeholder:normal-case"
      />
      <Button type="submit" className="mb-0.5 min-w-20">
        {t('join')}
      </Button>
      {miss && (
        <p id={problemId} role="alert" className="col-span-2 text-center text-sm text-danger">
          <Remounted of={miss}>
            <span ref={reveal} className="scroll-mb-2">
              {miss.code ? t('sameCode', { code: miss.code }) : t('notACode')}
            </span>
          </Remounted>
        </p>
      )}
    </form>
  );
}
