/** @jest-environment jsdom */
import { createStore } from 'zustand';
import { CALM_MS, followBuilds } from '@/components/offline/follow-builds';
import { BEFORE_JOINING } from '@/store/room-store';
import type { RoomStoreApi } from '@/store/types';

let stop = () => {};

/** A page of one build, which connects to a server of another. */
function openPage(build: string, served: string | null, phase = 'lobby') {
  stop();
  const store = createStore<object>(() => BEFORE_JOINING);
  const reload = jest.fn();
  const servedBuild = async () => (served === null ? null : { build: served });
  stop = followBuilds(store as RoomStoreApi, { build, servedBuild, reload });
  store.setState({ link: { status: 'online' }, room: { phase }, snapshots: 1 });
  return { store, reload };
}

async function reloadsOf({ reload }: ReturnType<typeof openPage>, ms = 10 * CALM_MS) {
  await jest.advanceTimersByTimeAsync(ms);
  return reload.mock.calls.length;
}

function setVisibility(value: DocumentVisibilityState) {
  Object.defineProperty(document, 'visibilityState', { value, configurable: true });
}

beforeEach(() => {
  jest.useFakeTimers();
  jest.restoreAllMocks();
  sessionStorage.clear();
  document.body.innerHTML = '';
  setVisibility('visible');
});

test('a page stays if its build is the server’s, or if the server does not say', async () => {
  expect(await reloadsOf(openPage('a', 'a'))).toBe(0);
  expect(await reloadsOf(openPage('a', null))).toBe(0);
});

test.each(['countdown', 'playing', 'paused'])('it waits out %s, and the result', async (phase) => {
  const page = openPage('a', 'b', phase);
  expect(await reloadsOf(page)).toBe(0);
  page.store.setState({ room: { phase: 'over' } });
  expect(await reloadsOf(page, CALM_MS - 1)).toBe(0);
  expect(await reloadsOf(page)).toBe(1);
});

test('it waits while someone types', async () => {
  const page = openPage('a', 'b');
  for (let key = 0; key < 5; key++) {
    expect(await reloadsOf(page, CALM_MS - 1)).toBe(0);
    document.body.dispatchEvent(new Event('input'));
  }
  expect(await reloadsOf(page)).toBe(1);
});

test('it waits while it is hidden, offline or showing a sheet', async () => {
  const page = openPage('a', 'b');
  setVisibility('hidden');
  expect(await reloadsOf(page)).toBe(0);
  setVisibility('visible');
  page.store.setState({ link: { status: 'reconnecting' } });
  expect(await reloadsOf(page)).toBe(0);
  page.store.setState({ link: { status: 'online' } });
  document.body.innerHTML = '<dialog open></dialog>';
  expect(await reloadsOf(page)).toBe(0);
  document.body.innerHTML = '';
  expect(await reloadsOf(page)).toBe(1);
});

test('a page that the server turns away as outdated reloads even in a round', async () => {
  const page = openPage('a', 'b', 'playing');
  page.store.setState({ link: { status: 'closed', reason: { code: 'outdated' } } });
  expect(await reloadsOf(page)).toBe(1);
});

test('servers that disagree cost one reload for each build, and no more', async () => {
  const reloads = [];
  for (const [build, served] of ['ab', 'ba', 'ab', 'ba', 'ac']) {
    reloads.push(await reloadsOf(openPage(build, served)));
  }
  expect(reloads).toEqual([1, 1, 0, 0, 1]);
});

test.each(['localStorage', 'sessionStorage'] as const)('it stays if %s fails', async (broken) => {
  const { setItem } = Storage.prototype;
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(function (this: Storage, ...args) {
    if (this === window[broken]) throw new DOMException('Full.');
    setItem.apply(this, args);
  });
  expect(await reloadsOf(openPage('a', 'b'))).toBe(0);
});
