// Replays recorded English games through the real placement and scoring, without the dictionary.
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { EMPTY_BOARD, SIZE, cellAt, withTiles } from '@/lib/game/crosswords/board';
import { judgePlay } from '@/lib/game/crosswords/play';
import { normaliseLetters } from '@/lib/game/crosswords/tiles';

const index = z
  .int()
  .min(0)
  .max(SIZE - 1);
const letters = z.string().transform((text) => normaliseLetters(text, 'en'));
const recordSchema = z.object({
  moves: z.array(
    z.object({
      tiles: z.array(z.object({ row: index, col: index, letter: letters, blank: z.boolean() })),
      words: z.array(letters),
      score: z.number(),
    }),
  ),
});
type RecordedMove = z.infer<typeof recordSchema>['moves'][number];

function readMoves(file: string): RecordedMove[] {
  // Unlike a read as text, the decoder drops a byte order mark.
  const parsed = recordSchema.safeParse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  return parsed.data.moves;
}

/** The main word leads. A single tile has no direction, so either of its words may. */
function summary(words: string[], score: number, tileCount: number): string {
  const leading = tileCount > 1 ? 1 : 0;
  return `${[...words.slice(0, leading), ...words.slice(leading).sort()].join(', ')} for ${score}`;
}

function differencesIn(moves: RecordedMove[]): string[] {
  let board = EMPTY_BOARD;
  return moves.flatMap((move, number) => {
    const tiles = move.tiles.map(({ row, col, ...tile }) => ({ cell: cellAt(row, col), ...tile }));
    const judged = judgePlay(board, tiles, 'en');
    board = withTiles(board, tiles);
    const recorded = summary(move.words, move.score, tiles.length);
    const found = judged.ok
      ? summary(
          judged.value.words.map(({ word }) => word),
          judged.value.score,
          tiles.length,
        )
      : judged.error.code;
    return found === recorded ? [] : [`move ${number + 1}: recorded ${recorded}, found ${found}`];
  });
}

function checkFolder(folder: string | undefined): boolean {
  if (!folder) throw new Error('Usage: npm run check:records -- FOLDER');
  const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  let total = 0;
  let agreeing = 0;
  let isReadable = true;
  for (const name of names.sort()) {
    try {
      const moves = readMoves(path.join(folder, name));
      const differences = differencesIn(moves);
      for (const difference of differences) console.log(`${name}, ${difference}`);
      total += moves.length;
      agreeing += moves.length - differences.length;
    } catch (error) {
      console.log(`${name} is not a game record: ${(error as Error).message}`);
      isReadable = false;
    }
  }
  if (total === 0) console.log(`There are no recorded moves in ${folder}.`);
  console.log(`${agreeing} of ${total} moves agree`);
  return isReadable && total > 0 && agreeing === total;
}

try {
  if (!checkFolder(process.argv[2])) process.exitCode = 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
