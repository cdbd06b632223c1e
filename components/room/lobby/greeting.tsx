import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useName } from '@/components/game-kit/name';
import { SIDEWAYS } from '@/components/ui/breakpoints';
import { Button } from '@/components/ui/button';
import { useMedia } from '@/components/ui/media';
import { useGameString } from '@/lib/i18n/use-words';
import type { PersonView } from '@/lib/protocol/views';
import { findPerson } from '@/lib/room/reducer/queries';
import { useRoom } from '@/store/context';
import { useRoomPage, useRoomView } from '../hooks';
import { hostOf } from '../selectors';
import { GameTitle } from '../stage/game-title';
import { NameField } from './name-field';

/** A link does not say who sent it. Most often that is whoever made the room. */
function useWelcome(guest: PersonView): string {
  const t = useTranslations('lobby');
  const nameOf = useName();
  const room = useRoomView();
  const game = useGameString()(room.game, 'name');
  const inviter = findPerson(room, room.creatorId) ?? hostOf(room);
  const isOldHand = room.phase === 'lobby' && guest.lastRound > 0;
  if (isOldHand || inviter?.id === guest.id) return t('nextGame', { game });
  return inviter?.name
    ? t('invited', { name: nameOf(inviter), game })
    : t('invitedByNameless', { game });
}

function Welcome({ guest }: { guest: PersonView }): ReactNode {
  const welcome = useWelcome(guest);
  const isSideways = useMedia(SIDEWAYS);
  if (useRoomView().phase !== 'lobby' || isSideways) {
    return <h2 className="px-1 text-sm leading-tight font-bold wrap-anywhere">{welcome}</h2>;
  }
  return (
    <h2 className="wrap-anywhere tall:text-xl desk:text-lg">
      <GameTitle title={welcome} />
    </h2>
  );
}

/** One field could not say whose name it is, so a shared device has them in the list of people. */
function SharedNames({ people }: { people: PersonView[] }): ReactNode {
  const t = useTranslations('people');
  const format = useFormatter();
  const nameOf = useName();
  const { openSheet } = useRoomPage();
  return (
    <Button onClick={() => openSheet?.({ type: 'people' })}>
      <span className="truncate">{t('youAre', { name: format.list(people.map(nameOf)) })}</span>
      <Pencil size={16} className="text-muted" />
    </Button>
  );
}

/** Who invited this device, to what, and under which name it plays. Children stand beside the name. */
export function Greeting({ children }: { children?: ReactNode }): ReactNode {
  const you = useRoom((state) => state.you);
  const people = useRoomView().people.filter(({ id }) => you.includes(id));
  const [guest, another] = people;
  if (!guest) return null;
  return (
    <div className="mx-auto flex w-full max-w-md shrink-0 flex-col gap-1.5 px-3 pb-1 tall:gap-3 tall:pt-1 tall:pb-2 sideways:gap-1 sideways:pb-0 desk:gap-3 desk:px-0 desk:pb-4">
      <Welcome guest={guest} />
      <div className="flex items-center gap-1 *:first:min-w-0 *:first:grow">
        {another ? <SharedNames people={people} /> : <NameField key={guest.id} person={guest} />}
        {children}
      </div>
    </div>
  );
}
