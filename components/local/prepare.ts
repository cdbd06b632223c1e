import { SCREENS } from '@/components/games/registry';
import type { GameChoice } from '@/components/game-kit/game-picker';
import type { Rules } from '@/lib/game/contract';
import { GAMES } from '@/lib/game/registry';
import { ok, refuse, type Result } from '@/lib/game/result';
import { deny } from '@/lib/protocol/errors';
import { refusalIfMissing } from '@/lib/protocol/missing-data';
import { loadData } from '@/lib/room/runtime/think';
import { fetchData } from '@/store/game-data';

/** Fetches all that a game needs, so that it never starts and then cannot be played. */
export async function prepare({ game, options }: GameChoice): Promise<Result<Rules>> {
  const code = await Promise.all([GAMES[game].loadRules(), SCREENS[game].load()]).catch(() => null);
  if (!code) return deny('unreachable');
  const [rules] = code;
  return loadData(rules, options, fetchData).then(
    () => ok(rules),
    (error: unknown) => refusalIfMissing(error) ?? refuse('local.noData'),
  );
}
