import type { Game } from '@/lib/game/contract';
import { GAMES } from '@/lib/game/registry';
import type { ReadData } from '@/lib/room/runtime/platform';
import type { Log } from './log';
import { messageOf } from './operator-error';

/** The data that the game needs, with its defaults and with each other value of one option. */
async function dataNamesOf({ defaults, choices, loadRules }: Game): Promise<string[]> {
  const { data } = await loadRules();
  if (!data) return [];
  const variants = Object.entries(choices).flatMap(([name, values]) =>
    values.map((value) => ({ ...defaults, [name]: value })),
  );
  return [...new Set([defaults, ...variants].map((options) => data.name(options)))];
}

/** Logs each word list that is missing or damaged. Games that need none can still be played. */
export async function checkGameData(readData: ReadData, log: Log): Promise<void> {
  for (const [game, definition] of Object.entries(GAMES)) {
    for (const name of await dataNamesOf(definition)) {
      await readData(name).catch((error: unknown) => {
        log.error(
          { game },
          `${messageOf(error)}, so no move that needs it can be made. ` +
            'Install cillz again, or in a checkout run "npm run build:data".',
        );
      });
    }
  }
}
