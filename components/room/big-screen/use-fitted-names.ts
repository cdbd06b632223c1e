import { useEffect, type RefObject } from 'react';

const SIZES_REM = [2.5, 2.1, 1.8, 1.55, 1.35, 1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5];
/** One team's long names shrink another's only to within this many sizes of their own. */
const STEPS_APART = 2;
/** A long word makes the names smaller down to this place in `SIZES_REM`, and is then split. */
const SPLITS_FROM = 4;

/** By layout and not by `scrollHeight`, which counts a name that is still popping in. */
function holdsAll(list: HTMLElement): boolean {
  const last = list.lastElementChild;
  if (!(last instanceof HTMLElement)) return true;
  const names = [...list.querySelectorAll('li')];
  if (names.some(({ offsetWidth }) => offsetWidth > list.offsetWidth - 4)) return false;
  return last.offsetTop + last.offsetHeight <= list.offsetTop + list.offsetHeight - 4;
}

/** Takes each list's place in `SIZES_REM`, and gives the first from there at which its names fit. */
function shrink(lists: HTMLElement[], from: number[]): number[] {
  const least = Math.max(0, ...from) - STEPS_APART;
  const steps = lists.map(({ style }, index) => {
    const step = Math.max(least, from[index] ?? 0);
    style.setProperty('--fitted', `${SIZES_REM[step]}rem`);
    style.setProperty('--wrap', step < SPLITS_FROM ? 'normal' : 'anywhere');
    return step;
  });
  const next = lists.map((list, index) =>
    Math.min(SIZES_REM.length - 1, (steps[index] ?? 0) + Number(!holdsAll(list))),
  );
  return next.join() === steps.join() ? steps : shrink(lists, next);
}

/**
 * Makes the teams' names as large as they all fit, as nobody scrolls a big screen. A whole class
 * may arrive at once, so it measures once a frame, and starts from the sizes that it has.
 */
export function useFittedNames(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = area.current;
    if (!element) return;
    let steps: number[] = [];
    let peopleBefore = 0;
    let frame = 0;

    function fit(): void {
      frame = 0;
      const lists = [...(element?.querySelectorAll<HTMLElement>('[data-members]') ?? [])];
      const people = element?.querySelectorAll('[data-presence]').length ?? 0;
      const mayGrow = people < peopleBefore || lists.length !== steps.length;
      peopleBefore = people;
      steps = shrink(lists, mayGrow ? [] : steps);
    }
    const fitSoon = (): number => (frame ||= requestAnimationFrame(fit));
    function startOver(): void {
      steps = [];
      fitSoon();
    }

    const changes = new MutationObserver(fitSoon);
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    const stopped = new AbortController();
    window.addEventListener('resize', startOver, { signal: stopped.signal });
    document.fonts?.addEventListener('loadingdone', startOver, { signal: stopped.signal });
    fit();
    return () => {
      changes.disconnect();
      stopped.abort();
      cancelAnimationFrame(frame);
    };
  }, [area]);
}
