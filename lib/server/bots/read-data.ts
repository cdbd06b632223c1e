import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { MissingData } from '@/lib/protocol/missing-data';
import type { ReadData } from '@/lib/room/runtime/platform';
import { codeOf, messageOf } from '../operator-error';
import { PACKAGE_ROOT } from '../paths';

export const readData: ReadData = async (name) => {
  try {
    const zipped = await readFile(join(PACKAGE_ROOT, 'public', 'data', `${name}.gz`));
    // The bytes are copied, as a Buffer may start part-way into its memory, where wider views do
    // not align.
    return new Uint8Array(await promisify(gunzip)(zipped));
  } catch (error) {
    const fault = codeOf(error) === 'ENOENT' ? 'is missing' : `is damaged (${messageOf(error)})`;
    throw new MissingData(`The word list public/data/${name}.gz ${fault}`);
  }
};
