import type { Result } from '@/lib/game/result';
import type { Replay } from './replay';
import type { RoomPreview } from './views';

export interface RequestHeaders {
  get(name: string): string | null | undefined;
}

/** What pages may ask of the server. All of it only reads. */
export interface Site {
  /** A miss counts as a wrong code for the request's address. */
  findRoom(code: string, headers: RequestHeaders): Promise<Result<RoomPreview>>;
  findReplay(id: string): Promise<Result<Replay | null>>;
  /** The origin for invite links: one that guests can reach, so not `localhost`. */
  inviteOrigin(headers: RequestHeaders): Promise<string>;
}

// Next.js bundles its own copy of every module, so the two sides meet on a global.
const SITE = Symbol.for('cillz.site');
const shared = globalThis as { [SITE]?: Site };

export function provideSite(site: Site): void {
  shared[SITE] = site;
}

export function getSite(): Site {
  const site = shared[SITE];
  if (!site) throw new Error('Pages need server.ts: run `npm start` or `npm run dev`.');
  return site;
}
