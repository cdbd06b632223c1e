import { useEffect } from 'react';
import { isRealTime } from '@/lib/game/registry';
import type { RoomData, RoomStoreApi } from '@/store/types';
import { BUILD, servedBuild } from './build';
import { followBuilds } from './follow-builds';
import { useRacing } from './keep-assets';

function isRacing({ room }: RoomData): boolean {
  const isRunning = room?.phase === 'countdown' || room?.phase === 'playing';
  return isRunning && isRealTime(room.game);
}

/** Moves a room's page to a new build between rounds, and holds downloads back during a race. */
export function useUpdates(store: RoomStoreApi): void {
  useEffect(() => {
    if (!BUILD) return;
    const site = { build: BUILD, servedBuild, reload: () => location.reload() };
    const stopFollowing = followBuilds(store, site);
    const unsubscribe = store.subscribe((state) => useRacing.setState(isRacing(state)));
    return () => {
      stopFollowing();
      unsubscribe();
      useRacing.setState(false);
    };
  }, [store]);
}
