import { fetchCached, findCached } from './file-cache';
import { readStored, writeStored } from './local-storage';

/** Addresses, with a space between them. */
const KEY = 'cillz.wantedFiles';

const wanted = (): string[] => readStored(KEY)?.split(' ') ?? [];

/** Notes a file to have offline, in case its download fails or is cut short. */
export function wantFile(url: string): void {
  writeStored(KEY, [...new Set([...wanted(), url])].join(' '));
}

/** Fetches those that are not cached, and forgets those that are gone. Throws if a download fails. */
export async function cacheWantedFiles(mayFetch: () => Promise<void>): Promise<void> {
  for (const url of wanted()) {
    if (await findCached(url)) continue;
    await mayFetch();
    const response = await fetchCached(url, 'low');
    await response.blob();
    if (response.status !== 404) continue;
    const others = wanted().filter((other) => other !== url);
    writeStored(KEY, others.join(' ') || null);
  }
}
