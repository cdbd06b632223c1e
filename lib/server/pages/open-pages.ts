import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from '@/lib/protocol/site';
import { OperatorError } from '../operator-error';
import { PACKAGE_ROOT } from '../paths';
import { inviteHeadStart } from './head-start';
import { nextPages } from './next-pages';
import { pagesOnThread } from './page-thread';
import type { Pages } from './pages';

const THREAD_SCRIPT = join(PACKAGE_ROOT, 'dist', 'pages.js');

export async function builtPages(site: Site, onError: (error: unknown) => void): Promise<Pages> {
  if (![THREAD_SCRIPT, join(PACKAGE_ROOT, '.next', 'BUILD_ID')].every(existsSync)) {
    throw new OperatorError('The site has not been built. Run `npm start`, or `npm run build`.');
  }
  return pagesOnThread(THREAD_SCRIPT, site, onError, inviteHeadStart(PACKAGE_ROOT));
}

/** Pages for development, with hot reload, which needs the main thread. */
export function livePages(site: Site): Promise<Pages> {
  return nextPages(site, true);
}
