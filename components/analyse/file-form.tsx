import { CircleAlert, FolderOpen, Lock } from 'lucide-react';
import Link from 'next/link';
import { useId, type ChangeEvent, type ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { Button, buttonClass } from '@/components/ui/button';
import { FIELD_CLASS } from '@/components/ui/field';
import { Logo } from '@/components/ui/logo';
import { Remounted } from '@/components/ui/remounted';
import type { Refusal } from '@/lib/game/result';
import { isolate } from '@/lib/i18n/isolate';
import { useWords } from '@/lib/i18n/use-words';

const EXAMPLE = '#player1 Ann Ann\n#player2 Bo Bo\n>Ann: AEGLMNU 8H GAME +14 14';
const TILES = [
  ['G', '-rotate-8'],
  ['C', '-translate-y-1'],
  ['G', 'rotate-8'],
];

function Fault({ refusal }: { refusal: Refusal }): ReactNode {
  const t = useTranslations('replay.files');
  const words = useWords();
  const locale = useLocale();
  const { line, text = '', ...params } = refusal.params ?? {};
  return (
    <div
      role="alert"
      className="flex animate-rise gap-2.5 rounded-2xl bg-card p-3 ring-2 ring-danger"
    >
      <CircleAlert className="shrink-0 text-danger" />
      <p className="min-w-0 text-sm wrap-anywhere">
        <strong className="block text-base">
          {line === undefined ? t('refused') : t('refusedAt', { line: Number(line) })}
        </strong>{' '}
        {words(`replay.files.faults.${refusal.code}`, {
          ...params,
          text: isolate(String(text), locale),
        })}
      </p>
    </div>
  );
}

interface Props {
  maxBytes: number;
  refusal: Refusal | null;
  isDragging: boolean;
  text: string;
  onText(text: string): void;
  onOpenText(): void;
  onOpenFile(file: File): void;
}

export function FileForm(props: Props): ReactNode {
  const { maxBytes, refusal, isDragging, text, onText, onOpenText, onOpenFile } = props;
  const t = useTranslations('replay.files');
  const id = useId();
  const hasText = text.trim() !== '';

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onOpenFile(file);
    // The same file can then be chosen again, once it has been mended.
    target.value = '';
  }

  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col gap-3 px-4 pt-1 pb-4 desk:justify-center desk:gap-5">
      <Link href="/" prefetch={false} className="flex h-11 items-center self-start rounded-xl">
        <Logo />
      </Link>
      <div>
        <h1 className="text-2xl leading-tight font-extrabold">{t('title')}</h1>
        <p className="text-sm text-muted">{t('lead')}</p>
      </div>
      {refusal && (
        <Remounted of={refusal}>
          <Fault refusal={refusal} />
        </Remounted>
      )}
      <div
        className={`relative flex flex-1 flex-col items-center justify-center gap-3 rounded-3xl border-2 border-dashed p-4 text-center outline-offset-2 outline-focus not-tall:max-h-72 has-focus-visible:outline-3 ${isDragging ? 'border-accent-text bg-raised' : 'border-cell bg-card'}`}
      >
        <div aria-hidden="true" dir="ltr" translate="no" className="flex gap-1">
          {TILES.map(([letter, tilt]) => (
            <span
              key={tilt}
              className={`grid size-11 place-items-center rounded-lg bg-tile pb-0.5 text-2xl font-semibold text-ink shadow-[inset_0_-3px_0_#c4a35c] ${tilt}`}
            >
              {letter}
            </span>
          ))}
        </div>
        <span className={buttonClass({ variant: hasText ? 'secondary' : 'primary' })}>
          <FolderOpen size={18} />
          {t('choose')}
        </span>
        <p id={`${id}limit`} className="text-xs text-muted">
          {t('drop', { limit: maxBytes / 1024 })}
        </p>
        {/* It has no `accept`, as iOS would then grey out every file of a type that it does not know. */}
        <input
          type="file"
          aria-label={t('file')}
          aria-describedby={`${id}limit`}
          className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
          onChange={choose}
        />
      </div>
      <div className="flex flex-col gap-1.5">
        <label htmlFor={`${id}text`} className="text-sm font-semibold">
          {t('paste')}
        </label>
        <textarea
          id={`${id}text`}
          dir="ltr"
          rows={3}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          placeholder={EXAMPLE}
          value={text}
          className={`${FIELD_CLASS} font-mono py-2`}
          onChange={({ target }) => onText(target.value)}
        />
        <Button
          variant={hasText ? 'primary' : 'secondary'}
          disabled={!hasText}
          onClick={onOpenText}
        >
          {t('open')}
        </Button>
      </div>
      <p className="flex items-center justify-center gap-1.5 text-xs text-muted">
        <Lock className="size-3.5 shrink-0" />
        {t('private')}
      </p>
    </main>
  );
}
