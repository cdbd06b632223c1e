import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { SeatBadge } from '@/components/ui/seat';
import { colourOf } from '@/lib/protocol/colours';
import type { RoomView } from '@/lib/protocol/views';
import { useRoom } from '@/store/context';
import type { RoomData } from '@/store/types';
import { useSamples, type Sample } from './samples';

/** The chart is at least this many cells high, so that the first taps do not fill it. */
const LEAST_TOP = 12;
/** It is at least this much of the round wide, and from then on all that has passed. */
const LEAST_SPAN = 0.2;
/** A desktop's panel is as high as what is in it. */
const DESK_HEIGHT = 'desk:h-[min(18rem,100cqh-1.5rem)]';

function ownSide({ room, you }: RoomData): number | undefined {
  const player = room?.round?.players.find(({ id }) => you.includes(id));
  return player?.team ?? player?.seat;
}

/** The seats in play, which may have gaps, or else the teams. Each has its rank once there is one. */
function sidesOf(round: RoomView['round'] = null): Map<number, number | undefined> {
  return new Map(
    round?.players.map(({ seat, team }) => [team ?? seat, round.result?.ranks?.[seat]]),
  );
}

interface Props {
  samples: Sample[];
  sides: ReturnType<typeof sidesOf>;
  own?: number;
}

/** A player's place and margin. A watcher gets the leader's. */
function Standing({ samples, sides, own }: Props): ReactNode {
  const t = useTranslations('cillz.overview');
  const all = [...sides.keys()];
  const countOf = (side: number): number => samples.at(-1)?.counts[side] ?? 0;
  const byCount = (side: number): number =>
    1 + all.filter((other) => countOf(other) > countOf(side)).length;
  const rankOf = (side: number): number => sides.get(side) ?? byCount(side);
  const placeOf = (side: number): number =>
    1 + all.filter((other) => rankOf(other) < rankOf(side)).length;
  const side = own ?? all.find((one) => placeOf(one) === 1) ?? 0;
  const place = placeOf(side);
  const margin = countOf(side) - Math.max(0, ...all.filter((one) => one !== side).map(countOf));
  // Someone who left is last whatever their count, and a margin would then contradict the place.
  const hasMargin = all.every((one) => placeOf(one) === byCount(one));
  const isLevel = hasMargin && margin === 0;
  return (
    <div
      data-tint={colourOf(side)}
      className="flex w-30 shrink-0 flex-col items-center justify-center text-center desk:w-auto"
    >
      <b
        className={`flex items-center gap-1.5 text-[min(2.75rem,48cqh)] leading-none font-black rtl:pb-[0.2em] ${place === 1 && !isLevel ? 'text-seat-text' : ''}`}
      >
        {own === undefined && !isLevel && <SeatBadge seat={side} className="size-6 text-base" />}
        {isLevel ? '=' : t('place', { place: `place${place}` })}
      </b>
      <span className="text-sm font-semibold text-muted">
        {hasMargin &&
          t(isLevel ? 'level' : margin > 0 ? 'ahead' : 'behind', { count: Math.abs(margin) })}
      </span>
    </div>
  );
}

/** Before the start there are no places, and a player most needs to know their colour. */
function OwnColour({ side }: { side: number }): ReactNode {
  const t = useTranslations('ui.colours');
  return (
    <div
      data-tint={colourOf(side)}
      className={`flex size-full items-center justify-center gap-4 ${DESK_HEIGHT}`}
    >
      <SeatBadge seat={side} className="size-[min(4rem,70cqh)]" />
      <b className="text-[min(2.75rem,48cqh)] leading-none font-black text-seat-text">
        {t(colourOf(side))}
      </b>
    </div>
  );
}

function Chart({ samples, sides, own }: Props): ReactNode {
  const top = Math.max(LEAST_TOP, ...samples.flatMap(({ counts }) => counts));
  const [first] = samples;
  const now = samples.at(-1);
  const pointOf = ({ at, counts }: Sample, side: number): [x: number, y: number] => [
    (100 * at) / Math.max(LEAST_SPAN, now?.at ?? 0),
    100 - (100 * (counts[side] ?? 0)) / top,
  ];
  return (
    <div className="relative my-4 grow border-b-2 border-line forced-color-adjust-none">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="absolute size-full overflow-visible fill-none rtl:-scale-x-100"
      >
        {/* After a reload, what came before is not known, and is dotted. */}
        {first &&
          [...sides.keys()].map((side) => (
            <path
              key={side}
              data-tint={colourOf(side)}
              d={`M0 100L${pointOf(first, side)}`}
              strokeWidth={2.5}
              strokeDasharray="0 6"
              strokeLinecap="round"
              vectorEffect="non-scaling-stroke"
              className="stroke-seat-text"
            />
          ))}
        {[...sides.keys()].map((side) => (
          <polyline
            key={side}
            data-tint={colourOf(side)}
            points={samples.map((sample) => pointOf(sample, side)).join(' ')}
            strokeWidth={side === own ? 4 : 2.5}
            strokeLinejoin="round"
            strokeLinecap="round"
            vectorEffect="non-scaling-stroke"
            className="stroke-seat-text"
          />
        ))}
      </svg>
      {now &&
        [...sides.keys()].map((side) => {
          const [x, y] = pointOf(now, side);
          return (
            <span
              key={side}
              style={{ insetInlineStart: `${x}%`, top: `${y}%` }}
              className={`absolute -m-2.5 flex ${side === own ? 'z-1' : ''}`}
            >
              <SeatBadge seat={side} className="size-5" />
            </span>
          );
        })}
    </div>
  );
}

/** Your place at a glance, and how each count has risen and fallen. */
export function Overview(): ReactNode {
  const samples = useSamples();
  const own = useRoom(ownSide);
  const sides = sidesOf(useRoom(({ room }) => room?.round));
  const isStarting = useRoom(({ room, play }) => room?.phase === 'countdown' && play?.time === 0);
  if (isStarting && own !== undefined) return <OwnColour side={own} />;
  return (
    <div
      className={`flex size-full gap-3 ps-2 pe-5 contain-strict desk:flex-col desk:gap-1 desk:px-5 desk:pt-2 ${DESK_HEIGHT}`}
    >
      <Standing samples={samples} sides={sides} own={own} />
      <Chart samples={samples} sides={sides} own={own} />
    </div>
  );
}
