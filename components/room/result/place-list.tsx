import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Name, useSideNames } from '@/components/game-kit/name';
import { SeatBadge } from '@/components/ui/seat';
import { colourOf } from '@/lib/protocol/colours';
import type { Player } from '@/lib/protocol/views';
import { useScoreText } from '../hooks';
import { Medal } from './medal';
import type { Place } from './places';
import type { Lines } from './use-lines';

export interface Row {
  side: Player;
  /** The row is the whole team's, and so has no feat. */
  isTeam?: boolean;
  /** Undefined leaves the place out, and null keeps its space. */
  number?: number | null;
  score?: number;
}

export function rowsOf(places: Place[]): Row[] {
  return places.map(({ side, number, score }) => ({
    side,
    isTeam: side.team !== undefined,
    number: number ?? undefined,
    score,
  }));
}

function SideName({ side, isTeam }: Row): ReactNode {
  const sideNames = useSideNames();
  return isTeam ? sideNames([side]) : <Name who={side} />;
}

interface Props {
  rows: Row[];
  lines: Lines | null;
}

/** Each row in full. Their heights do not change when the lines come. */
export function PlaceList({ rows, lines }: Props): ReactNode {
  const scoreText = useScoreText();
  return (
    <ol className="flex flex-col gap-1.5 text-start">
      {rows.map((row) => {
        const { side, isTeam, number, score } = row;
        const line = lines?.of(side.seat);
        return (
          <li
            key={side.seat}
            data-tint={colourOf(side.seat, side.team)}
            className="rounded-2xl bg-page/70 px-2.5 py-2 ring-1 ring-line"
          >
            <p className="flex items-center gap-2 leading-tight">
              {number !== undefined && <Medal place={number} />}
              <SeatBadge seat={side.seat} team={side.team} className="size-6" />
              <b className="min-w-0 grow font-semibold wrap-anywhere">
                <SideName {...row} />
              </b>{' '}
              {score !== undefined && (
                <span className="shrink-0 text-sm font-semibold">{scoreText(score)}</span>
              )}
            </p>
            {!isTeam && (
              <p className="flex h-12 items-center gap-2 pt-1 text-[0.8125rem] leading-[1.15]">
                {line && (
                  <>
                    <line.Icon className="h-5 w-[1.6rem] shrink-0 text-seat-text" />
                    <span data-feat>
                      <b className="block text-sm text-seat-text">{line.title}</b> {line.text}
                    </span>
                  </>
                )}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

const MOST_IN_ONE_COLUMN = 2;

/** Everyone at a glance, on the card. A small board has room for only the title of each feat. */
export function PlaceGrid({ rows, lines }: Props): ReactNode {
  const t = useTranslations('result');
  const scoreText = useScoreText();
  const isCrowded = rows.length > MOST_IN_ONE_COLUMN || rows.some(({ isTeam }) => isTeam);
  const textLook = isCrowded ? '[@container(height<28rem)]:sr-only' : '';
  return (
    <ol
      aria-label={t('places')}
      className={`grid w-full gap-1 text-start ${isCrowded ? 'grid-cols-2' : ''}`}
    >
      {rows.map((row) => {
        const { side, isTeam, number, score = 0 } = row;
        const line = isTeam ? undefined : lines?.of(side.seat);
        return (
          <li
            key={side.seat}
            data-tint={colourOf(side.seat, side.team)}
            className={`flex items-center gap-[0.45em] rounded-xl bg-page/80 px-[0.45em] leading-[1.1] ring-1 ring-line ${isCrowded ? 'h-[3.125em] first:nth-last-[odd]:col-span-2 [@container(height>=28rem)]:h-[4.375em]' : 'h-[3.75em]'}`}
          >
            <span className="flex shrink-0 flex-col items-center gap-0.5 text-[0.8125em]">
              {number !== undefined && <Medal place={number} />}
              <SeatBadge seat={side.seat} team={side.team} className="size-[1.5em]" />
            </span>
            <p className="min-w-0 grow self-start pt-[0.3em] text-[0.75em] [@container(height>=28rem)]:text-[0.85em]">
              <b className="block truncate text-[1.1em] leading-tight font-semibold">
                <SideName {...row} />
              </b>{' '}
              {isTeam && <b className="text-[1.4em] text-seat-text">{scoreText(score)}</b>}
              {line && (
                <span data-feat className="block animate-rise">
                  <b className="block text-seat-text">{line.title}</b>{' '}
                  <span className={textLook}>{line.text}</span>
                </span>
              )}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
