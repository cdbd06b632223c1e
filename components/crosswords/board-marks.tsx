import { ArrowDown, ArrowRight, Check, X } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useFormatter } from 'use-intl';
import { SeatSymbol } from '@/components/ui/seat';
import { SIZE, cellAt, columnOf, isTaken, rowOf, runThrough } from '@/lib/game/crosswords/board';
import type { Board, PlayedEvent } from '@/lib/game/crosswords/types';
import { colourOf } from '@/lib/protocol/colours';
import { useDesk } from './desk-context';
import { tilesIn } from './model/draft';
import { usePreview } from './use-preview';

/** The box from one cell to another. Boards never mirror, so left is left. */
function boxOf(first: number, last = first): CSSProperties {
  return {
    left: `${columnOf(first)}em`,
    top: `${rowOf(first)}em`,
    width: `${columnOf(last) - columnOf(first) + 1}em`,
    height: `${rowOf(last) - rowOf(first) + 1}em`,
  };
}

interface OutlineProps {
  cells: number[];
  colour: string;
  isDashed?: boolean;
  /** Goes in a badge at the end of the word. */
  children?: ReactNode;
}

function Outline({ cells, colour, isDashed = false, children }: OutlineProps): ReactNode {
  const [first = 0] = cells;
  const last = cells.at(-1) ?? first;
  // The badge hangs off the corner, clear of the letters, unless the board ends there.
  const side = columnOf(last) < SIZE - 2 ? 'left-[calc(100%-0.3em)]' : 'right-0';
  const isBelow = rowOf(last) < SIZE - 1;
  return (
    <div className="absolute" style={boxOf(first, last)}>
      <div
        className={`absolute -inset-[0.04em] rounded-[0.22em] border-[0.09em] ${isDashed ? 'border-dashed' : ''}`}
        style={{ borderColor: colour }}
      />
      {children && (
        <div
          className={`absolute z-10 flex ${side} ${isBelow ? 'top-[calc(100%-0.14em)]' : 'bottom-[calc(100%-0.14em)]'}`}
        >
          {children}
        </div>
      )}
    </div>
  );
}

const BADGE =
  'flex animate-pop items-center gap-[0.15em] rounded-full px-[0.42em] py-[0.16em] text-[min(0.5em,0.24em+6px)] leading-none font-bold text-ink shadow-md shadow-ink/50';

function mainWord(board: Board, { tiles }: PlayedEvent): number[] {
  const cells = tiles.map(({ cell }) => cell);
  const across = runThrough(board, cells[0] ?? 0, 'across');
  const isAcross = across.length > 1 && cells.every((cell) => across.includes(cell));
  return isAcross ? across : runThrough(board, cells[0] ?? 0, 'down');
}

function Words(): ReactNode {
  const format = useFormatter();
  const view = useDesk((desk) => desk.view);
  const isBusy = useDesk(({ drag, draft }) => drag !== null || draft.cursor !== null);
  const preview = usePreview();

  if (preview) {
    const { play, refusal, isConfirmed } = preview;
    const colour = refusal ? 'var(--invalid)' : isConfirmed ? 'var(--valid)' : 'var(--muted)';
    const fill = refusal ? 'bg-[#ff9b9b]' : isConfirmed ? 'bg-green' : 'bg-white';
    return play?.words.map(({ cells }, index) => (
      <Outline key={cells.join()} cells={cells} colour={colour} isDashed={!isConfirmed}>
        {index === 0 && (
          <span className={`${BADGE} ${fill}`}>
            {refusal && <X className="size-[0.9em]" strokeWidth={4} />}
            {isConfirmed && <Check className="size-[0.9em]" strokeWidth={4} />}
            {format.number(play.score)}
          </span>
        )}
      </Outline>
    ));
  }
  if (!view?.lastPlay) return null;
  const { seat, score, tiles } = view.lastPlay;
  return (
    <div key={tiles[0]?.cell} data-tint={colourOf(seat)}>
      <Outline cells={mainWord(view.board, view.lastPlay)} colour="var(--seat)">
        {!isBusy && (
          <span className={`${BADGE} bg-seat`}>
            <SeatSymbol seat={seat} className="size-[0.7em]" />
            {format.number(score)}
          </span>
        )}
      </Outline>
    </div>
  );
}

function TypingCursor(): ReactNode {
  const cursor = useDesk(({ draft }) => draft.cursor);
  const isFree = useDesk(
    ({ draft, view }) =>
      cursor && !isTaken(view?.board ?? '', cursor.cell) && !tilesIn(draft, cursor.cell)[0],
  );
  if (!cursor) return null;
  const Arrow = cursor.direction === 'across' ? ArrowRight : ArrowDown;
  return (
    <div
      data-cursor={cursor.direction}
      style={boxOf(cursor.cell)}
      className={`absolute grid place-items-center rounded-[0.16em] text-page ring-[0.1em] inset-ring-[0.05em] ring-focus inset-ring-page ${isFree ? 'bg-focus/85' : ''}`}
    >
      {isFree && <Arrow className="size-[0.62em]" strokeWidth={3} />}
    </div>
  );
}

/** The finger hides the square that it is on, so its whole row and column light up. */
function DropGuide(): ReactNode {
  const cell = useDesk(({ drag }) => drag?.over);
  if (typeof cell !== 'number') return null;
  const [row, column] = [rowOf(cell), columnOf(cell)];
  return (
    <>
      <div className="absolute bg-focus/15" style={boxOf(cellAt(row, 0), cellAt(row, SIZE - 1))} />
      <div className="absolute bg-focus/15" style={boxOf(column, cellAt(SIZE - 1, column))} />
      <div
        className="absolute rounded-[0.16em] bg-focus/40 ring-[0.1em] ring-focus"
        style={boxOf(cell)}
      />
    </>
  );
}

/** What is drawn over the squares. The status line says the same in words. */
export function BoardMarks(): ReactNode {
  return (
    <div aria-hidden="true" className="pointer-events-none absolute inset-0">
      <Words />
      <TypingCursor />
      <DropGuide />
    </div>
  );
}
