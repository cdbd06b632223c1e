import type { RoomData, RoomStoreApi } from '@/store/types';
import { readForTab, writeForTab } from '@/store/browser/tab-storage';

/** The builds that this tab has reloaded for, separated by spaces. */
const TRIED = 'cillz.reloadedFor';
const PROBE = 'cillz.probe';
/** A reload waits this long, so that people see who won and nobody is still typing. */
export const CALM_MS = 4000;

export interface DeployedBuilds {
  /** This page's build. */
  build: string;
  servedBuild(): Promise<{ build: string } | null>;
  reload(): void;
}

function isTurnedAway({ link }: RoomData): boolean {
  return link.status === 'closed' && link.reason.code === 'outdated';
}

function isAtRest(state: RoomData): boolean {
  const isBreak = state.room?.phase === 'lobby' || state.room?.phase === 'over';
  return isTurnedAway(state) || (state.link.status === 'online' && isBreak);
}

/** A page that loads while hidden joins no room, so it would lose its seat. */
function isPageFree(): boolean {
  return document.visibilityState === 'visible' && !document.querySelector('dialog[open]');
}

/** Without `localStorage`, a reload would lose the seat's token. */
function canSaveSeat(): boolean {
  try {
    localStorage.setItem(PROBE, PROBE.repeat(20));
    localStorage.removeItem(PROBE);
    return true;
  } catch {
    return false;
  }
}

/** True once for each build, so that servers that disagree cannot make a tab reload for ever. */
function claimReload(build: string): boolean {
  const tried = readForTab(TRIED)?.split(' ') ?? [];
  return !tried.includes(build) && writeForTab(TRIED, [...tried, build].join(' '));
}

/**
 * Asks for the server's build whenever the room (re)connects. If it is another, reloads at the
 * first calm moment between rounds. Returns a function that stops it.
 */
export function followBuilds(store: RoomStoreApi, site: DeployedBuilds): () => void {
  const stopped = new AbortController();
  let wanted: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function awaitCalm(): void {
    clearTimeout(timer);
    if (wanted && !stopped.signal.aborted) timer = setTimeout(reloadIfFree, CALM_MS);
  }

  function reloadIfFree(): void {
    if (!isAtRest(store.getState()) || !isPageFree()) return awaitCalm();
    if (wanted && canSaveSeat() && claimReload(wanted)) site.reload();
  }

  async function compare(): Promise<void> {
    const served = await site.servedBuild();
    if (!served) return;
    wanted = served.build === site.build ? null : served.build;
    awaitCalm();
  }

  const unsubscribe = store.subscribe((state, before) => {
    const hasConnected = state.snapshots !== before.snapshots;
    // The room is drawn first.
    if (hasConnected || (isTurnedAway(state) && !isTurnedAway(before))) setTimeout(compare);
    if (isAtRest(state) !== isAtRest(before)) awaitCalm();
  });
  for (const type of ['input', 'keydown', 'pointerdown']) {
    document.addEventListener(type, awaitCalm, { capture: true, signal: stopped.signal });
  }

  return () => {
    stopped.abort();
    unsubscribe();
    clearTimeout(timer);
  };
}
