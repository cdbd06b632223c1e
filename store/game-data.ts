import { create } from 'zustand';
import { MissingData } from '@/lib/protocol/missing-data';
import { distrustCached, fetchCached, findCached } from './browser/file-cache';

/** How much of a word list has been downloaded, from 0 to 1. Null when none is on its way. */
export const useDataProgress = create<number | null>(() => null);

const downloads = new Map<string, Promise<Uint8Array>>();

export function dataUrl(name: string): string {
  return `/data/${name}.gz`;
}

/** A name that ends in `-v2` has all that the one with `-v1` has, and more. */
export async function findCachedVersion(name: string): Promise<Response | undefined> {
  const [, stem, latest = 0] = /^(.*-v)(\d+)$/.exec(name) ?? [];
  for (let version = Number(latest); version > 0; version--) {
    const cached = await findCached(dataUrl(`${stem}${version}`));
    if (cached) return cached;
  }
  return undefined;
}

/** A device that went offline before it had fetched a new version plays on with the one that it has. */
async function fetchOrFallBack(name: string): Promise<Response> {
  const fetched = await fetchCached(dataUrl(name)).catch(() => Response.error());
  return fetched.ok ? fetched : ((await findCachedVersion(name)) ?? fetched);
}

async function download(name: string): Promise<Uint8Array> {
  useDataProgress.setState(0);
  try {
    const response = await fetchOrFallBack(name);
    if (response.status === 404) throw new MissingData(name);
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    const total = Number(response.headers.get('content-length')) || Infinity;
    let received = 0;
    const progress = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, next) {
        received += chunk.length;
        useDataProgress.setState(Math.min(1, received / total));
        next.enqueue(chunk);
      },
    });
    const unzipped = response.body
      .pipeThrough(progress)
      .pipeThrough(new DecompressionStream('gzip'));
    const bytes = await new Response(unzipped).arrayBuffer().catch(async (error: unknown) => {
      // A damaged list would otherwise stay on this device after the server's has been mended.
      await distrustCached(dataUrl(name));
      throw error;
    });
    return new Uint8Array(bytes);
  } finally {
    useDataProgress.setState(null);
  }
}

/** The unzipped bytes of a game's data. A failed download is tried again by the next call. */
export function fetchData(name: string): Promise<Uint8Array> {
  const loading = downloads.get(name) ?? download(name);
  downloads.set(name, loading);
  loading.catch(() => downloads.delete(name));
  return loading;
}
