import type { ReactNode } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { useRoomView } from './hooks';

const QrCode = onDemand(async () => (await import('@/components/ui/qr-code')).QrCode);

/** The room's code and its QR code. `--qr` sets the size of both. */
export function Invite({ url }: { url: string }): ReactNode {
  const { code } = useRoomView();
  return (
    <div className="flex flex-col items-center gap-[calc(var(--qr)/16)]">
      <p
        dir="ltr"
        translate="no"
        style={{ fontSize: `calc(var(--qr) * 0.95 / ${code.length})` }}
        className="ps-[0.18em] leading-none font-black tracking-[0.18em] select-all"
      >
        {code}
      </p>
      <div className="size-(--qr)">
        <QrCode url={url} />
      </div>
    </div>
  );
}
