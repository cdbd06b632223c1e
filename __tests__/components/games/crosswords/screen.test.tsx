/** @jest-environment jsdom */
import '@testing-library/jest-dom';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { readFileSync } from 'node:fs';
import { TextDecoder, TextEncoder } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { screen as parts } from '@/components/games/crosswords';
import { bestMove } from '@/lib/game/crosswords/best-move';
import type { CrosswordsView } from '@/lib/game/crosswords/types';
import { LanguageProvider } from '@/lib/i18n/provider';
import en from '@/messages/en.json';
import { loadWordGraph } from '@/scripts/words/files';
import { RoomContext } from '@/store/context';
import { fetchData } from '@/store/game-data';
import { viewOf } from '@/store/selectors';
import { settled } from '../../../support/fake-clock';
import { GRACE_MS, Table, visitor, type Device } from '../../../support/table';

jest.mock('../../../../store/game-data', () => ({
  fetchData: jest.fn(),
  useDataProgress: () => null,
}));

const download = jest.mocked(fetchData);
const user = userEvent.setup({ delay: null });
const graph = loadWordGraph('en');
const { Provider, Board, Controls, ResultDetails, Strip } = parts as Required<typeof parts>;

beforeAll(() => {
  Object.assign(globalThis, { TextEncoder, TextDecoder });
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  download.mockImplementation(async (name) => gunzipSync(readFileSync(`public/data/${name}.gz`)));
});
beforeEach(() => localStorage.clear());

const viewAt = (device: Device) => device.view<CrosswordsView>();

/** Starts a game in which the first to move holds a rack that `wanted` accepts. */
async function deal(options = {}, wanted = (rack: string) => !rack.includes('?')) {
  for (let seed = 0; ; seed++) {
    const table = new Table({ game: 'crosswords', options, seed });
    const devices = await table.seat('Ann', 'Bo');
    await table.start(devices[0]);
    const { current } = viewAt(devices[0]);
    const [mover, other] = [devices[current], devices[1 - current]];
    if (wanted(viewAt(mover).rack!)) return { table, mover, other };
  }
}

function show(device: Device) {
  return render(
    <LanguageProvider locale="en" messages={en}>
      <RoomContext value={device.store}>
        <Provider>
          <Strip />
          <Board />
          <Controls />
          <ResultDetails />
        </Provider>
      </RoomContext>
    </LanguageProvider>,
  );
}

// Queries by role are slow among 225 squares.
const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const faces = (selector: string) =>
  all(`${selector} [data-tile]`).map(({ dataset }) => dataset.tile);
const rack = () => faces('[data-rack]').join('');
const drafted = () => all('[data-draft]').map(({ dataset }) => Number(dataset.cell));
const cell = (index: number) => all(`[data-cell="${index}"]`)[0];
const verdict = () => all('[data-verdict]')[0];
const news = () => all('[data-news]')[0];

async function tap(element: Element) {
  await act(async () => {
    fireEvent.click(element);
    await settled();
  });
}
const press = (label: string | RegExp) => tap(screen.getByText(label));

async function lay(face: string, index: number) {
  await tap(all(`[data-rack] [data-tile="${face}"]`)[0]);
  await tap(cell(index));
}

const playBest = (device: Device) =>
  act(() => device.act({ type: 'play', tiles: bestMove(viewAt(device), graph)!.tiles }));

test('the look-up says when the word list failed to load, and tries again', async () => {
  show((await deal({ language: 'sv' })).mover);
  download.mockRejectedValueOnce(new Error('offline'));
  await press('Words');
  await press('Look up');
  await press('Try again');
  await user.type(screen.getByLabelText('Word to look up'), 'räka');
  expect(screen.getByText(/can be played/)).toHaveTextContent('RÄKA can be played');
  await user.keyboard('x');
  expect(screen.getByText(/is not in the word list/)).toHaveTextContent('RÄKAX');
});

test('the preview gives the reason against a draft, and then the score that it earns', async () => {
  const { mover } = await deal();
  const best = bestMove(viewAt(mover), graph)!;
  show(mover);
  await lay(rack()[0], 0);
  expect(verdict()).toHaveTextContent('must cover the centre star');
  await press('Recall');
  for (const tile of best.tiles) await lay(tile.letter, tile.cell);
  expect(verdict()).toHaveTextContent(`${best.words[0].word} ${best.words[0].score}`);
  await press('Play');
  expect(viewAt(mover).scores[mover.me.seat!]).toBe(best.score);
  expect([drafted(), rack().length]).toEqual([[], 7]);
  await press('Play');
  expect(verdict()).toBeEmptyDOMElement();
  await press('Words');
  expect(all('tbody tr')[0]).toHaveTextContent(new RegExp(`${best.words[0].word}.*${best.score}$`));
});

test("a private draft and the rack's order outlive another's move", async () => {
  const { mover, other } = await deal();
  const { unmount } = show(other);
  await press('Shuffle');
  const order = rack();
  const [first, second] = order.replaceAll('?', '');
  await lay(first, 112);
  await lay(second, 0);
  await press('Play');
  expect(verdict()).toHaveTextContent('not your turn');

  await playBest(mover);
  expect(drafted()).toEqual([0]);
  expect(verdict()).toHaveTextContent('Your tile is back on the rack');
  expect(news()).toHaveTextContent(/^Ann played/);
  await press('Recall');
  expect(rack()).toBe(order);

  unmount();
  show(other);
  expect(rack()).toBe(order);
});

test('a move is announced although tiles are laid', async () => {
  const { mover, other } = await deal();
  show(other);
  await lay(rack().replaceAll('?', '')[0], 0);
  await playBest(mover);
  expect(drafted()).toEqual([0]);
  expect(news()).toHaveTextContent(/^Ann played/);
});

test.each([
  ['the timer', 120],
  ['a nudge', 0],
])('a turn lost to %s takes the tiles back, and says why', async (_, turnSeconds) => {
  const { table, mover, other } = await deal({ turnSeconds });
  await mover.send({ type: 'makeHost', personId: other.id });
  show(mover);
  await lay(rack()[0], 112);
  await act(() => table.advance(120_000));
  if (!turnSeconds) await act(() => other.send({ type: 'nudge', round: 1, turn: 0, seat: 0 }));
  expect(drafted()).toEqual([]);
  await press('Play');
  await press('Shuffle');
  expect(verdict()).toHaveTextContent('You ran out of time');
  await playBest(other);
  expect(verdict()).toHaveTextContent('You ran out of time');
  expect(news()).toHaveTextContent(/^Bo played/);
  await press('Shuffle');
  expect(verdict()).toBeEmptyDOMElement();
});

test('laid tiles and the cursor outlive a reload, but not their turn', async () => {
  const { table, mover } = await deal({ turnSeconds: 30 }, (rack) => rack.includes('?'));
  const first = show(mover);
  const [one, two] = rack().replaceAll('?', '');
  await tap(cell(112));
  await user.keyboard(`${one}?q`);
  first.unmount();

  const second = show(mover);
  await user.keyboard(two);
  expect(all('[data-draft]').map(({ dataset }) => dataset.letter)).toEqual([one, 'q', two]);
  second.unmount();

  await table.advance(30_000);
  show(mover);
  expect([drafted(), rack().length]).toEqual([[], 7]);
});

test.each(['', ' x 999down 999,-1,5%,,,,,,,7Q'])(
  'a stored order followed by "%s" opens',
  async (rest) => {
    const { mover } = await deal();
    const order = [...viewAt(mover).rack!].reverse().join('');
    localStorage.setItem('cillz.rack.0', `${mover.room.round!.seedHash} ${order}${rest}`);
    show(mover);
    expect(rack()).toBe(order);
    expect(all('[data-cursor]')).toEqual([]);
  },
);

test('a blank asks for its letter, and goes back if it gets none', async () => {
  show((await deal({}, (rack) => rack.includes('?'))).mover);
  await lay('?', 112);
  await tap(screen.getByLabelText('Close'));
  expect(drafted()).toEqual([]);
  await lay('?', 112);
  await tap(within(all('dialog')[0]).getByText('Q'));
  expect(cell(112)).toHaveAccessibleName('Blank as Q, not played yet, row 8, column 8');
});

test('tiles go to the tray and back, and one swap can follow another', async () => {
  const { mover, other } = await deal();
  show(mover);
  for (const turn of [1, 2]) {
    const before = rack();
    await press('Swap');
    await press('Swap tiles');
    expect(verdict()).toHaveTextContent('Choose at least one tile');
    for (let count = 0; count < 3; count++) await tap(all('[data-rack] [data-tile]')[0]);
    await tap(all('[data-tray] [data-tile]')[2]);
    expect(faces('[data-tray]').join('') + rack()).toBe(before);
    await press('Swap 2 tiles');
    expect(mover.state.moves.at(-1)).toMatchObject({ type: 'swapped', count: 2 });
    expect([...rack()].sort()).toEqual([...viewAt(mover).rack!].sort());
    if (turn === 1) await playBest(other);
  }
});

test('the skip that would end the game asks first, and the result settles the racks', async () => {
  const { mover, other } = await deal();
  show(other);
  for (let round = 0; round < 3; round++) {
    await act(() => mover.act({ type: 'skip' }));
    await press('Skip');
  }
  expect(other.room.phase).toBe('playing');
  await press('Keep playing');
  await press('Skip');
  await press('Skip and end');
  expect(other.room.phase).toBe('over');
  expect(all('[data-adjustment]').map(({ dataset }) => Number(dataset.adjustment))).toEqual(
    other.room.round!.result!.scores,
  );
});

test('the last player here may keep waiting, and claim the win later', async () => {
  const { table, mover, other } = await deal();
  show(mover);
  await act(() => other.drop());
  await press('Keep waiting');
  await act(() => table.advance(GRACE_MS * 2));
  expect(mover.room.phase).toBe('playing');
  await press('Claim the win');
  expect(mover.room.round!.result!.winners).toEqual([mover.me.seat]);
});

test.each([[['Claim the win']], [['Keep waiting', 'Claim the win']]])(
  'the last player here is asked, answers %j, and wins by forfeit with the scores as they were',
  async (answers) => {
    const { table, mover, other } = await deal({ absent: 'ask' });
    await playBest(mover);
    const { scores } = viewAt(other);
    show(other);
    await act(() => mover.drop());
    await act(() => table.advance(GRACE_MS * 2));
    expect(all('[role=alert]')[0]).toHaveTextContent('Ann is still offline');
    for (const answer of answers) {
      expect(other.room.phase).toBe('playing');
      await press(answer);
      expect(all('[role=alert]')).toEqual([]);
    }
    expect(other.room.round!.result).toMatchObject({ winners: [other.me.seat], scores });
    expect(document.body).toHaveTextContent('Bo won by forfeit.Ann stayed offline and forfeited');
    expect(all('[data-adjustment]')).toEqual([]);
  },
);

test('a timed turn shows its time', async () => {
  show((await deal({ turnSeconds: 120 })).mover);
  expect(screen.getByLabelText('Time left of this turn')).toHaveTextContent(/^(2:00|1:\d\d)$/);
});

test('on a shared device each rack is covered until its player asks, and keeps its order', async () => {
  const table = new Table({ game: 'crosswords' });
  const device = await table.join('Ann', 'Bo');
  await table.start(device);
  show(device);
  const uncover = async () => {
    expect(all('[data-tile], [data-draft]')).toEqual([]);
    await press('Words');
    await press('Unseen tiles');
    expect(screen.getByText(/86 in the bag, and 14 on racks/)).toBeVisible();
    await tap(screen.getByLabelText('Close'));
    await press(/^Show .*’s tiles$/);
    const own = viewOf<CrosswordsView>(device.state, viewAt(device).current)!.rack!;
    expect([...rack()].sort()).toEqual([...own].sort());
  };

  await uncover();
  await press('Shuffle');
  const order = rack();
  await press('Skip');
  await uncover();
  await lay(rack().replaceAll('?', '')[0], 112);
  await press('Skip');
  await press('Skip turn');
  await uncover();
  expect(rack()).toBe(order);
});

describe('a rack is covered until its owner asks', () => {
  const isCovered = () => all('[data-tile], [data-draft]').length === 0;

  async function sharedTablet() {
    const table = new Table({ game: 'crosswords', options: { players: 3 } });
    const tablet = await table.join('Ann', 'Bo');
    await table.start(await table.join('Cy'));
    const page = show(tablet);
    await press('Show Ann’s tiles');
    return { table, tablet, page };
  }

  async function claimOf(device: Device) {
    const reply = await device.state.send({ type: 'transfer' });
    return reply.ok ? reply.transfer!.secret : undefined;
  }

  async function hidePage() {
    const hidden = jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange'));
    hidden.mockRestore();
  }

  test.each<[string, (tablet: Device, table: Table) => Promise<unknown>]>([
    ['leaves', (tablet) => tablet.send({ type: 'leave' })],
    [
      'moves to a phone',
      async (tablet, table) => table.join({ ...visitor('phone'), claim: await claimOf(tablet) }),
    ],
  ])('when the other person %s, and after a reload', async (_, go) => {
    const { table, tablet, page } = await sharedTablet();
    await act(() => go(tablet, table));
    expect([tablet.state.you.length, isCovered()]).toEqual([1, true]);
    await press('Show Bo’s tiles');
    page.unmount();
    show(tablet);
    expect(isCovered()).toBe(true);
    await press('Show Bo’s tiles');
    expect(rack()).toHaveLength(7);
  });

  test.each<[string, (tablet: Device) => Promise<unknown>]>([
    ['a pause', (tablet) => act(() => tablet.send({ type: 'pause' }))],
    ['hiding the page', hidePage],
    ['its button', () => tap(screen.getByLabelText('Hide Ann’s tiles'))],
  ])('after %s, and keeps its laid tiles', async (_, cover) => {
    const { tablet } = await sharedTablet();
    await lay(rack().replaceAll('?', '')[0], 112);
    await cover(tablet);
    expect(isCovered()).toBe(true);
    await press('Show Ann’s tiles');
    expect(drafted()).toEqual([112]);
  });

  test('when a second seat arrives, and not on a device that one person has had alone', async () => {
    const { mover, other } = await deal();
    show(mover);
    await hidePage();
    await act(() => mover.send({ type: 'pause' }));
    expect(isCovered()).toBe(false);
    mover.people = [...mover.people, { ...visitor('second'), claim: await claimOf(other) }];
    await act(() => mover.drop());
    await act(() => mover.connect());
    expect([mover.state.you.length, isCovered()]).toEqual([2, true]);
  });

  test('when Enter is pressed again after a swap', async () => {
    await sharedTablet();
    await press('Swap');
    await tap(all('[data-rack] [data-tile]')[0]);
    screen.getByText('Swap 1 tile').focus();
    await user.keyboard('{Enter}');
    await act(settled);
    await user.keyboard('{Enter}');
    expect(isCovered()).toBe(true);
    await user.tab();
    expect(document.activeElement).toHaveTextContent('Show Bo’s tiles');
  });
});

test('a watcher sees the words, and has no rack and no moves', async () => {
  const { table, mover } = await deal();
  show(await table.join('Cy'));
  await playBest(mover);
  expect(all('[data-letter]')).toHaveLength(viewAt(mover).lastPlay!.tiles.length);
  expect(all('button').map(({ textContent }) => textContent)).toEqual(['Words']);
});

test('the clocks take no notice of a replay’s own time', async () => {
  const { mover } = await deal({ clockMinutes: 5 });
  mover.store.setState({ play: { ...mover.state.play!, time: 90_000, wakeInMs: null } });
  await act(async () => show(mover));
  expect(all('[data-clocks] > *').map((clock) => clock.textContent)).toEqual(['5:00', '5:00']);
});
