import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender } from './contender';
import { isComplete, PaintLoad, type PaintFigures } from './paint-load';
import { withServer, type ServerProcess } from './server-process';

const ROOMS = 100;
const IDLE_ROOMS = 1000;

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
  for (let pass = 0; pass < 2; pass++) {
    await server.usage(true);
    // Pages go back to the system a moment after they are freed.
    await sleep(1000);
  }
  return (await server.usage()).rssBytes;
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
