import { startTestServer } from '@/__tests__/support/server';
import { Client, gather, startRound, until } from '@/__tests__/support/server-client';
import type { Roll, SnakesView } from '@/lib/game/snakes/types';

const ROLL = { type: 'roll' };
/** Eight players need about 250. */
const MAX_ROLLS = 1500;

test('8 players and 60 watchers follow one round to its end over sockets', async () => {
  // These players roll faster than any person.
  const server = await startTestServer({}, { commands: { perSecond: 1000, burst: 1000 } });
  const { code, clients } = await gather(server.url, 68, { game: 'snakes' });
  const [players, watchers] = [clients.slice(0, 8), clients.slice(8)];
  const [host] = players;
  expect(players.map(({ me }) => me.seat)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(watchers.map(({ me }) => me.seat)).toEqual(Array(60).fill(null));
  expect((await Client.refusal(server.url, code)).code).toBe('roomFull');
  await startRound(server, clients);

  expect(await players[1].act(ROLL)).toMatchObject({ error: { code: 'notYourTurn' } });
  const forRed = { type: 'act', round: 1, turn: 0, seat: 0, action: ROLL };
  expect(await watchers[0].send(forRed)).toMatchObject({ error: { code: 'notYourSeat' } });
  await watchers[59].must({ type: 'chat', text: 'Go, red!' });

  for (let rolls = 0; host.phase === 'playing' && rolls < MAX_ROLLS; rolls++) {
    const player = players[host.state.play!.toAct[0]];
    await until(() => player.state.moves.length === rolls);
    expect(await player.act(ROLL)).toEqual({ ok: true });
    await until(() => host.state.moves.length > rolls);
  }
  await until(() => clients.every(({ phase }) => phase === 'over'));

  const rolls = host.state.moves as Roll[];
  const positions = players.map((_, seat) => rolls.findLast((roll) => roll.seat === seat)?.to);
  expect(rolls.at(-1)?.to).toBe(144);
  for (const client of clients) {
    expect(client.gaps).toBe(0);
    expect(JSON.stringify(client.state.moves)).toBe(JSON.stringify(rolls));
    expect(client.view<SnakesView>().positions).toEqual(positions);
    expect(client.state.room.round?.result?.winners).toEqual([rolls.at(-1)?.seat]);
    expect(client.state.chat).toMatchObject([{ text: 'Go, red!' }]);
  }
});
