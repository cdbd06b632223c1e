// A page thread without Next.js, and with a few pages that misbehave.
import { serveThread } from '@/lib/server/pages/serve-thread';
import { plainPages } from './server-parts';

const CHUNK = Buffer.alloc(64 * 1024, 'x');
const endless = { chunks: 0, isClosed: false };

void serveThread(async (site) => {
  const pages = await plainPages(site);
  return {
    handle(request, response) {
      const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
      if (pathname === '/crash') throw new Error('The page thread crashed.');
      if (pathname === '/endless-so-far') return void response.end(JSON.stringify(endless));
      if (pathname === '/large') return void response.end(Buffer.concat(Array(48).fill(CHUNK)));
      if (pathname === '/endless') {
        const fill = () => {
          do endless.chunks++;
          while (response.write(CHUNK));
        };
        response.on('drain', fill).on('close', () => (endless.isClosed = true));
        return fill();
      }
      if (pathname === '/busy') {
        // Blocks the whole thread, for longer than any test lasts.
        response.write('begun');
        setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0), 50);
        return;
      }
      response.statusCode = Number(searchParams.get('status') ?? 200);
      response.setHeader('set-cookie', ['a=1', 'b=2']).setHeader('cache-control', 'max-age=9');
      return pages.handle(request, response);
    },
  };
});
