import { useEffect } from 'react';
import { ownName } from '@/components/ui/own-name';
import type { Reply } from '@/lib/protocol/messages';
import { readForTab, writeForTab } from '@/store/browser/tab-storage';
import { useRoomStore } from '@/store/context';
import type { RoomStoreApi } from '@/store/types';

/** The name that each room has yet to answer. A later one takes its place. */
const unanswered = new WeakMap<RoomStoreApi, object>();

/** Its value is the person's id, a space, and the name. */
const keyOf = (store: RoomStoreApi): string => `cillz.unsentName.${store.getState().room?.code}`;

function snapshotAfter(store: RoomStoreApi, count: number): Promise<void> {
  return new Promise((resolve) => {
    const stop = store.subscribe(look);
    function look(): void {
      const { snapshots, link } = store.getState();
      if (snapshots <= count || link.status !== 'online') return;
      stop();
      resolve();
    }
    look();
  });
}

export function withdrawName(store: RoomStoreApi): void {
  unanswered.delete(store);
  writeForTab(keyOf(store), '');
}

/** Sends a name on each new connection until the room answers. Null if it was withdrawn or replaced. */
export async function sendName(
  store: RoomStoreApi,
  personId: string,
  name: string,
  quiet: boolean,
): Promise<Reply | null> {
  const command = { type: 'rename', personId, name } as const;
  unanswered.set(store, command);
  writeForTab(keyOf(store), `${personId} ${name}`);
  while (unanswered.get(store) === command) {
    const { send, snapshots, link } = store.getState();
    const reply = link.status === 'online' ? await send(command, { quiet }) : null;
    if (reply && (reply.ok || reply.error.code !== 'offline')) {
      if (unanswered.get(store) === command) withdrawName(store);
      if (reply.ok) ownName.set(name);
      return reply;
    }
    await snapshotAfter(store, snapshots);
  }
  return null;
}

/** Sends the name that was still unanswered when the page was reloaded. */
export function useUnsentName(): void {
  const store = useRoomStore();
  useEffect(() => {
    const [, personId, name] = /^(\S+) (.+)$/.exec(readForTab(keyOf(store)) ?? '') ?? [];
    if (personId && name) void sendName(store, personId, name, true);
  }, [store]);
}
