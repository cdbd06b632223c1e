import { posix } from 'node:path';
import { Transform } from 'node:stream';

/** The address of a style sheet, and the element that stands in for it. */
export type InlineSheet = [address: string, element: Buffer];

/** A sheet names its fonts from its own folder, which is not the page's. */
export function inlineSheet(address: string, css: string): InlineSheet {
  const rules = css.replaceAll('url(../', `url(${posix.join(address, '../../')}`);
  return [address, Buffer.from(`<style>${rules.replaceAll('</', '<\\/')}</style>`)];
}

/**
 * Puts style sheets into a page's HTML. Their links stay, switched off, since React would fetch a
 * sheet whose link it does not find. A link that is not whole in the first piece is left to work.
 */
export function inlining(sheets: InlineSheet[]): Transform {
  let isFirst = true;
  return new Transform({
    transform(piece: Buffer, _encoding, done): void {
      for (const [address, element] of isFirst ? sheets : []) {
        const at = piece.indexOf(`<link rel="stylesheet" href="${address}"`);
        if (at < 0) continue;
        const rest = piece.subarray(at + '<link'.length);
        piece = Buffer.concat([
          piece.subarray(0, at),
          element,
          Buffer.from('<link disabled'),
          rest,
        ]);
      }
      isFirst = false;
      done(null, piece);
    },
  });
}
