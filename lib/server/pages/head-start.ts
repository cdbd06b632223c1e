import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Transform } from 'node:stream';
import { acceptsBrotli } from './brotli';
import { fileAt } from './files';
import { inlineSheet, inlining } from './inline-styles';
import { readInviteFiles } from './invite-files';

/** May set headers for a page, and returns what its HTML is to pass through. */
export type HeadStart = (request: IncomingMessage, response: ServerResponse) => Transform[];

const INVITE = /^\/g\/[A-Z]+(\?|$)/;

const isSheet = (file: string): boolean => file.endsWith('.css');

/**
 * A browser that has been in a room has a cookie, and the styles in its cache. A chat app's preview
 * is no navigation, and may read only the start of a page.
 */
function isFirstVisit({ headers }: IncomingMessage): boolean {
  return headers['sec-fetch-dest'] === 'document' && !headers.cookie;
}

/**
 * Names an invite's first files in its headers, as Chromium would otherwise ask for the scripts only
 * once it had the styles. On a first visit the styles come in the HTML instead, while the line would
 * stand idle for the scripts' round trip.
 */
export function inviteHeadStart(root: string): HeadStart {
  const { page } = readInviteFiles(root);
  const sheets = page
    .filter(isSheet)
    .map((file) => inlineSheet(file, readFileSync(fileAt(root, file), 'utf8')));

  return (request, response) => {
    if (!INVITE.test(request.url ?? '') || request.headers.rsc) return [];
    // Only what is sent as Brotli passes the relay uncompressed.
    const inlines = isFirstVisit(request) && acceptsBrotli(request);
    const links = page
      .filter((file) => !(inlines && isSheet(file)))
      .map((file) => `<${file}>; rel=preload; as=${isSheet(file) ? 'style' : 'script'}`);
    response.setHeader('link', links.join(', '));
    return inlines ? [inlining(sheets)] : [];
  };
}
