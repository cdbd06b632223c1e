import type { DailyPuzzle } from '@/components/game-kit/daily-part';
import { PUZZLE_LIST_VERSION, puzzleOf, type Puzzle } from '@/lib/game/crosswords/daily/puzzle';
import {
  decodeWordGraph,
  versionOf,
  wordListName,
  type WordGraph,
} from '@/lib/game/crosswords/word-graph';
import { fetchCached } from '@/store/browser/file-cache';
import { wantFile } from '@/store/browser/wanted-files';
import { dataUrl, fetchData } from '@/store/game-data';

/** This is far longer than any puzzle takes. A worker that cannot load its code may never say so. */
const TIMEOUT_MS = 15_000;

export interface LoadedPuzzle extends Puzzle, DailyPuzzle {
  graph: WordGraph;
}

/** Offline, `fetchData` may settle for an earlier list, which would make another puzzle. */
async function fetchList(name: string): Promise<Uint8Array> {
  wantFile(dataUrl(name));
  const bytes = await fetchData(name);
  if (versionOf(bytes) === PUZZLE_LIST_VERSION) return bytes;
  const { body } = await fetchCached(dataUrl(name));
  const unzipped = body?.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

async function makeInWorker(day: string, bytes: Uint8Array): Promise<Puzzle> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url));
  const made = new Promise<Puzzle>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Puzzle>) => resolve(data);
    worker.onerror = reject;
    setTimeout(reject, TIMEOUT_MS);
    worker.postMessage({ day, bytes });
  });
  return made.finally(() => worker.terminate());
}

/** The page makes the puzzle itself if a worker cannot. */
export async function loadPuzzle(day: string, language: string): Promise<LoadedPuzzle> {
  const bytes = await fetchList(wordListName(language === 'sv' ? 'sv' : 'en', PUZZLE_LIST_VERSION));
  const making = makeInWorker(day, bytes).catch(() => null);
  const graph = decodeWordGraph(bytes);
  const puzzle = (await making) ?? puzzleOf(day, graph);
  return { ...puzzle, best: puzzle.answer.score, graph };
}
