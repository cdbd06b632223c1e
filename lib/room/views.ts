import type { Rules } from '@/lib/game/contract';
import type { PlayView, RoomView, Standings } from '@/lib/protocol/views';
import { who } from './change';
import { rulesAt } from './play';
import { isAround, isHuman, isShared, roundTime } from './queries';
import type { Room, RoomState } from './state';

// Each view names the fields that it shows, so that a new secret in the state stays there.

export function roomView(room: Room): RoomView {
  const { code, game, options, phase, pausedFor, locked, hostId, round } = room;
  return {
    code,
    game,
    options,
    phase,
    pausedFor,
    locked,
    hostId,
    people: room.people
      .filter((person) => person.seat !== null || isAround(person) || person.id === hostId)
      .map((person) => ({
        ...who(person),
        presence: person.presence,
        wish: person.wish,
        muted: person.muted,
        screen: person.screen,
        shared: isShared(room, person),
      })),
    round: round && {
      number: round.number,
      players: round.players,
      seedHash: round.seedHash,
      result: round.result,
    },
  };
}

export function playView(
  { room, play }: RoomState,
  viewers: readonly string[],
  latest: Rules,
  now: number,
): PlayView | null {
  const { round } = room;
  if (!round || !play) return null;
  const rules = rulesAt(latest, round.rulesVersion);
  const held = round.players
    .filter(({ id, seat }) => viewers.includes(id) && round.told[seat] !== 'left')
    .map(({ seat }) => seat);
  const time = roundTime(round, play, now);
  const open = play.status.over || round.result ? null : play.status;
  return {
    turn: open?.turn ?? 0,
    toAct: open?.toAct ?? [],
    time,
    countdownMs: round.countdownEndsAt === null ? null : Math.max(0, round.countdownEndsAt - now),
    wakeInMs: open?.wakeAt === undefined ? null : Math.max(0, open.wakeAt - time),
    views: (held.length > 0 ? held : [null]).map((seat) => ({
      seat,
      view: rules.view(play.state, seat),
    })),
    acks: play.acks,
  };
}

export function standingsView({ people, history }: Room): Standings {
  return {
    people: people
      .filter((person) => isHuman(person) && person.lastRound > 0)
      .map((person) => ({ who: { ...who(person), seat: person.lastSeat }, ...person.wins }))
      .sort((a, b) => b.tonight - a.tonight || b.allTime - a.allTime),
    rounds: history,
  };
}
