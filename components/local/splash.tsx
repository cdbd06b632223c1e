import type { ReactNode } from 'react';
import { Logo } from '@/components/ui/logo';

export function Splash(): ReactNode {
  return (
    <main aria-busy="true" className="grid h-dvh place-items-center">
      <Logo />
    </main>
  );
}
