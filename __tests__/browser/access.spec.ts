import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { createTranslator } from 'use-intl/core';
import type { Translator } from '@/lib/i18n/translator';
import en from '@/messages/en.json';
import fa from '@/messages/fa.json';
import { Client } from '../support/server-client';
import { tour } from './access-tour';
import { createGame, DESKTOP, expect, PHONE, test } from './support';

type Results = Awaited<ReturnType<AxeBuilder['analyze']>>;
declare const axe: { run(options: object): Promise<Results> };

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** All that a theme can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function violations(page: Page) {
  // The builder sends all of axe for each run, so it is used only to put axe in the page.
  if (await page.evaluate(() => typeof axe === 'undefined')) {
    await new AxeBuilder({ page }).setLegacyMode().withRules('document-title').analyze();
  }
  return page.evaluate(
    async (passes) => {
      // axe does not judge text on a gradient, and the pages have a faint one behind everything.
      for (const backdrop of document.querySelectorAll<HTMLElement>('main, :has(> main)')) {
        backdrop.style.backgroundImage = 'none';
      }
      const found: string[] = [];
      for (const [theme, runOnly] of Object.entries(passes)) {
        document.documentElement.dataset.theme = theme;
        const results = await axe.run({ runOnly, resultTypes: ['violations'] });
        for (const { id, nodes } of results.violations) {
          found.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        }
      }
      return found;
    },
    { light: COLOUR_RULES, dark: WCAG },
  );
}

/** What scrolls sideways, and controls that a box which cannot scroll has cut off. */
const overflows = (page: Page) =>
  page.evaluate(() => {
    const { documentElement: root } = document;
    const scrolls = (element: Element) =>
      element.scrollWidth > element.clientWidth + 1 &&
      (element === root || /auto|scroll/.test(getComputedStyle(element).overflowX));
    const sticksOut = (element: Element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < -1 || right > root.clientWidth + 1;
    };
    return [
      ...[...document.querySelectorAll('*')].filter(scrolls),
      ...[...document.querySelectorAll('a, button, input, select')].filter(sticksOut),
    ].map((element) => `overflows: ${element.outerHTML.slice(0, 200)}`);
  });

async function visit(page: Page, screen: string, hasDeskLayout = false) {
  expect.soft([...(await overflows(page)), ...(await violations(page))], screen).toEqual([]);
  if (!hasDeskLayout) return;
  await page.setViewportSize(DESKTOP.viewport);
  if (await page.locator('header [aria-expanded]').count()) await page.getByRole('log').waitFor();
  expect.soft(await violations(page), `${screen} on a desktop`).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
}

test.afterEach(() => Client.closeAll());

for (const [locale, messages] of Object.entries({ en, fa })) {
  test(`every screen meets WCAG 2.2 AA in both themes and fits 360 px (${locale})`, async ({
    server,
    newPlayer,
  }) => {
    test.slow();
    // Without motion, nothing is caught halfway through fading in.
    const device = { viewport: PHONE.viewport, locale, reducedMotion: 'reduce' } as const;
    const t = createTranslator({ locale, messages }) as Translator;
    await tour({ server, page: await newPlayer(device), other: await newPlayer(device), t, visit });
  });
}

test('the checks find faults that are planted in a room', async ({ newPlayer }) => {
  const page = await newPlayer({ viewport: PHONE.viewport, reducedMotion: 'reduce' });
  await createGame(page);
  await page.locator('[data-status]').evaluate((status) => {
    const faults = '<p style="color: #fff">Pale</p><button style="width: 30rem; height: 2rem">';
    status.insertAdjacentHTML('beforeend', faults);
  });
  expect(await overflows(page)).toContainEqual(expect.stringContaining('<button'));
  const rules = (await violations(page)).map((found) => found.split(':')[0]);
  expect(rules).toEqual(['light color-contrast', 'dark button-name']);
});
