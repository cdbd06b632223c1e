import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Language } from '@/lib/game/crosswords/types';
import { decodeWordGraph, wordListName, type WordGraph } from '@/lib/game/crosswords/word-graph';
import { PROJECT_ROOT } from './packages';

export const DATA_FOLDER = path.join(PROJECT_ROOT, 'public/data');

export function wordListPath(language: Language): string {
  return path.join(DATA_FOLDER, `${wordListName(language)}.gz`);
}

export function loadWordGraph(language: Language): WordGraph {
  return decodeWordGraph(gunzipSync(readFileSync(wordListPath(language))));
}
