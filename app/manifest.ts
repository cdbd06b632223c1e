import type { MetadataRoute } from 'next';
import { LOCALES } from '@/lib/i18n/locales';
import { requestLocale } from '@/lib/i18n/request';
import { translator } from '@/lib/i18n/translator';

const PAGE_COLOUR = '#10131c';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const locale = await requestLocale();
  const t = await translator(locale);
  return {
    id: '/',
    name: t('site.name'),
    short_name: t('site.name'),
    description: t('site.description'),
    lang: locale,
    dir: LOCALES[locale].direction,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    categories: ['games'],
    icons: [192, 512].flatMap((size) => {
      const icon = { sizes: `${size}x${size}`, type: 'image/png' };
      return [
        { ...icon, src: `/icons/${size}.png`, purpose: 'any' },
        { ...icon, src: `/icons/maskable-${size}.png`, purpose: 'maskable' },
      ];
    }),
    shortcuts: [{ name: t('local.title'), url: '/local' }],
  };
}
