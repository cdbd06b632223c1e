import { snakes } from '@/lib/game/snakes';
import type { Roll, SnakesView } from '@/lib/game/snakes/types';
import { GRACE_MS, Table, type Device } from '../../../support/table';

const rollsOf = (device: Device) => device.state.moves as Roll[];

test('computer players and auto-roll finish a round, never cutting an animation short', async () => {
  const table = new Table({ game: 'snakes' });
  const [ann] = await table.seat('Ann');
  for (let bots = 0; bots < 7; bots++) expect(await ann.send({ type: 'addBot' })).toBe('ok');
  await table.start(ann);
  await ann.act({ type: 'autoRoll', on: true });
  const times: number[] = [];
  ann.store.subscribe(({ moves }) => (times[moves.length - 1] ??= table.clock.now()));
  await table.advance(30 * 60_000);

  const rolls = rollsOf(ann);
  expect(ann.room.round?.result?.winners).toEqual([rolls.at(-1)?.seat]);
  expect(new Set(rolls.map(({ seat }) => seat)).size).toBe(8);
  const slack = rolls
    .slice(0, -1)
    .map((roll, at) => times[at + 1] - times[at] - snakes.animationMs!([roll], ann.view()));
  expect(new Set(slack)).toEqual(new Set([500]));

  const { board } = ann.view<SnakesView>();
  await table.start(ann);
  expect(ann.view<SnakesView>()).toMatchObject({ current: 1, autoRolling: [] });
  expect(ann.view<SnakesView>().board).not.toEqual(board);
  expect(table.errors).toEqual([]);
});

test('a dropped player is waited for, then rolled for, and can be removed', async () => {
  const table = new Table({ game: 'snakes' });
  const [ann, bob] = await table.seat('Ann', 'Bob');
  await table.start(ann);
  while (ann.state.play?.toAct[0] === 0) await ann.act({ type: 'roll' });
  await bob.drop();
  await table.advance(GRACE_MS - 1);
  expect(rollsOf(ann).at(-1)?.seat).toBe(0);
  await table.advance(1);
  expect(rollsOf(ann).at(-1)).toMatchObject({ seat: 1, automatic: 'away' });

  expect(await ann.send({ type: 'remove', personId: bob.id })).toBe('ok');
  expect(ann.room.round?.result?.winners).toEqual([0]);
});

test('a repeated roll does not spend the extra roll after a 6', async () => {
  const table = new Table({ game: 'snakes' });
  const device = await table.join('Ann', 'Bob');
  await table.start(device);
  while (rollsOf(device).at(-1)?.die !== 6) {
    expect(await device.act({ type: 'roll' }, device.state.play?.toAct[0])).toBe('ok');
  }
  const { length } = rollsOf(device);
  const repeat = { round: 1, turn: length - 1, seat: rollsOf(device)[length - 1].seat };
  expect(await device.send({ type: 'act', ...repeat, action: { type: 'roll' } })).toBe('late');
  expect(rollsOf(device)).toHaveLength(length);
});
