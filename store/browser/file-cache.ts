/** The Cache Storage of files that are no part of a build. The service worker tidies it. */
export const FILE_CACHE = 'cillz-data';

/** How long a server may take to begin its answer. The download itself may take any time. */
const TIMEOUT_MS = 10_000;

const listeners = new Set<() => void>();
const distrusted = new Set<string>();

/** Calls back each time this page has cached a file. Returns a function that stops it. */
export function onCached(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(FILE_CACHE).catch(() => undefined);
}

export async function findCached(url: string): Promise<Response | undefined> {
  return (await openCache())?.match(url).catch(() => undefined);
}

async function addToCache(url: string, response: Response): Promise<void> {
  await (await openCache())?.put(url, response);
  listeners.forEach((listener) => listener());
}

/** Drops a copy that could not be read. The next fetch also passes by the browser's own cache. */
export async function distrustCached(url: string): Promise<void> {
  distrusted.add(url);
  await (await openCache())?.delete(url).catch(() => undefined);
}

/** Fetches a file that never changes, and caches it for offline use where the browser allows. */
export async function fetchCached(url: string, priority?: RequestPriority): Promise<Response> {
  const cached = await findCached(url);
  if (cached) return cached;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), TIMEOUT_MS);
  const cache = distrusted.has(url) ? 'reload' : 'default';
  const request = fetch(url, { priority, cache, signal: silence.signal });
  const response = await request.finally(() => clearTimeout(timer));
  if (response.ok) addToCache(url, response.clone()).catch(() => undefined);
  return response;
}
