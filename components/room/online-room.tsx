'use client';

import type { ReactNode } from 'react';
import { RoomContext } from '@/store/context';
import { useOnlineRoom, type RoomToJoin } from './use-online-room';

/** Gives its children a store that is connected to a room on the server. */
export function OnlineRoom({ children, ...room }: RoomToJoin & { children: ReactNode }): ReactNode {
  return <RoomContext value={useOnlineRoom(room)}>{children}</RoomContext>;
}
