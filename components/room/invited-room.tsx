import type { ReactNode } from 'react';
import { RoomContext } from '@/store/context';
import type { RoomStoreApi } from '@/store/types';
import { RoomScreen } from './room-screen';

export { Connection } from './connection';

interface Props {
  store: RoomStoreApi;
  inviteUrl: string;
}

/** The room that an invite opens. */
export function InvitedRoom({ store, inviteUrl }: Props): ReactNode {
  return (
    <RoomContext value={store}>
      <RoomScreen inviteUrl={inviteUrl} />
    </RoomContext>
  );
}
