import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { useRoom } from '@/store/context';
import { useDesk } from './desk-context';
import { useSeatName } from './use-seat-name';

/** For the last player here: the choice between winning alone and waiting for the others. */
export function Waiting(): ReactNode {
  const t = useTranslations('crosswords.waiting');
  const format = useFormatter();
  const nameAt = useSeatName();
  const act = useRoom((room) => room.act);
  const view = useDesk((desk) => desk.view);
  const seat = useDesk((desk) => desk.seat);
  if (!view || seat === null) return null;

  const isWaiting = view.waiting.includes(seat);
  const missing = view.seats.filter(
    (other) => other !== seat && ['dropped', 'away'].includes(view.presence[other] ?? ''),
  );
  if (missing.length === 0 || !(isWaiting || view.canKeepWaiting)) return null;

  const names = format.list(missing.map(nameAt));
  return (
    <div className="mb-1.5 flex animate-rise items-center gap-2 rounded-xl bg-card ps-2.5 ring-1 ring-line @max-[19rem]:absolute @max-[19rem]:inset-x-0 @max-[19rem]:bottom-full @max-[19rem]:z-10">
      <WifiOff className="size-4 shrink-0 text-muted @max-[19rem]:hidden" />
      <p role="status" className="min-w-0 flex-1 text-xs leading-tight @md:text-sm">
        {t(isWaiting ? 'waiting' : 'offline', { names, count: missing.length })}
      </p>
      <Button
        className="text-sm! @max-[19rem]:w-20 @max-[19rem]:px-1!"
        onClick={() => void act(seat, { type: isWaiting ? 'stopWaiting' : 'keepWaiting' })}
      >
        {t(!isWaiting ? 'keep' : view.canClaimWin ? 'claim' : 'stop')}
      </Button>
    </div>
  );
}
