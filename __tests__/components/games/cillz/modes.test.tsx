/** @jest-environment jsdom */
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { LIMITS } from '@/lib/protocol/limits';
import messages from '@/messages/en.json';
import { liveRegion, showRoom } from '../../../support/screens';
import { Table } from '../../../support/table';

jest.mock('../../../../components/room/stage/confetti', () => ({ throwConfetti() {} }));

const cells = () => [...document.querySelectorAll<HTMLElement>('[role=gridcell]')];
const having = (feature) => cells().filter(({ dataset }) => dataset.feature === feature);

function pressCell(cell) {
  const grid = document.querySelector('[role=grid]');
  grid.getBoundingClientRect = () => ({ left: 0, top: 0, width: 16, height: 16 });
  const at = { clientX: cell % 16, clientY: Math.floor(cell / 16), bubbles: true };
  fireEvent(grid, new MouseEvent('pointerdown', at));
}

async function countingDownTo(twist) {
  for (let seed = 0; ; seed++) {
    const table = new Table({ options: { mode: 'surprise' }, seed });
    const [ann] = await table.seat('Ann', 'Bo');
    await ann.send({ type: 'start' });
    if (ann.view().surprise.twist === twist) return { table, ann };
  }
}

beforeAll(() => {
  HTMLCanvasElement.prototype.getContext = () => null;
});

test('a Surprise shows its twist in the countdown, names its cells, and bursts under the finger', async () => {
  const { table, ann } = await countingDownTo('bombs');
  await showRoom(ann);
  await waitFor(() =>
    expect(document.querySelector('[data-twist]')).toHaveTextContent('Paint bombs'),
  );
  expect(having('wall')).toHaveLength(ann.view().cells.split('#').length - 1);
  expect(having('wall')[0].ariaLabel).toBe('Wall');

  await act(() => table.advance(LIMITS.countdownMs + 3750));
  expect(liveRegion()).toHaveTextContent('Be first to the bombs.');
  expect(having('bomb').map(({ ariaLabel }) => ariaLabel)).toEqual(['Empty, bomb', 'Empty, bomb']);
  expect(screen.getAllByText(/^Bomb: row \d+, column \d+\.$/)).toHaveLength(2);

  ann.deliver = () => {};
  pressCell(ann.view().surprise.marked[0]);
  expect(screen.getAllByText(/^Bomb: row/)).toHaveLength(1);
  expect(having('bomb')).toHaveLength(1);
  expect(cells().filter(({ dataset }) => dataset.owner === 'red').length).toBeGreaterThanOrEqual(
    10,
  );
});

test('in teams, a flood shows at once in the team’s colour, whatever the seat', async () => {
  const table = new Table({ options: { mode: 'surround', teams: 2 } });
  const devices = await table.seat('Ann', 'Bo', 'Cy', 'Di');
  await table.start(devices[0]);
  await showRoom(devices[3]);
  devices[3].deliver = () => {};
  pressCell(1);
  pressCell(16);
  expect([devices[3].me.seat, cells()[0].dataset.owner]).toEqual([3, 'blue']);
  expect(document.querySelector('[role=grid]')).toHaveAttribute('data-tint', 'blue');
});

test('in teams, the strip names the twist, and a Surprise ends in points', async () => {
  const table = new Table({ options: { mode: 'surprise', teams: 2, seconds: 15 } });
  const [ann] = await table.seat('Ann', 'Bo', 'Cy', 'Di');
  await table.start(ann);
  await showRoom(ann);
  const { name } = messages.cillz.surprise.twists[ann.view().surprise.twist];
  await waitFor(() => expect(document.querySelector('[data-strip]')).toHaveTextContent(name));
  pressCell(ann.view().cells.indexOf('.', 136));
  await act(() => table.advance(15_000));
  await waitFor(() => expect(document.querySelector('main')).toHaveTextContent(/\d+ points?/));
});

test('a second wind is counted down, and called without waiting for the server', async () => {
  const table = new Table({ options: { evenOut: true, seconds: 15 } });
  const [ann] = await table.seat('Ann', 'Bo');
  await table.start(ann);
  await showRoom(ann);
  const wind = () => document.querySelector('[data-second-wind]');
  [0, 2, 4, 6, 8].forEach(pressCell);
  expect(wind()).toBeNull();
  await act(() => table.advance(15_000));
  await act(() => table.start(ann));

  await waitFor(() => expect(wind()).toHaveTextContent('6 taps to a bigger brush'));
  ann.deliver = () => {};
  [0, 2, 4, 6, 8, 10].forEach(pressCell);
  await waitFor(() => expect(wind()).toHaveTextContent('Second wind!'));
  expect(document.querySelector('[data-board]')).toHaveTextContent('Your brush has grown');
  expect(liveRegion()).toHaveTextContent('Second wind! Your brush has grown.');
});
