import type { Level } from '@/lib/game/contract';
import { parseOptions } from '@/lib/game/options';
import { GAMES, type GameId } from '@/lib/game/registry';
import type { Result } from '@/lib/game/result';
import type { HostCommand } from '@/lib/protocol/commands';
import { deny } from '@/lib/protocol/errors';
import { announce, DONE, who, type Change } from './change';
import { addPerson, giveBadge, markHere, markLeft, retireToken } from './presence';
import { findPerson, isHuman, isRoundOn, seatRange } from './queries';
import { clearRound, finishRound, pauseRound, resumeRound, startRound } from './round';
import {
  arrangeSeats,
  canPlay,
  findSeat,
  fitSeats,
  forget,
  freeSeats,
  sit,
  stand,
} from './seating';
import type { Person } from './state';

function configure(change: Change, game: GameId, asked?: Record<string, unknown>): Result<void> {
  const { room } = change;
  if (isRoundOn(room)) return deny('roundInProgress');
  const kept = game === room.game ? room.options : {};
  const options = parseOptions(GAMES[game], { ...kept, ...asked });
  if (!options.ok) return options;
  clearRound(change);
  room.phase = 'lobby';
  room.game = game;
  room.options = options.value;
  fitSeats(room);
  arrangeSeats(room);
  // A table that is full already waits for the host, who may not be done choosing.
  room.awaitingPlayers = seatRange(room).startWhenFull && freeSeats(room).length > 0;
  return DONE;
}

function addBot({ room, env }: Change, level: Level): Result<void> {
  if (isRoundOn(room)) return deny('roundInProgress');
  const [seat] = freeSeats(room);
  if (seat === undefined) return deny('noFreeSeat');
  sit(addPerson(room, env.now, { level }), seat);
  return DONE;
}

function remove(change: Change, person: Person): Result<void> {
  const { room } = change;
  if (person.id === room.hostId) return deny('notForThem');
  if (isHuman(person)) announce(change, { type: 'removed', who: who(person) });
  markLeft(room, person);
  retireToken(room, person, 'removed');
  forget(room, person);
  return DONE;
}

function setSeated({ room }: Change, person: Person, seated: boolean): Result<void> {
  if (!isHuman(person)) return deny('notForThem');
  if (!seated) stand(person, 'none');
  else if (person.seat !== null) return DONE;
  else if (person.presence !== 'here') return deny('noSuchPerson');
  else if (!canPlay(room, person)) return deny('oneSeatPerDevice');
  else if (isRoundOn(room)) person.wish = 'asked';
  else if (!findSeat(room, person)) return deny('noFreeSeat');
  return DONE;
}

function handSeat({ room, env }: Change, player: Person, watcherId: string): Result<void> {
  const watcher = findPerson(room, watcherId);
  if (watcher?.presence !== 'here') return deny('noSuchPerson');
  if (!isHuman(player) || player.seat === null) return deny('notForThem');
  if (!isHuman(watcher) || watcher.seat !== null) return deny('notForThem');
  if (player.presence === 'here') return deny('stillConnected');
  retireToken(room, player, 'moved');
  player.tokenHash = watcher.tokenHash;
  markHere(player, watcher.device, env.now);
  watcher.tokenHash = null;
  markLeft(room, watcher);
  if (room.hostId === watcher.id) room.hostId = player.id;
  return DONE;
}

function commandAbout(
  change: Change,
  command: Extract<HostCommand, { personId: string }>,
): Result<void> {
  const person = findPerson(change.room, command.personId);
  if (!person || person.presence === 'left') return deny('noSuchPerson');
  switch (command.type) {
    case 'remove':
      return remove(change, person);
    case 'setSeated':
      return setSeated(change, person, command.seated);
    case 'handSeat':
      return handSeat(change, person, command.to);
    case 'setLevel':
      if (person.level === null) return deny('notForThem');
      if (isRoundOn(change.room)) return deny('roundInProgress');
      person.level = command.level;
      return DONE;
    case 'mute':
      if (person.level !== null) return deny('notForThem');
      person.muted = command.muted;
      return DONE;
    case 'makeHost':
      if (!isHuman(person) || person.presence !== 'here') return deny('notForThem');
      giveBadge(change, person);
      return DONE;
  }
}

/** The caller has checked that it comes from the host. */
export function hostCommand(change: Change, command: HostCommand): Result<void> {
  switch (command.type) {
    case 'start':
      return startRound(change);
    case 'configure':
      return configure(change, command.game, command.options);
    case 'addBot':
      return addBot(change, command.level ?? 'medium');
    case 'resume':
      return resumeRound(change);
    case 'lock':
      change.room.locked = command.locked;
      return DONE;
    case 'pause':
      if (!isRoundOn(change.room)) return deny('notPlaying');
      pauseRound(change, 'host');
      return DONE;
    case 'endRound':
      if (!isRoundOn(change.room)) return deny('notPlaying');
      finishRound(change);
      return DONE;
    default:
      return commandAbout(change, command);
  }
}
