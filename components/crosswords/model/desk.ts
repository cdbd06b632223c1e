import type { Seat } from '@/lib/game/contract';
import { isTaken } from '@/lib/game/crosswords/board';
import type { CrosswordsView } from '@/lib/game/crosswords/types';
import type { Refusal } from '@/lib/game/result';
import { mySeats, seatToAct, viewOf } from '@/store/selectors';
import type { RoomData } from '@/store/types';
import { WHOLE_BOARD, type Camera, type Point } from './camera';
import { EMPTY_DRAFT, isLaid, recall, reconcile, type Draft, type Place } from './draft';

export interface Drag {
  id: number;
  /** The pointer, in the window. */
  at: Point;
  /** Where the tile would go if it were let go now. A square with a played tile is null. */
  over: Place | null;
  /** Set while it is over the rack. */
  slot: number | null;
}

export type Question = 'skip' | 'swap';

/** All that this device shows of the game beyond what the server has sent. */
export interface Desk {
  /** Tells one round from another. Null in the lobby. */
  roundId: string | null;
  /** Without its rack while that is covered. */
  view: CrosswordsView | null;
  /** The seat of this device that plays now or next. Null for a watcher, and after the end. */
  seat: Seat | null;
  isMyTurn: boolean;
  isCovered: boolean;
  /** Has no tiles while the rack is covered, so nothing can show them. */
  draft: Draft;
  /** By seat: the drafts that are out of sight. */
  parked: Partial<Record<Seat, Draft>>;
  drag: Drag | null;
  camera: Camera;
  /** The board is too small to place tiles on without zooming. */
  isCramped: boolean;
  /** Why the last thing that the player tried did nothing. Its code is one of `crosswords.hints` or `.errors`. */
  hint: Refusal | null;
  /** The move that waits to be confirmed. */
  question: Question | null;
  isSending: boolean;
}

export const EMPTY_DESK: Desk = {
  roundId: null,
  view: null,
  seat: null,
  isMyTurn: false,
  isCovered: false,
  draft: EMPTY_DRAFT,
  parked: {},
  drag: null,
  camera: WHOLE_BOARD,
  isCramped: false,
  hint: null,
  question: null,
  isSending: false,
};

/** This device's seats that are still in the game, in the order of their coming turns. */
function seatsInTurn(room: RoomData, { seats, current, presence, ending }: CrosswordsView): Seat[] {
  if (ending || room.room?.phase === 'over') return [];
  const index = seats.indexOf(current);
  return [...seats.slice(index), ...seats.slice(0, index)].filter(
    (seat) => mySeats(room).includes(seat) && presence[seat] !== 'left',
  );
}

function followView(draft: Draft, seat: Seat, view: CrosswordsView): Draft {
  const { rack, board, lastPlay, current } = view;
  const played = lastPlay?.seat === seat ? lastPlay.tiles.map(({ cell }) => cell) : [];
  const hasPlayed = draft.tiles.filter(isLaid).some(({ place }) => played.includes(place));
  const next = reconcile(draft, rack ?? '', board, played);
  return hasPlayed || (next.isSwapping && current !== seat) ? recall(next) : next;
}

/** Brings the desk up to date with the room. `firstDraft` gives a seat's draft when it has none. */
export function followRoom(
  before: Desk,
  room: RoomData,
  firstDraft: (seat: Seat) => Draft = () => EMPTY_DRAFT,
): Desk {
  const roundId = room.room?.game === 'crosswords' ? (room.room.round?.seedHash ?? null) : null;
  const desk = roundId === before.roundId ? before : { ...EMPTY_DESK, isCramped: before.isCramped };
  const common = roundId === null ? null : viewOf<CrosswordsView>(room);
  if (!common) return desk;

  const seats = seatsInTurn(room, common);
  const [seat = null] = seats;
  const view = viewOf<CrosswordsView>(room, seat) ?? common;
  const isSameSeat = seat === desk.seat;
  const isCovered = isSameSeat ? desk.isCovered : mySeats(room).length > 1 && seat !== null;

  const drafts = { ...desk.parked };
  if (desk.seat !== null && !desk.isCovered) drafts[desk.seat] = desk.draft;
  const parked = Object.fromEntries(
    seats.map((held) => [
      held,
      followView(drafts[held] ?? firstDraft(held), held, viewOf(room, held) ?? view),
    ]),
  );
  const shown = seat === null || isCovered ? undefined : parked[seat];
  const draft = shown ?? (isSameSeat ? desk.draft : EMPTY_DRAFT);

  const isNewTurn = view.turn !== desk.view?.turn || !isSameSeat;
  const drag = isSameSeat && draft.tiles.some(({ id }) => id === desk.drag?.id) ? desk.drag : null;
  const isBusy = drag !== null || draft.tiles.some(isLaid);
  const hasCollided =
    isSameSeat &&
    view.lastPlay?.seat !== seat &&
    desk.draft.tiles.filter(isLaid).some(({ place }) => isTaken(view.board, place));
  return {
    ...desk,
    roundId,
    view: shown ? view : { ...view, rack: null },
    seat,
    isMyTurn: seat !== null && seatToAct(room) === seat,
    isCovered,
    draft,
    parked,
    drag,
    camera: isNewTurn && !isBusy ? WHOLE_BOARD : desk.camera,
    hint: hasCollided ? { code: 'collided' } : isNewTurn ? null : desk.hint,
    question: isNewTurn ? null : desk.question,
  };
}
