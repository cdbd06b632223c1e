'use client';

import { useState, type ReactNode } from 'react';
import { loadable, useLoaded } from '@/components/ui/on-demand';
import type { GameId } from '@/lib/game/registry';
import type { RoomStoreApi } from '@/store/types';
import { Joining } from './joining';
import { SystemFont } from './system-font';

// The page preloads what every `import()` in this file needs: see scripts/first-load.mjs.
const room = loadable(() => import('./invited-room'));
// A subscription starts the loading, which need not wait for the page to hydrate.
if (typeof window !== 'undefined') room.subscribe(() => {});

interface Invite {
  code: string;
  game?: GameId;
  inviteUrl: string;
}

/** Keeps the room's scripts out of the page's first ones, so that they load while React starts. */
export function LazyRoom({ code, game, inviteUrl }: Invite): ReactNode {
  const loaded = useLoaded(room);
  const [store, setStore] = useState<RoomStoreApi | null>(null);
  return (
    <>
      {loaded && <loaded.Connection code={code} game={game} onAnswer={setStore} />}
      {loaded && store ? <loaded.InvitedRoom store={store} inviteUrl={inviteUrl} /> : <Joining />}
      <SystemFont mayFetch={loaded !== null} />
    </>
  );
}
