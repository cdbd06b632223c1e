import type { Page, Request } from '@playwright/test';
import { DOUBLE_TAP_MS } from '@/components/ui/controls';
import { isFetchedScript } from './support';

/** Time for the first press to have its effect, also by way of the server. */
const GAP_MS = 80;

export type Input = 'touch' | 'mouse' | 'key';

/** A press that has got through to a control. */
type Sighting = { press: number; control: string; repeats: boolean };

declare global {
  interface Window {
    sighted(sighting: Sighting): void;
    /** The controls that can be pressed now, by name. */
    controls(): Map<string, HTMLElement>;
    /** Ends the rule's waits now, and has later ones either stand still or run. */
    skipWaits(thenHold: boolean): void;
    /** The control that the next press is meant for. */
    aimedAt?: HTMLElement;
    /** Whether that press came down elsewhere. */
    hasMissed?: boolean;
    /** A command, form, link, tab or switch has been used, whose effect may not show yet. */
    hasHadEffect?: boolean;
  }
}

/** Runs in the page, ahead of its own scripts. */
function watchPresses() {
  const BUTTONS = 'button, a[href], summary, label:has([type=radio], [type=checkbox])';
  const REPEATABLE = '[data-repeatable]';
  // Less what differs from one room, or one moment, to the next.
  const label = (element?: Element | null) =>
    (
      (element?.querySelector(':scope > input') ?? element)?.getAttribute('aria-label') ??
      element?.textContent ??
      ''
    )
      .replace(/\b[B-Z]{4}\b|\d/g, '')
      .replace(/\w+ Computer/, 'Computer')
      .replace('Copied', 'Copy link')
      .trim();

  window.controls = () => {
    const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
    const drawer = document.querySelector('[aria-expanded=true]') && 'section[tabindex="-1"]';
    const scope = sheet ?? document.querySelector(drawer ?? 'body');
    const place = sheet ? label(sheet.querySelector('h2')) : drawer ? 'Drawer' : '';
    const found = new Map<string, HTMLElement>();
    for (const control of scope?.querySelectorAll<HTMLElement>(BUTTONS) ?? []) {
      if (!control.checkVisibility() || control.matches(':disabled')) continue;
      // The tiles of a rack differ from deal to deal.
      const series = control.parentElement!.closest(REPEATABLE);
      const group = control.closest('[role=group]:not([data-result])')?.getAttribute('aria-label');
      let name = [place, group, series ? 'Repeatable' : label(control)].filter(Boolean).join(': ');
      while (found.has(name)) name += '+';
      found.set(name, control);
    }
    return found;
  };

  let press = 0;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => press++, true);
  }
  addEventListener(
    'pointerdown',
    ({ target }) => {
      if (window.aimedAt) window.hasMissed = !window.aimedAt.contains(target as Node);
      window.aimedAt = undefined;
    },
    true,
  );
  // An event that comes as far as the document reaches the page's handlers.
  function arrived({ target, type }: Event) {
    const repeatable = (target as Element).closest(REPEATABLE);
    const control = repeatable ?? (target as Element).closest(`${BUTTONS}, input, select`);
    const isBackdrop = target instanceof HTMLDialogElement;
    if (type === 'click' ? !control && !isBackdrop : !repeatable) return;
    window.hasHadEffect ||= control?.matches('a:not([target]), [aria-pressed], [role=switch]');
    const name = isBackdrop ? 'the backdrop' : label(control);
    window.sighted({ press, control: name, repeats: Boolean(repeatable) });
  }
  for (const type of ['pointerdown', 'click']) document.addEventListener(type, arrived, true);

  document.addEventListener('submit', () => (window.hasHadEffect = true), true);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    window.hasHadEffect ||= String(data).includes('"command"');
    send.call(this, data);
  };
}

/**
 * Runs in the page, and puts the rule's timers in the test's hands. Two presses then make a double
 * tap however busy the machine is, and no time goes to the pause after it.
 */
function controlWaits(ruleMs: number) {
  const { setTimeout: set, clearTimeout: clear } = window;
  const waits = new Map<unknown, () => void>();
  let isHeld = false;
  window.setTimeout = ((run: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => {
    if (ms !== ruleMs) return set(run, ms, ...args);
    const id = set(() => isHeld || waits.get(id)?.(), ms);
    waits.set(id, () => waits.delete(id) && run(...args));
    return id;
  }) as typeof setTimeout;
  window.clearTimeout = (id) => (waits.delete(id), clear(id));
  window.skipWaits = (thenHold) => {
    [...waits.values()].forEach((end) => end());
    isHeld = thenHold;
  };
}

/** Runs in the page. The rule's listeners are the window's capturing ones that can be aborted. */
export function switchRuleOff() {
  const listen = window.addEventListener.bind(window) as EventTarget['addEventListener'];
  window.addEventListener = ((type, listener, options) => {
    if (!(typeof options === 'object' && options.capture && options.signal)) {
      listen(type, listener, options);
    }
  }) as EventTarget['addEventListener'];
  const style = new CSSStyleSheet();
  style.replaceSync('[style*="pointer-events"] { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(style);
}

export type Presser = Awaited<ReturnType<typeof presser>>;

/** Presses the controls of a page as a hand does: at a point, whatever is there by then. */
export async function presser(page: Page) {
  let sightings: Sighting[] = [];
  await page.exposeFunction('sighted', (sighting: Sighting) => sightings.push(sighting));
  await page.addInitScript(watchPresses);
  await page.addInitScript(controlWaits, DOUBLE_TAP_MS);
  page.on('popup', (popup) => void popup.close());

  // Sheets are fetched when they are first opened.
  const loading = new Set<Request>();
  page.on('request', (request) => isFetchedScript(request) && loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  page.on('requestfailed', (request) => loading.delete(request));
  page.on('domcontentloaded', () => loading.clear());

  const names = () => page.evaluate(() => [...window.controls().keys()]);

  /** Waits until the control can be hit, and says where. */
  async function aim(name: string) {
    const point = await page
      .waitForFunction(
        (name) => {
          const control = window.controls().get(name);
          if (!control) return null;
          window.skipWaits(false);
          control.scrollIntoView({ block: 'nearest' });
          const { left, top, width, height } = control.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2];
          return control.contains(document.elementFromPoint(x, y)) && { x, y };
        },
        name,
        { polling: 50 },
      )
      .catch(async () => {
        throw new Error(`"${name}" cannot be pressed. There are: ${(await names()).join(', ')}`);
      });
    return (await point.jsonValue()) as { x: number; y: number };
  }

  /** With no pointer, as a screen reader does, so there is nothing to wait out. */
  async function open(...path: string[]) {
    for (const name of path) {
      await page
        .waitForFunction((name) => {
          const control = window.controls().get(name);
          control?.click();
          return Boolean(control);
        }, name)
        .catch(async () => {
          throw new Error(`"${name}" cannot be opened. There are: ${(await names()).join(', ')}`);
        });
    }
  }

  /**
   * Returns the controls that were pressed, with a repeatable one counted once. Null if something that
   * was still loading moved the control from under the first press, which makes it no double tap on it.
   */
  async function pressTwice(name: string, input: Input) {
    const { x, y } = await aim(name);
    await page.evaluate(
      ({ name, input }) => {
        window.skipWaits(true);
        const control = window.controls().get(name);
        window.hasMissed = !control;
        if (input === 'key') control!.focus();
        else window.aimedAt = control;
      },
      { name, input },
    );
    const press = {
      touch: () => page.touchscreen.tap(x, y),
      mouse: () => page.mouse.click(x, y),
      key: () => page.keyboard.press('Enter'),
    }[input];
    sightings = [];
    await press();
    do {
      await page.waitForTimeout(GAP_MS);
    } while (loading.size > 0);
    await press();
    const hasMissed = await page
      .evaluate(async () => {
        await new Promise(requestAnimationFrame);
        window.skipWaits(false);
        return window.hasMissed;
      })
      // The page may be on its way to another.
      .catch(() => false);
    if (hasMissed) return null;

    const [one, two] = new Map(sightings.map((each) => [each.press, each])).values();
    if (!one) return [];
    return two && !(one.repeats && two.repeats) ? [one.control, two.control] : [one.control];
  }

  return { page, names, aim, open, pressTwice };
}
