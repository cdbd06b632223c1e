import { Brush, Paintbrush, PaintBucket, PaintRoller, Wind } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { colourOf } from '@/lib/protocol/colours';
import type { Player } from '@/lib/protocol/views';
import { useRoom } from '@/store/context';
import { isHost, nextRound } from '@/store/selectors';
import { brushOf, hasSecondWind, nextBrushOf } from './selectors';
import { SplashPicture } from './splash-picture';

/** Largest first. */
const TOOLS = [
  { from: 6, Icon: PaintBucket },
  { from: 3, Icon: PaintRoller },
  { from: 1.5, Icon: Paintbrush },
];

const rounded = (brush: number): number => Math.round(brush * 10) / 10;

/** A player's brush: a tool that grows with it, or a second wind, and the cells of one press. */
export function BrushMark({ player }: { player: Player }): ReactNode {
  const t = useTranslations('cillz.brush');
  const format = useFormatter();
  const exact = useRoom((state) => brushOf(state, player));
  const hasWind = useRoom((state) => hasSecondWind(state, player));
  if (exact === undefined) return null;
  const brush = rounded(exact);
  const Icon = hasWind ? Wind : (TOOLS.find(({ from }) => brush >= from)?.Icon ?? Brush);
  return (
    <span
      key={brush}
      role="img"
      aria-label={t('label', { brush })}
      title={t('label', { brush })}
      data-brush={exact}
      dir="ltr"
      className={`flex shrink-0 animate-pop items-center gap-[0.1em] rounded-full px-[0.35em] py-[0.15em] leading-none font-extrabold whitespace-nowrap ring-[0.12em] ring-page ${brush > 1 ? 'bg-linear-to-br from-accent to-pink text-ink' : 'bg-raised text-text'}`}
    >
      <Icon className="size-[1.1em]" strokeWidth={2.5} />×{format.number(brush)}
    </span>
  );
}

export function BrushNote(): ReactNode {
  const t = useTranslations('cillz.brush');
  const room = useRoom((state) => state.room);
  const you = useRoom((state) => state.you);
  const amHost = useRoom(isHost);
  const player = room && nextRound(room).players.find(({ id }) => you.includes(id));
  const brush = rounded((room && player && nextBrushOf(room, player)) ?? 1);
  if (!player || brush === 1) {
    return !room?.round && <p className="text-muted">{t(amHost ? 'setByHand' : 'explained')}</p>;
  }
  return (
    <p
      data-tint={colourOf(player.seat, player.team)}
      className="flex items-center justify-center gap-1.5 font-semibold"
    >
      <SplashPicture brush={brush} className="size-[1.4em] shrink-0 text-seat-text" />
      {t('yours', { brush })}
    </p>
  );
}
