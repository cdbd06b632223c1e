import { useEffect, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';

const WEIGHTS = ['font-normal', 'font-medium', 'font-semibold', 'font-bold', 'font-extrabold'];

/**
 * Keeps the page in the system's font until the site's is there, which is fetched once `mayFetch`.
 * Text that names a font which is on its way takes a phone much longer to lay out.
 */
export function SystemFont({ mayFetch }: { mayFetch: boolean }): ReactNode {
  const sample = useTranslations('room')('joining');
  const [isSettled, setSettled] = useState(false);

  useEffect(() => {
    if (!mayFetch || isSettled) return;
    const settle = (): void => setSettled(true);
    // The hello goes out first.
    const timer = setTimeout(() => {
      const { fontFamily } = getComputedStyle(document.documentElement);
      document.fonts.load(`1em ${fontFamily}`, sample).then(settle, settle);
    });
    return () => clearTimeout(timer);
  }, [mayFetch, isSettled, sample]);

  if (isSettled) return null;
  return (
    <>
      <style>{'body{font-family:system-ui}'}</style>
      {/* Each face is slow to look up once, and that is done here, while the scripts arrive. */}
      {WEIGHTS.map((weight) => (
        <span
          key={weight}
          className={`invisible absolute top-0 before:text-xs before:content-['.'] after:text-sm after:content-['.'] ${weight}`}
        />
      ))}
    </>
  );
}
