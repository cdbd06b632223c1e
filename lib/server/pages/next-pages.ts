import { createServer } from 'node:http';
import { provideSite, type Site } from '@/lib/protocol/site';
import { PACKAGE_ROOT } from '../paths';
import { withFiles } from './files';
import { readInviteFiles } from './invite-files';
import type { Pages } from './pages';

export async function nextPages(site: Site, dev: boolean): Promise<Pages> {
  provideSite(site);
  const files = dev ? null : readInviteFiles(PACKAGE_ROOT);
  // Next and React read these as they load, which is why the import waits until here.
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    // Pages are built before these names are known: see lib/site/room-files-script.ts.
    CILLZ_INVITE_FILES: files ? JSON.stringify(files) : '',
  });
  // Newer versions of Node have a `localStorage`, which warns when a page reads it while being
  // rendered.
  Reflect.deleteProperty(globalThis, 'localStorage');
  const { default: next } = await import('next');

  // Next listens for upgrades on the server it is given, and would hang up on Socket.IO's if a
  // route matched. This one never listens, and hears only what `upgrade` passes on.
  const upgrades = createServer();
  const app = next({ dev, dir: PACKAGE_ROOT, httpServer: upgrades });
  await app.prepare();
  const handle = withFiles(app.getRequestHandler(), PACKAGE_ROOT);
  if (!dev) return { handle };
  return {
    handle,
    upgrade(request, socket, head) {
      if (!upgrades.emit('upgrade', request, socket, head)) socket.destroy();
    },
    close: () => app.close(),
  };
}
