import { createServer, maxHeaderSize } from 'node:http';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { RequestHeaders, Site } from '@/lib/protocol/site';
import { ADDRESS_HEADER, ORIGIN_HEADER, type Pages } from './pages';
import { PortStream } from './port-stream';

/** What a site reads of the headers, in a form that can be posted to it. */
function callerOf(headers: RequestHeaders): RequestHeaders {
  return new Map([ADDRESS_HEADER, ORIGIN_HEADER].map((name) => [name, headers.get(name)]));
}

/** The far side of `pagesOnThread`. */
export async function serveThread(openPages: (site: Site) => Promise<Pages>): Promise<void> {
  const site = wrap<Site>(nodeEndpoint(workerData as MessagePort));
  const pages = await openPages({
    findRoom: (code, headers) => site.findRoom(code, callerOf(headers)),
    findReplay: (id) => site.findReplay(id),
    inviteOrigin: (headers) => site.inviteOrigin(callerOf(headers)),
  });
  // The router adds headers of its own to a request that may have been at the limit.
  const server = createServer({ maxHeaderSize: 2 * maxHeaderSize }, pages.handle);
  parentPort?.on('message', (port: MessagePort) => server.emit('connection', new PortStream(port)));
  parentPort?.postMessage('ready');
}
