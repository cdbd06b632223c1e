/** The Cache Storage of files that are fetched on first use. The service worker tidies it. */
export const KEPT_FILES = 'cillz-data';

/** Fetches a file that never changes, and keeps it for offline use where the browser allows. */
export async function fetchKept(url: string): Promise<Response> {
  const cache = await globalThis.caches?.open(KEPT_FILES).catch(() => undefined);
  const kept = await cache?.match(url).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(url);
  if (response.ok) cache?.put(url, response.clone()).catch(() => undefined);
  return response;
}
