import { CalendarDays, Check, Flame } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { buttonClass } from '@/components/ui/button';
import { dayBefore, useToday } from './day';
import { streakOn, useEntries } from './record';

/** Leads to the daily puzzle, and shows whether today's is done. It loads nothing of the game. */
export function DailyLink(): ReactNode {
  const t = useTranslations('daily');
  const format = useFormatter();
  const today = useToday();
  const entries = useEntries();
  const isDone = today !== null && streakOn(entries, today) > 0;
  const streak = today ? streakOn(entries, isDone ? today : dayBefore(today)) : 0;
  return (
    <Link
      href="/daily"
      prefetch={false}
      data-daily={isDone ? 'done' : 'open'}
      className={buttonClass({
        variant: 'quiet',
        className:
          'justify-start bg-card px-2 text-start text-sm leading-none ring-1 ring-line hover:bg-raised',
      })}
    >
      <span
        className={`grid size-7 shrink-0 place-items-center rounded-[28%] text-ink ${isDone ? 'bg-green' : 'bg-tile'}`}
      >
        {isDone ? <Check size={18} strokeWidth={3} /> : <CalendarDays size={18} />}
      </span>
      <span className="flex flex-col gap-0.5">
        {t('title')}{' '}
        <span className="flex items-center gap-1 text-xs font-normal text-muted">
          {t(isDone ? 'done' : 'open')}{' '}
          {streak > 1 && (
            <span
              role="img"
              aria-label={t('streakOf', { streak })}
              className="flex items-center font-semibold"
            >
              <Flame size={13} className="fill-orange text-orange" />
              {format.number(streak)}
            </span>
          )}
        </span>
      </span>
    </Link>
  );
}
