import { Bot, Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/components/ui/button';
import { Name, useName } from '@/components/ui/name';
import type { PersonView } from '@/lib/protocol/views';
import { useRoom } from '@/store/context';
import { isHost } from '@/store/selectors';
import { Avatar } from '../avatar';
import { isBetweenRounds, seated, seatRange, watchers } from '../facts';
import { useIsOnline, useRoomView, useSurroundings } from '../hooks';
import { Group, RoomSheet, type SheetProps } from './room-sheet';

function PersonRow({ person }: { person: PersonView }): ReactNode {
  const t = useTranslations();
  const nameOf = useName();
  const { hostId } = useRoomView();
  const { openSheet } = useSurroundings();
  const isMine = useRoom((state) => state.you.includes(person.id));
  const hosting = useRoom(isHost);
  const isOnline = useIsOnline();
  const details = [
    isOnline && isMine && t('room.you'),
    isOnline && person.id === hostId && t('room.host'),
    person.level && t(`room.levels.${person.level}`),
    person.presence !== 'here' && t(`room.presence.${person.presence}`),
    person.seat === null && person.wish === 'asked' && t('people.wantsSeat'),
    person.muted && t('people.muted'),
  ];

  return (
    <li className="flex min-h-12 items-center gap-3">
      <Avatar who={person} className="size-9" />
      <div className="min-w-0 grow leading-tight">
        <p className="truncate font-semibold">
          <Name who={person} />
        </p>
        <p className="text-sm text-muted">{details.filter(Boolean).join(t('ui.separator'))}</p>
      </div>
      {(isMine || hosting) && (
        <Button
          variant="quiet"
          size="icon"
          aria-label={t('people.optionsFor', { name: nameOf(person) })}
          onClick={() => openSheet?.({ type: 'person', personId: person.id })}
        >
          <Ellipsis />
        </Button>
      )}
    </li>
  );
}

export function PeopleSheet({ onClose }: SheetProps): ReactNode {
  const t = useTranslations();
  const room = useRoomView();
  const hosting = useRoom(isHost);
  const send = useRoom((state) => state.send);
  const groups = [
    { title: t('room.players'), people: seated(room) },
    { title: t('people.watchers'), people: watchers(room) },
    { title: t('people.screens'), people: room.people.filter(({ screen }) => screen) },
  ].filter(({ people }) => people.length > 0);

  return (
    <RoomSheet title={t('menu.people')} onClose={onClose}>
      {groups.map(({ title, people }) => (
        <Group key={title} title={title}>
          <ul>
            {people.map((person) => (
              <PersonRow key={person.id} person={person} />
            ))}
          </ul>
        </Group>
      ))}
      {hosting && isBetweenRounds(room) && seated(room).length < seatRange(room).max && (
        <Button onClick={() => send({ type: 'addBot' })}>
          <Bot size={18} />
          {t('host.addBot')}
        </Button>
      )}
    </RoomSheet>
  );
}
