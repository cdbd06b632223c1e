import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslations } from 'use-intl';
import { Name } from '@/components/game-kit/name';
import { SquareStage } from '@/components/game-kit/square-stage';
import { useBackToClose } from '@/components/ui/back';
import { Button } from '@/components/ui/button';
import { usePlayerAt } from '../../use-seat-name';
import { useGame } from '../findings';
import { MarkedBoard } from '../marked-board';
import type { Turn } from '../turns';
import { closeStudy } from './state';
import styles from './study.module.css';

/** The replay's own shortcuts, which must not reach it while it is covered. */
const REPLAY_KEYS = [' ', 'ArrowLeft', 'ArrowRight', 'Home', 'End', '<', '>'];

interface Props {
  title: string;
  turn: Turn;
  /** Buttons at the end of the header. */
  tools?: ReactNode;
  onKey?(key: string): void;
  children: ReactNode;
}

/** Covers the replay, and takes the focus from it until it is closed. */
export function StudyLayout({ title, turn, tools, onKey, children }: Props): ReactNode {
  const t = useTranslations();
  const cover = useRef<HTMLDivElement>(null);
  const player = usePlayerAt()(turn.seat);
  const total = useGame().frames.length - 1;
  useBackToClose(true, closeStudy);

  useEffect(() => {
    const opener = document.activeElement;
    const covered = document.querySelector('main');
    covered?.setAttribute('inert', '');
    return () => {
      covered?.removeAttribute('inert');
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  // The button that had the focus may have gone with the last page.
  useEffect(() => {
    if (!cover.current?.contains(document.activeElement)) cover.current?.focus();
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, defaultPrevented } = event;
    if (REPLAY_KEYS.includes(key)) event.stopPropagation();
    if (defaultPrevented || (target instanceof Element && target.closest('dialog'))) return;
    if (key === 'Escape') closeStudy();
    else onKey?.(key);
  }

  return createPortal(
    <div
      ref={cover}
      role="dialog"
      aria-modal="true"
      aria-label={title}
      tabIndex={-1}
      className={styles.study}
      onKeyDown={onKeyDown}
    >
      <div className={styles.header}>
        <Button
          variant="quiet"
          size="icon"
          aria-label={t('replay.analysis.close')}
          onClick={closeStudy}
        >
          <ArrowLeft size={22} />
        </Button>
        <div aria-live="polite" className={styles.title}>
          <h1>{title}</h1>
          <p>
            {t('replay.moment.move', { move: turn.frame, total })}
            {t('ui.separator')}
            <Name who={player} tinted />
          </p>
        </div>
        {tools}
      </div>
      {children}
    </div>,
    document.body,
  );
}

/** A board that is only looked at takes no presses and no keys. */
export function StudyBoard({ isOpen = false }: { isOpen?: boolean }): ReactNode {
  return (
    <SquareStage inert={!isOpen}>
      <MarkedBoard />
    </SquareStage>
  );
}

export function StudyPanel({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.panel}>{children}</div>;
}
