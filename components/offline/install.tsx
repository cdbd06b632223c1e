import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { create } from 'zustand';
import { Button } from '@/components/ui/button';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const useOffer = create<{ offer: InstallOffer | null }>(() => ({ offer: null }));

/** Holds the browser's offer to install for our button, so that no banner covers a game. */
export function holdInstallOffers(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    useOffer.setState({ offer: event as InstallOffer });
  });
  window.addEventListener('appinstalled', () => useOffer.setState({ offer: null }));
}

/** Shown only while the browser offers to install the site. */
export function InstallButton(): ReactNode {
  const t = useTranslations('offline');
  const { offer } = useOffer();
  if (!offer) return null;

  function install(): void {
    // An offer can be used once.
    useOffer.setState({ offer: null });
    offer?.prompt().catch(() => undefined);
  }

  return (
    <Button variant="quiet" onClick={install}>
      <Download size={18} />
      {t('install')}
    </Button>
  );
}
