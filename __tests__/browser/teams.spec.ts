import type { Page } from '@playwright/test';
import type { BoardOfTeams } from '@/lib/game/cillz/teams/view';
import { totalsByTeam } from '@/lib/protocol/outcome';
import { Client, createRoom, until } from '../support/server-client';
import { button, expect, expectPhase, openRoom, PHONE, test } from './support';

const SOCKETS = 14;
const TAPS_EACH = 5;

test.afterEach(() => Client.closeAll());

const totalsOn = (page: Page) =>
  page
    .locator('[data-total]')
    .evaluateAll((teams) => teams.map((team) => Number(team.getAttribute('data-total'))));

/** The cells of each team's colour on the big screen's canvases, by the pixel above their symbol. */
const paintedOn = (page: Page) =>
  page.locator('[data-mosaic] canvas').evaluateAll((canvases: HTMLCanvasElement[]) => {
    const counts = { '255,82,82': 0, '88,183,255': 0 };
    for (const canvas of canvases) {
      const { data, width } = canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width, canvas.height);
      const size = width / 16;
      for (let cell = 0; cell < 256; cell++) {
        const x = (cell % 16) * size + Math.floor(size / 2);
        const at = 4 * (Math.floor(cell / 16) * size * width + x);
        const colour = data.slice(at, at + 3).join();
        if (colour in counts) counts[colour]++;
      }
    }
    return Object.values(counts);
  });

test('phones, scripted players and big screens agree on a round between teams', async ({
  newPlayer,
  server,
}) => {
  const { code, token } = await createRoom(server.url, { options: { seconds: 15 } });
  const host = await newPlayer({ viewport: { width: 960, height: 540 } });
  await host.addInitScript(
    ([room, own]) => {
      localStorage['cillz.tokens'] ??= JSON.stringify([[room, [own]]]);
    },
    [code, token],
  );
  await openRoom(host, `/g/${code}`);
  const scripted: Client[] = [];
  while (scripted.length < SOCKETS) {
    scripted.push(await Client.join(server.url, code, { name: `Pupil ${scripted.length + 1}` }));
  }
  await button(host, 'Play in teams').click();

  // The host's own device becomes a big screen, and a television is given the short address.
  await button(host, 'Big screen').click();
  const address = await host.locator('[data-big-screen-address]').innerText();
  await host.getByRole('link', { name: 'Run the room from this screen' }).click();
  const tv = await newPlayer({ viewport: { width: 1280, height: 720 } });
  const phone = await newPlayer(PHONE);
  await Promise.all([
    openRoom(tv, address.slice(address.indexOf('/')).toLowerCase()),
    openRoom(phone, `/g/${code}`),
  ]);
  const pages = [host, tv, phone];
  for (const page of pages) await expect(page.locator('[data-seat]')).toHaveCount(SOCKETS + 1);
  for (const screen of [host, tv]) {
    await expect(screen.locator('[data-count]')).toHaveText('15 players');
    for (const last of await screen.locator('[data-members] > :last-child').all()) {
      await expect(last).toBeInViewport({ ratio: 0.95 });
    }
  }

  await button(host, 'Start game').click();
  await until(() => scripted.every(({ phase }) => phase === 'playing'));
  for (const client of scripted) {
    for (let tap = 0; tap < TAPS_EACH; tap++) client.tap(16 * client.me.team + tap);
  }
  await expectPhase(phone, 'playing');
  await phone.getByRole('gridcell').nth(200).tap({ force: true });
  await Promise.all(scripted.map((client) => client.settle()));
  await expectPhase(pages, 'over', 60_000);
  await until(() => scripted.every(({ phase }) => phase === 'over'));

  const { players, result } = scripted[0].state.room.round;
  const totals = totalsByTeam(players, result.scores);
  // A computer player evens out the fifteen, and paints as it likes.
  expect(players).toHaveLength(16);
  expect(Math.min(...totals)).toBeGreaterThan(TAPS_EACH * 5);
  for (const client of scripted) {
    const { seats, counts } = client.view<BoardOfTeams>();
    expect(counts).toEqual(seats.map((seat) => result.scores[seat]));
    expect(client.state.play.totals).toEqual(totals);
  }
  for (const page of pages) await expect.poll(() => totalsOn(page)).toEqual(totals);
  await expect.poll(() => paintedOn(tv)).toEqual(totals);
  await expect(tv.locator('[data-seat]')).toHaveCount(16);
  await expect(tv.locator('[data-result]')).toContainText('Best of Team Red');

  const me = phone.locator('[data-seat][aria-current="true"]');
  const score = result.scores[Number(await me.getAttribute('data-seat'))];
  const colour = await me.getAttribute('data-colour');
  await expect(me).toHaveAttribute('data-score', `${score}`);
  await expect(phone.locator(`[data-owner="${colour}"]`)).toHaveCount(score);
  await expect(phone.locator('[data-own-board]')).toContainText(`with ${score} cell`);
  await expect(button(host, 'Play again')).toBeInViewport({ ratio: 1 });

  // Nobody scrolls a big screen, however small it is.
  await host.setViewportSize({ width: 360, height: 560 });
  const bests = host.locator('[data-result]').getByRole('list', { name: 'The best of each team' });
  await expect(bests).toBeInViewport({ ratio: 0.99 });
  await expect
    .poll(() =>
      bests.evaluate((list) => {
        const stage = list.closest('[data-result]').parentElement;
        return stage.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
      }),
    )
    .toBeGreaterThan(0);
});
