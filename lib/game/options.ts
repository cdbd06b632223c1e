import type { Game, GameOptions } from './contract';
import { ok, refuse, type Result } from './result';

/** The game's defaults, overridden by what was asked for. */
export function parseOptions(game: Game, raw: Record<string, unknown> = {}): Result<GameOptions> {
  const options = { ...game.defaults };
  for (const [option, asked] of Object.entries(raw)) {
    const choices = Object.hasOwn(game.choices, option) ? game.choices[option] : undefined;
    if (!choices) return refuse('unknownOption', { options: Object.keys(game.choices).join(', ') });
    const value = choices.find((choice) => choice === asked);
    if (value === undefined) return refuse('badOption', { option, choices: choices.join(', ') });
    options[option] = value;
  }
  return ok(options);
}
