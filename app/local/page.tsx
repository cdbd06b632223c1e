import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LocalPage } from '@/components/local/local-page';
import { DEFAULT_LOCALE } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';

export async function generateMetadata(): Promise<Metadata> {
  const t = await translator(DEFAULT_LOCALE);
  return { title: t('local.pageTitle') };
}

export default function Local(): ReactNode {
  return <LocalPage />;
}
