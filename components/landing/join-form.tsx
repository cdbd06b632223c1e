'use client';

import { useRouter } from 'next/navigation';
import { useActionState, useId, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { readRoomCode } from '@/lib/protocol/codes';
import { keepFields } from './keep-fields';

export function JoinForm(): ReactNode {
  const t = useTranslations('landing');
  const router = useRouter();
  const problemId = useId();
  const [misses, submit] = useActionState((before: number, form: FormData) => {
    const code = readRoomCode(String(form.get('code')));
    if (code) router.push(`/g/${code}`);
    return code ? 0 : before + 1;
  }, 0);
  const isNonsense = misses > 0;

  return (
    <form ref={keepFields} action={submit} className="grid grid-cols-[1fr_auto] gap-2">
      <input
        name="code"
        dir="auto"
        aria-label={t('roomCode')}
        placeholder={t('roomCode')}
        aria-invalid={isNonsense}
        aria-describedby={isNonsense ? problemId : undefined}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        className="h-12 w-full min-w-0 rounded-xl bg-card px-3.5 font-bold tracking-widest uppercase ring-1 ring-line placeholder:font-normal placeholder:tracking-normal placeholder:normal-case"
      />
      <Button type="submit" className="mb-0.5 min-w-20">
        {t('join')}
      </Button>
      {isNonsense && (
        <p id={problemId} role="alert" className="col-span-2 text-center text-sm text-danger">
          <span key={misses}>{t('notACode')}</span>
        </p>
      )}
    </form>
  );
}
