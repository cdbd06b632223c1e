import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { acceptsBrotli } from './brotli';
import type { Pages } from './pages';

/** No part of it starts with a dot, so it cannot lead out of its folder. */
const PLAIN_PATH = /^(\/[\w~-][\w.~-]*)+$/;
const HASHED = '/_next/static/';

/** What scripts/compress.mjs leaves a `.br` beside. */
const COMPRESSED_TYPES: Record<string, string> = {
  '.js': 'application/javascript; charset=UTF-8',
  '.css': 'text/css; charset=UTF-8',
};

/** These mean nothing on a page's script or style sheet, and would add 8 kB to a first load. */
const DOCUMENT_HEADERS = ['content-security-policy', 'permissions-policy', 'x-frame-options'];

export function fileAt(root: string, path: string): string {
  return path.startsWith(HASHED)
    ? join(root, '.next', 'static', path.slice(HASHED.length))
    : join(root, 'public', path);
}

/** Whether a `Range` names no byte of a file of this size. */
function isPastTheEnd(range: string, size: number): boolean {
  const parts = /^ *bytes=(.*)/.exec(range)?.[1]?.split(',');
  const hasBytes = (part: string): boolean => {
    const [first = NaN, last = NaN] = part.split('-').map((digits) => parseInt(digits, 10));
    if (Number.isNaN(first)) return last > 0 && last <= size;
    return first < size && !(last < first);
  };
  return parts !== undefined && !parts.some(hasBytes);
}

/** Next.js fails with a 500 on such a range. True if the request has been answered. */
async function refuseRange(
  { headers }: IncomingMessage,
  response: ServerResponse,
  file: string,
): Promise<boolean> {
  const found = await stat(file).catch(() => null);
  if (!found?.isFile() || !isPastTheEnd(headers.range ?? '', found.size)) return false;
  // The range is of a version that may have been longer, so the whole file is the answer.
  if (headers['if-range']) {
    delete headers.range;
    return false;
  }
  response.writeHead(416, { 'content-range': `bytes */${found.size}` }).end();
  return true;
}

/** True if the file has a Brotli copy, which has then been sent. */
async function sendBrotli(
  { headers }: IncomingMessage,
  response: ServerResponse,
  file: string,
): Promise<boolean> {
  const type = COMPRESSED_TYPES[extname(file)];
  const body = type && (await readFile(`${file}.br`).catch(() => null));
  if (!body) return false;
  // A worker takes its policy from its own script, which is fetched as `worker`.
  if (['script', 'style'].includes(String(headers['sec-fetch-dest']))) {
    for (const name of DOCUMENT_HEADERS) response.removeHeader(name);
  }
  response
    .writeHead(200, {
      'content-type': type,
      'content-encoding': 'br',
      'content-length': body.length,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    })
    .end(body);
  return true;
}

/** Serves the files under `root` where Next.js falls short, and leaves all else to `handle`. */
export function withFiles(handle: Pages['handle'], root: string): Pages['handle'] {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const [path = ''] = (request.url ?? '').split('?');
    if (!PLAIN_PATH.test(path)) return false;
    const file = fileAt(root, path);
    if (request.headers.range) return refuseRange(request, response, file);
    return path.startsWith(HASHED) && acceptsBrotli(request) && sendBrotli(request, response, file);
  }

  return async (request, response) => {
    if (!(await answer(request, response))) await handle(request, response);
  };
}
