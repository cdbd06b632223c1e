import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { inlineSheet, inlining } from '@/lib/server/pages/inline-styles';

const ADDRESS = '/_next/static/chunks/a.css';
const LINK = `<link rel="stylesheet" href="${ADDRESS}" data-precedence="next"/>`;

const inlined = (css, ...pieces) =>
  text(Readable.from(pieces).pipe(inlining([inlineSheet(ADDRESS, css)])));

test('a sheet stands where its link is, and still finds its fonts', async () => {
  expect(await inlined('a{src:url(../media/å.woff2)}', `<head>${LINK}`, 'سلام')).toBe(
    '<head><style>a{src:url(/_next/static/media/å.woff2)}</style>' +
      `${LINK.replace('<link', '<link disabled')}سلام`,
  );
});

test('a sheet cannot end its own element', async () => {
  expect((await inlined('a{content:"</style>"}', LINK)).split('</style>')).toHaveLength(2);
});

test('a page is left as it is unless its first piece has the link', async () => {
  expect(await inlined('a{}', LINK.slice(0, 30), LINK.slice(30))).toBe(LINK);
  expect(await inlined('a{}', '<head>', LINK)).toBe(`<head>${LINK}`);
});
