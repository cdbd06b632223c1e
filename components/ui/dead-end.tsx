import type { ReactNode } from 'react';
import { Logo } from './logo';
import { SeatBadge } from './seat';

interface Props {
  title: string;
  detail?: string;
  /** The buttons and links that lead on from here. */
  children: ReactNode;
}

/** A whole page that says why there is no game here. */
export function DeadEnd({ title, detail, children }: Props): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-5 bg-(image:--glow) p-5 text-center *:max-w-86">
      <Logo />
      <div dir="ltr" className="flex items-end gap-2 py-2">
        <SeatBadge seat={0} className="size-12" />
        <SeatBadge seat={1} className="size-12" />
        <span className="size-12 rounded-[28%] border-2 border-dashed border-muted" />
        <SeatBadge seat={3} className="ms-1.5 size-12 -translate-y-1 rotate-20" />
      </div>
      <div role="alert">
        <h1 className="text-2xl font-extrabold text-balance wrap-anywhere">{title}</h1>
        {detail && <p className="mt-2 text-balance text-muted">{detail}</p>}
      </div>
      <div className="flex w-full flex-col gap-4">{children}</div>
    </main>
  );
}
