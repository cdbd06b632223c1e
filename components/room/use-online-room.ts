import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { SCREENS } from '@/components/games/registry';
import { useUpdates } from '@/components/offline/use-updates';
import { ownName } from '@/components/ui/own-name';
import type { GameId } from '@/lib/game/registry';
import { inventName } from '@/lib/i18n/invent-name';
import { keepRoom } from '@/store/online/keep-room';
import { rememberHashes } from '@/store/replay/hashes';
import { createRoomStore } from '@/store/room-store';
import { socketLink } from '@/store/online/socket-link';
import type { RoomStoreApi } from '@/store/types';
import { rememberHost } from './own-host';

export interface RoomToJoin {
  code: string;
  /** The room's game when the page was drawn, whose screen is then fetched while it joins. */
  game?: GameId;
  /** Joins as a big screen. */
  screen?: boolean;
}

/** A store that is connected to a room on the server for as long as the caller is mounted. */
export function useOnlineRoom({ code, game, screen = false }: RoomToJoin): RoomStoreApi {
  const names = useTranslations('names');
  const [name] = useState(() => ownName.get() || inventName(names));
  const [store] = useState<RoomStoreApi>(() =>
    createRoomStore(socketLink(code, { name: screen ? '' : name, screen })),
  );
  useUpdates(store);
  useEffect(() => rememberHashes(store), [store]);
  useEffect(() => (screen ? undefined : keepRoom(code, store)), [code, screen, store]);

  useEffect(() => rememberHost(store), [store]);

  useEffect(() => {
    ownName.set(name);
    store.getState().connect();
    return () => store.getState().disconnect();
  }, [store, name]);

  useEffect(() => {
    // The hello goes out first. The room asks for it again, so a failure needs no handling here.
    const timer = setTimeout(() => {
      if (game) SCREENS[game].load().catch(() => undefined);
    });
    return () => clearTimeout(timer);
  }, [game]);

  return store;
}
