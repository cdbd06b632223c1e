import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from './button';

interface Props {
  question: string;
  onConfirm(): void;
  children: ReactNode;
}

/** For what cannot be undone: the first press asks, in place. */
export function ConfirmButton({ question, onConfirm, children }: Props): ReactNode {
  const t = useTranslations('ui');
  const [step, setStep] = useState<'idle' | 'asking' | 'declined'>('idle');

  if (step !== 'asking') {
    return (
      <Button variant="danger" autoFocus={step === 'declined'} onClick={() => setStep('asking')}>
        {children}
      </Button>
    );
  }
  return (
    <div
      role="group"
      aria-label={question}
      className="col-span-full grid grid-cols-2 gap-2 rounded-2xl bg-page p-3"
    >
      <p className="col-span-2 pb-1">{question}</p>
      <Button autoFocus onClick={() => setStep('declined')}>
        {t('cancel')}
      </Button>
      <Button variant="danger" onClick={onConfirm}>
        {children}
      </Button>
    </div>
  );
}
