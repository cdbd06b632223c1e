/** @jest-environment jsdom */
import { act, cleanup, fireEvent, screen, waitFor } from '@testing-library/react';
import { withdrawName } from '@/components/room/lobby/send-name';
import { TALL } from '@/components/ui/breakpoints';
import { deny } from '@/lib/protocol/errors';
import { findButton, press, queryButton, showRoom, user } from '../../support/screens';
import { Table } from '../../support/table';

const field = () => screen.getByLabelText<HTMLInputElement>('Your name');
const heading = () => document.querySelector('h2');
const practice = () => screen.findByLabelText(/^Practice area/);
const overview = () => document.querySelector('[data-overview]');

async function asGuest(setup?) {
  const table = new Table(setup);
  const [ann, bo] = await table.seat('Ann', 'Bo');
  await showRoom(bo);
  return { table, ann, bo };
}

function type(name: string) {
  act(() => field().focus());
  fireEvent.change(field(), { target: { value: name } });
}

function beTall() {
  globalThis.matchMedia = (query) =>
    ({ matches: query === TALL, addEventListener() {}, removeEventListener() {} }) as never;
}

afterEach(() => delete globalThis.matchMedia);

describe('a guest', () => {
  test('is told who invited them, and saves a name with Enter, but not in mid-composition', async () => {
    const { ann, bo } = await asGuest();
    expect(heading()).toHaveTextContent('Ann invited you to Cillz');
    expect(field()).toHaveValue('Bo');
    expect(field()).not.toHaveFocus();

    type('<b>Be');
    fireEvent.keyDown(field(), { key: 'Enter', isComposing: true });
    await act(() => ann.send({ type: 'addBot', wait: true }));
    expect(bo.me.name).toBe('Bo');
    expect(field()).toHaveValue('<b>Be');
    expect(field()).toHaveFocus();

    type('<b>Bea');
    await user.keyboard('{Enter}');
    await screen.findByText('Saved');
    expect(ann.room.people[1].name).toBe('<b>Bea');
    expect(localStorage.getItem('cillz.name')).toBe('<b>Bea');

    type('Ann');
    act(() => field().blur());
    await waitFor(() => expect(field()).toHaveValue('Ann 2'));
  });

  test('keeps a refused name to mend, and the old one after emptying the field', async () => {
    await asGuest();
    type('x'.repeat(21));
    await user.keyboard('{Enter}');
    await screen.findByText(/20 characters at most/);
    await waitFor(() => expect(field()).toBeInvalid());
    expect(field()).toHaveValue('x'.repeat(21));

    type(' ');
    await user.keyboard('{Enter}');
    expect(field()).toHaveValue('Bo');
    expect(field()).toBeValid();
  });

  test('loses no name to a lost connection, or to the start of the round', async () => {
    const { ann, bo } = await asGuest();
    await act(() => bo.drop());
    type('Bea');
    await user.keyboard('{Enter}');
    await act(() => bo.connect());
    await waitFor(() => expect(bo.me.name).toBe('Bea'));

    type('Bobby');
    await act(() => ann.send({ type: 'start' }));
    await waitFor(() => expect(ann.room.round.players[1].name).toBe('Bobby'));
  });

  test('has a name sent later that was on its way when the field went', async () => {
    const { ann, bo } = await asGuest();
    let giveUp: () => void;
    const lost = new Promise<never>(
      (resolve) => (giveUp = () => resolve(deny('offline') as never)),
    );
    jest.spyOn(bo.link, 'command').mockReturnValueOnce(lost);
    type('Bea');
    await user.keyboard('{Enter}');
    await act(() => bo.drop());
    await act(() => ann.send({ type: 'configure', game: 'snakes' }));
    cleanup();
    await bo.connect();
    giveUp();
    await waitFor(() => expect(bo.me.name).toBe('Bea'));
    expect(localStorage.getItem('cillz.name')).toBe('Bea');
  });

  test('keeps a name that was typed offline through a reload, unless it was taken back', async () => {
    const { bo } = await asGuest();
    await act(() => bo.drop());
    type('Bob');
    await user.keyboard('{Enter}{Escape}');
    await act(() => bo.connect());
    expect(bo.me.name).toBe('Bo');

    await act(() => bo.drop());
    type('Bea');
    fireEvent(window, new Event('pagehide'));
    // A reload leaves nothing of the page but its storage.
    const stored = { ...sessionStorage };
    cleanup();
    withdrawName(bo.store);
    Object.assign(sessionStorage, stored);
    await bo.connect();
    expect(bo.me.name).toBe('Bo');
    await showRoom(bo);
    await waitFor(() => expect(field()).toHaveValue('Bea'));
  });

  test('is told the options that apply, in a word or two each', async () => {
    await asGuest({ game: 'crosswords', options: { players: 3, days: 3, absent: 'wait' } });
    expect(heading()).toHaveTextContent(/Crosswords3 players English 3 days a move$/);
  });

  test('on a shared device finds the names in the list of people', async () => {
    const table = new Table({ game: 'snakes' });
    await table.seat('Ann');
    await showRoom(await table.join('Bo', 'Cy'));
    await press('You are Bo and Cy');
    expect(await screen.findByText('People')).toBeInTheDocument();
  });

  test('who starts a slow game by arriving is greeted until each has had a turn', async () => {
    beTall();
    const { ann, bo } = await asGuest({ game: 'crosswords', options: { days: 3, players: 2 } });
    expect(bo.room.phase).toBe('playing');
    expect(heading()).toHaveTextContent('Ann invited you to Crosswords');
    for (let turn = 0; turn < 2; turn++) {
      expect(field()).toHaveValue('Bo');
      await act(() => [ann, bo][bo.state.play.toAct[0]].act({ type: 'skip' }));
    }
    await waitFor(() => expect(screen.queryByLabelText('Your name')).toBeNull());
  });

  test('practises by keyboard, and the room hears nothing of it', async () => {
    const { bo } = await asGuest();
    const sent = [jest.spyOn(bo.link, 'taps'), jest.spyOn(bo.link, 'command')];
    const board = await practice();
    act(() => board.focus());
    await user.keyboard(' {ArrowLeft} ');
    expect(board.querySelectorAll('[data-tint=blue]')).toHaveLength(2);
    expect(document.querySelector('[data-count=mine]')).toHaveTextContent('2');
    expect(document.querySelector('[data-owner]')).toBeNull();
    for (const spy of sent) expect(spy).not.toHaveBeenCalled();
  });
});

test('the host can try the game once somebody has come, and go back to inviting', async () => {
  const table = new Table();
  const [ann] = await table.seat('Ann');
  await showRoom(ann);
  await findButton('Copy invite link');
  expect(queryButton('Try it')).toBeNull();
  expect(screen.queryByLabelText('Your name')).toBeNull();

  await act(() => table.join('Bo'));
  await press('Try it');
  await practice();
  await press('Invite');
  await findButton('Copy invite link');
});

describe('a tall phone', () => {
  beforeEach(beTall);

  test('shows the latest message, except in a race, where it shows your place', async () => {
    const { table, ann } = await asGuest();
    await act(() => ann.send({ type: 'chat', text: 'Ready?' }));
    await waitFor(() => expect(overview()).toHaveTextContent('Ann Ready?'));

    await act(() => table.start(ann));
    await waitFor(() => expect(overview()).toHaveTextContent('Neck and neck'));
    expect(overview().querySelector('button')).toBeNull();
    await act(async () => {
      for (const cell of [0, 1, 2]) ann.state.tap(0, cell);
      await table.advance(30_000);
    });
    await waitFor(() => expect(overview()).toHaveTextContent('2nd3 behind'));
  });

  test('draws no line for an empty seat, and agrees with the result when the leader leaves', async () => {
    const table = new Table();
    const [ann, bo, cy, di] = await table.seat('Ann', 'Bo', 'Cy', 'Di');
    await bo.send({ type: 'leave', personId: bo.me.id });
    await showRoom(di);
    await act(() => table.start(ann));
    expect(cy.room.round.players.map(({ seat }) => seat)).toEqual([0, 2, 3]);
    await waitFor(() => expect(overview().querySelectorAll('polyline')).toHaveLength(3));

    await act(async () => {
      for (const cell of [0, 1, 2]) ann.state.tap(0, cell);
      cy.state.tap(2, 9);
      await table.advance(1000);
      await ann.send({ type: 'leave', personId: ann.me.id });
      await table.advance(30_000);
    });
    expect(cy.room.round.result).toMatchObject({ winners: [2], scores: [3, 0, 1, 0] });
    await waitFor(() => expect(overview()).toHaveTextContent(/^2nd$/));
  });

  test('shows the bag and the latest turns of Crosswords', async () => {
    const table = new Table({ game: 'crosswords', options: { players: 2 } });
    const players = await table.seat('Ann', 'Bo');
    await showRoom(players[0]);
    await act(() => table.start(players[0]));
    const mover = players[players[0].state.play.toAct[0]];
    await act(() => mover.act({ type: 'skip' }));
    await waitFor(() =>
      expect(overview()).toHaveTextContent(`86in the bag${mover.me.name} skipped`),
    );
  });

  test('shows how far each token of Snakes & Ladders has to go', async () => {
    const { table, ann } = await asGuest({ game: 'snakes' });
    await act(() => table.start(ann));
    await waitFor(() => expect(overview()).toHaveTextContent('144 to go144 to go'));
  });
});
