// Each game is played by pointer in WebKit and in Firefox, against a scripted player.
import { setTimeout as sleep } from 'node:timers/promises';
import { bestMove } from '@/lib/game/crosswords/best-move';
import { loadWordGraph } from '@/scripts/words/files';
import { cableTo } from '../cluster/support/cable';
import { SiteNode } from '../cluster/support/site';
import { Client, gather, until } from '../support/server-client';
import { startFirefox, startWebKit, type Engine, type Point } from './engines';

jest.setTimeout(120_000);

const words = loadWordGraph('en');
let node: SiteNode;

beforeAll(async () => void (node = await SiteNode.start({})));
afterEach(() => Client.closeAll());

/** Runs in the page. The middle of the first match, once nothing covers it. */
function findPoint({ selector, text }): Point | null {
  const element = [...document.querySelectorAll(selector)].find((each) =>
    each.textContent.trim().startsWith(text),
  );
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const hit = document.elementFromPoint(x, y);
  // The cells of a board leave presses to the board.
  return element.contains(hit) || (hit?.contains(element) && hit.closest('[data-board] *'))
    ? { x, y }
    : null;
}

describe.each([
  ['WebKit', startWebKit],
  ['Firefox', startFirefox],
])('in %s', (_name, start) => {
  let engine: Engine;
  beforeAll(async () => void (engine = await start()));
  afterAll(() => engine?.close());

  /** Asks a few times a second, which leaves the page time to draw. */
  async function poll<T>(what: string, ask: () => Promise<T>): Promise<NonNullable<T>> {
    let answer: T;
    await until(async () => (answer = await ask()) || sleep(100, false), what);
    return answer;
  }
  const see = (selector: string) =>
    poll(selector, () => engine.run((all) => document.querySelector(all) !== null, selector));
  const pointOf = (selector: string, text = '') =>
    poll(`${selector} ${text}`, () => engine.run(findPoint, { selector, text }));

  /** A button ignores a press that comes just after another, as a second tap. */
  async function press(name: string) {
    await sleep(600);
    await engine.stroke(await pointOf('button:enabled:not([aria-disabled=true])', name));
  }

  /** Ann makes a room, the page joins it through a cable that can be cut, and the round starts. */
  async function play(game: string, options = {}) {
    const { code, clients } = await gather(`http://${node.address}`, 1, { game, options });
    const cable = await cableTo(`http://${node.address}`);
    await engine.open(`${cable.url}g/${code}`);
    await see('[data-seat="1"][aria-current="true"]');
    await clients[0].must({ type: 'start' });
    await see('[data-phase="playing"]');
    await until(() => clients[0].phase === 'playing');
    return { ann: clients[0], cable };
  }

  test('Cillz, through a lost connection, to its result', async () => {
    const { ann, cable } = await play('cillz', { seconds: 60 });
    const cell = (at: number) =>
      `[role=grid] [role=row]:nth-child(${1 + (at >> 4)}) [role=gridcell]:nth-child(${1 + (at % 16)})`;
    async function paint(at: number) {
      await engine.stroke(await pointOf(cell(at)));
      await until(() => ann.view().cells[at] === '1');
      await see(`${cell(at)}[data-owner="blue"]`);
    }
    for (const at of [0, 119, 255]) await paint(at);

    cable.cut();
    await until(() => ann.state.room.people[1].presence === 'dropped');
    ann.tap(119);
    cable.mend();
    await see(`${cell(119)}[data-owner="red"]`);
    await paint(120);

    await ann.must({ type: 'endRound' });
    await see('[data-result]');
    await see('[data-seat="1"][data-score="3"]');
  });

  test('Snakes & Ladders', async () => {
    const { ann } = await play('snakes');
    await ann.passTurn('roll');
    await press('Roll');
    await until(() => ann.view().positions[1] > 0);
    await see(`[data-seat="1"][data-score="${ann.view().positions[1]}"]`);
  });

  test('Crosswords, with the tiles dragged', async () => {
    let [ann, move] = [null, null];
    // A few racks spell nothing.
    while (!move) {
      ({ ann } = await play('crosswords', { players: 3 }));
      await ann.passTurn('skip');
      await see('[data-rack] [data-tile]');
      const rack = await engine.run(() =>
        [...document.querySelectorAll('[data-rack] [data-tile]')].map(
          ({ dataset }) => dataset.tile,
        ),
      );
      move = bestMove({ board: ann.view().board, rack: rack.join('').replaceAll('?', '') }, words);
    }

    for (const { letter, cell } of move.tiles) {
      // The rack closes up after each tile.
      await poll('the tiles to rest', () =>
        engine.run(
          () => document.querySelector('[data-rack]').getAnimations({ subtree: true }).length === 0,
        ),
      );
      const from = await pointOf(`[data-rack] [data-tile="${letter}"]`);
      const to = await pointOf(`[data-cell="${cell}"]`);
      await engine.stroke(from, { x: from.x, y: from.y - 30 }, { x: to.x, y: to.y + 5 }, to);
      await see(`[data-cell="${cell}"][data-draft]`);
    }
    await press('Play');
    await until(() => ann.view().scores[1] === move.score);
    await see(`[data-seat="1"][data-score="${move.score}"]`);
  });
});
