import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useTranslations } from 'use-intl';

/** Fills the square that it is given. Black on white in both themes, which cameras read best. */
export function QrCode({ url }: { url: string }): ReactNode {
  const t = useTranslations('ui');
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    const modules = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: modules.join('') };
  }, [url]);
  return (
    <svg
      role="img"
      aria-label={t('qrCode')}
      viewBox={`0 0 ${size} ${size}`}
      className="size-full rounded-[7%] bg-[#fff] forced-color-adjust-none"
    >
      <path d={path} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
