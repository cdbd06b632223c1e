import type { Result } from '@/lib/game/result';
import type { PersonCommand } from '@/lib/protocol/commands';
import { deny } from '@/lib/protocol/errors';
import { LIMITS } from '@/lib/protocol/limits';
import { parseChat, parseName } from '@/lib/protocol/text';
import { announce, append, DONE, who, type Change } from './change';
import { giveBadge, markLeft } from './presence';
import { findPerson, isHuman, isRoundOn } from './queries';
import { canPlay, stand } from './seating';
import type { Person } from './state';

function chat({ room: { feed } }: Change, person: Person, raw: string): Result<void> {
  if (person.muted) return deny('muted');
  const text = parseChat(raw);
  if (!text.ok) return text;
  const message = { id: ++feed.lastId, from: who(person), text: text.value };
  append(feed.chat, message, LIMITS.messagesKept);
  return DONE;
}

function rename(change: Change, person: Person, raw: string): Result<void> {
  // Or a name would be a way to go on talking.
  if (person.muted) return deny('muted');
  const name = parseName(raw);
  if (!name.ok) return name;
  const from = person.name;
  if (name.value === from) return DONE;
  person.name = name.value;
  const player = change.room.round?.players.find(({ id }) => id === person.id);
  if (player) player.name = name.value;
  announce(change, { type: 'renamed', who: who(person), from });
  return DONE;
}

function wantSeat({ room }: Change, person: Person, wanted: boolean): Result<void> {
  if (person.screen) return deny('notForThem');
  if (wanted && !canPlay(room, person)) return deny('oneSeatPerDevice');
  if (!wanted && person.seat !== null && isRoundOn(room)) return deny('roundInProgress');
  if (!wanted) stand(person, 'none');
  else if (person.seat === null) person.wish = 'asked';
  return DONE;
}

export function personCommand(
  change: Change,
  from: string[],
  command: PersonCommand,
): Result<void> {
  const { room } = change;
  const person = findPerson(room, command.personId ?? from[0]);
  if (!person || !from.includes(person.id)) return deny('notYou');
  switch (command.type) {
    case 'chat':
      return chat(change, person, command.text);
    case 'rename':
      return rename(change, person, command.name);
    case 'wantSeat':
      return wantSeat(change, person, command.wanted);
    case 'leave':
      if (!person.screen) announce(change, { type: 'left', who: who(person) });
      markLeft(room, person);
      return DONE;
    case 'claimHost':
      if (!isHuman(person)) return deny('notForThem');
      if (findPerson(room, room.hostId)?.presence !== 'away') return deny('hostIsHere');
      giveBadge(change, person);
      return DONE;
  }
}

/** Lets the secret's holder become this person: oneself, or for the host a disconnected player. */
export function offerTransfer(
  { room, env }: Change,
  from: string[],
  personId: string | undefined,
  secretHash: string,
): Result<void> {
  const person = findPerson(room, personId ?? from[0]);
  if (!person || person.presence === 'left') return deny('noSuchPerson');
  if (!isHuman(person)) return deny('notForThem');
  const byHost = !from.includes(person.id);
  if (byHost) {
    if (!from.some((id) => id === room.hostId)) return deny('notHost');
    if (person.presence === 'here') return deny('stillConnected');
  }
  person.transfer = { secretHash, expiresAt: env.now + LIMITS.transferMs, byHost };
  return DONE;
}
