import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, MAX_CODE_LENGTH, MIN_CODE_LENGTH } from '@/lib/protocol/codes';

/** Consonants that still read as an obscenity, a slur or a hate sign, in English or Swedish. */
const RUDE = new RegExp(
  `BDSM BLWJ BTCH BTTH CCK CLT CNT CVM DCK DLD DMN FCK FGG FGT FKN FKR FTT FVK FXK GTF HTLR JZZ KKK
   KNT KNLL KYS MLF NGG NGR NSDP NZS PHCK PHK PNS PRN PSS RTRD SCK SHT SLT SPRM STF SXX TTS TWT VGN
   WNK WTF XXX`
    .split(/\s+/)
    .join('|'),
);

/** Codes grow once this share of a length is in use, so that a typo seldom finds a stranger. */
const CROWDED = 1 / 20;

export function isRude(code: string): boolean {
  return RUDE.test(code);
}

export function codeLengthFor(roomCount: number): number {
  let length = MIN_CODE_LENGTH;
  while (length < MAX_CODE_LENGTH && roomCount >= CODE_ALPHABET.length ** length * CROWDED) {
    length += 1;
  }
  return length;
}

export function drawCode(length: number): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  const code = Array.from({ length }, letter).join('');
  return isRude(code) ? drawCode(length) : code;
}
