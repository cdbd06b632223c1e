import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender } from './contender';
import { isComplete, PaintLoad, type PaintFigures } from './paint-load';
import { THROTTLE, withServer, type ServerProcess } from './server-process';

const ROOMS = 100;
const IDLE_ROOMS = 1000;
const P99_LIMIT_MS = 100;
const GENERATOR_LIMIT = 0.9;
const STEP = 1.4;
const BISECTIONS = 2;

export function atHundredRooms(contender: Contender): Promise<PaintFigures> {
  return withServer(contender.script, { pinned: true }, async (server) => {
    const load = await new PaintLoad(server).open(contender, ROOMS);
    await load.start();
    const figures = await load.measure(4000, () => sleep(10_000));
    await load.close();
    if (!isComplete(figures))
      throw new Error(`${contender.name} lost paints: ${JSON.stringify(figures)}`);
    return figures;
  });
}

export async function settledRss(server: ServerProcess): Promise<number> {
  await server.usage(true);
  await sleep(1000);
  return (await server.usage(true)).rssBytes;
}

export function idleKbPerRoom(contender: Contender): Promise<number> {
  return withServer(contender.script, { pinned: true }, async (server) => {
    // What only the first room loads is not a cost of each.
    await (await new PaintLoad(server).open(contender, 1)).close();
    const before = await settledRss(server);
    const load = await new PaintLoad(server).open(contender, IDLE_ROOMS);
    const after = await settledRss(server);
    await load.close();
    return (after - before) / 1024 / IDLE_ROOMS;
  });
}

/** The most rooms held at p99 ≤ 100 ms with nothing lost, on a third of a core. */
export function capacity(contender: Contender, cpuMicrosPerPaint: number): Promise<number> {
  return withServer(contender.script, { pinned: true }, async (server) => {
    async function holds(rooms: number, warmUpMs = 1500): Promise<boolean> {
      const load = await new PaintLoad(server).open(contender, rooms);
      await load.start();
      const figures = await server.throttled(() => load.measure(warmUpMs, () => sleep(4000)));
      await load.close();
      const generator = `generator at ${Math.round(figures.generatorLoad * 100)}%`;
      const saturated = figures.generatorLoad > GENERATOR_LIMIT ? ', SATURATED: a lower bound' : '';
      console.log(
        `  ${contender.name}, ${rooms} rooms: p99 ${figures.p99Ms.toFixed(0)} ms, ${generator}${saturated}`,
      );
      return figures.p99Ms <= P99_LIMIT_MS && isComplete(figures);
    }

    // The search starts where the cost at 100 rooms would fill the server's share.
    const share = THROTTLE.runMs / (THROTTLE.runMs + THROTTLE.stopMs);
    let rooms = Math.round((share * 1e6) / (32 * cpuMicrosPerPaint));
    let [held, failed] = (await holds(rooms, 4000)) ? [rooms, Infinity] : [0, rooms];
    while (held === 0 ? failed > 2 : failed === Infinity) {
      rooms = Math.round(held === 0 ? failed / STEP : held * STEP);
      if (await holds(rooms)) held = rooms;
      else failed = rooms;
    }
    for (let bisection = 0; bisection < BISECTIONS; bisection++) {
      rooms = Math.round((held + failed) / 2);
      if (await holds(rooms)) held = rooms;
      else failed = rooms;
    }
    return held;
  });
}
