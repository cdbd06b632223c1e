import type { Seat } from '@/lib/game/contract';
import { EMPTY_BOARD } from '@/lib/game/crosswords/board';
import { readStored, writeStored } from '@/store/browser-storage';
import { EMPTY_DRAFT, facesOf, reconcile, type Draft } from './model/draft';

const keyOf = (seat: Seat): string => `cillz.rack.${seat}`;

/** So that a reload does not undo a player's sorting. */
export function keepOrder(roundId: string, seat: Seat, draft: Draft): void {
  writeStored(keyOf(seat), `${roundId} ${facesOf(draft.tiles)}`);
}

/** Only a suggestion: reconciling it with the server's rack drops whatever is not there. */
export function keptOrder(roundId: string | undefined, seat: Seat): Draft {
  const [keptId, faces = ''] = readStored(keyOf(seat))?.split(' ') ?? [];
  return keptId === roundId ? reconcile(EMPTY_DRAFT, faces, EMPTY_BOARD) : EMPTY_DRAFT;
}
