import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function packageAbove(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : packageAbove(dirname(folder));
}

/** The checkout or the installed package, whether this code runs as source or from a bundle. */
export const PACKAGE_ROOT = packageAbove(__dirname);
