import { useEffect, type ReactNode } from 'react';
import type { RoomData, RoomStoreApi } from '@/store/types';
import { useOnlineRoom, type RoomToJoin } from './use-online-room';

interface Props extends RoomToJoin {
  /** Called once the store has a room to show, or a reason why there is none. */
  onAnswer(store: RoomStoreApi): void;
}

function hasAnswer({ room, refusal, link }: RoomData): boolean {
  return room !== null || refusal !== null || link.status !== 'connecting';
}

/** Joins a room and draws nothing, so that the waiting screen is not drawn twice. */
export function Connection({ onAnswer, ...room }: Props): ReactNode {
  const store = useOnlineRoom(room);
  useEffect(() => {
    function report(): void {
      if (!hasAnswer(store.getState())) return;
      unsubscribe();
      onAnswer(store);
    }
    const unsubscribe = store.subscribe(report);
    report();
    return unsubscribe;
  }, [store, onAnswer]);
  return null;
}
