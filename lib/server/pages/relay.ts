import { request as ask, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline, type Duplex, type Transform } from 'node:stream';
import { acceptsBrotli, brotliStream } from './brotli';

/** These describe one connection or a body. Pages only read, so no request's body is passed on. */
const HOP_HEADERS = [
  'connection',
  'keep-alive',
  'transfer-encoding',
  'upgrade',
  'expect',
  'trailer',
];

/** A page's path has no extension. Next.js can compress it only as gzip. */
const PAGE_PATH = /^[^.?]*(\?|$)/;
const PAGE_TYPE = /^text\/(html|x-component)/;

/**
 * Has the server at the far end of `connection` answer a request. A header that is set already
 * stands, and so does a status, unless the answer is no plain success. A page that is compressed
 * here first passes through `edits`.
 */
export function relay(
  request: IncomingMessage,
  response: ServerResponse,
  connection: Duplex,
  edits: Transform[] = [],
): Promise<void> {
  const { method, url: path } = request;
  const headers = { ...request.headers };
  for (const name of [...HOP_HEADERS, 'content-length']) delete headers[name];
  const wantsBrotli = method === 'GET' && PAGE_PATH.test(path ?? '') && acceptsBrotli(request);
  if (wantsBrotli) headers['accept-encoding'] = 'identity';

  return new Promise((resolve, reject) => {
    response.on('close', () => {
      resolve();
      connection.destroy();
    });
    const asked = ask({ method, path, headers, createConnection: () => connection }, (answer) => {
      for (const [name, values = []] of Object.entries(answer.headersDistinct)) {
        const isPassedOn = !HOP_HEADERS.includes(name) && !response.hasHeader(name);
        if (isPassedOn) response.setHeader(name, values);
      }
      if (answer.statusCode !== 200) response.statusCode = answer.statusCode ?? 500;
      const compresses = wantsBrotli && PAGE_TYPE.test(answer.headers['content-type'] ?? '');
      if (compresses) {
        response.removeHeader('content-length');
        response.setHeader('content-encoding', 'br');
        if (!/accept-encoding/i.test(answer.headers.vary ?? '')) {
          response.appendHeader('vary', 'Accept-Encoding');
        }
      }
      // Either side breaking off closes the response, which is all that there is to do about it.
      pipeline([answer, ...(compresses ? [...edits, brotliStream()] : []), response], () => {});
    });
    asked.on('error', reject).end();
  });
}
