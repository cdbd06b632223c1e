import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Landing } from '@/components/landing/landing';
import { inventName } from '@/lib/i18n/invent-name';
import { DEFAULT_LOCALE } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';
import { linkPreview } from './link-preview';

export async function generateMetadata(): Promise<Metadata> {
  const t = await translator(DEFAULT_LOCALE);
  return linkPreview(t('site.title'), t('site.description'));
}

export default async function LandingPage(): Promise<ReactNode> {
  const t = await translator(DEFAULT_LOCALE);
  return <Landing suggestedName={inventName((key, values) => t(`names.${key}`, values))} />;
}
