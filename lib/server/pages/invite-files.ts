import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The addresses of what an invite needs, which scripts/first-load.mjs finds in a build. */
export interface InviteFiles {
  /** React, Next.js and the layout. */
  page: string[];
  /** What is fetched while those start. */
  room: string[];
}

export function readInviteFiles(root: string): InviteFiles {
  return JSON.parse(readFileSync(join(root, '.next', 'invite-files.json'), 'utf8')) as InviteFiles;
}
