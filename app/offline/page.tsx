import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OfflinePage } from '@/components/offline/offline-page';

export const metadata: Metadata = { robots: { index: false } };

/** The service worker shows this at the address of any page that it cannot reach. */
export default function Offline(): ReactNode {
  return <OfflinePage />;
}
