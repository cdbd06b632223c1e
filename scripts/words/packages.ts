import { readFileSync } from 'node:fs';
import path from 'node:path';

export const PROJECT_ROOT = path.resolve(__dirname, '../..');

/** Reads by path, since some of these packages export none of their files. */
export function readPackageFile(file: string): string {
  return readFileSync(path.join(PROJECT_ROOT, 'node_modules', file), 'utf8');
}

export function readPackageList(file: string): string[] {
  return JSON.parse(readPackageFile(file)) as string[];
}

export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}
