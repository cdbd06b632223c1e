import type { CrosswordsView, Language, Placement, Tiles } from './types';

export const BLANK = '?';
export const RACK_SIZE = 7;

export interface TileSet {
  /** Every letter that a blank may stand for, in alphabetical order. */
  alphabet: string;
  points: Readonly<Record<string, number>>;
  /** A full bag, in alphabetical order with the blanks last. */
  tiles: Tiles;
}

/** Reads `A9/1` as nine A's worth one point each. */
function tileSet(table: string): TileSet {
  const rows = table.split(/\s+/).map((row) => {
    const [count = 0, points = 0] = row.slice(1).split('/').map(Number);
    return { letter: row.charAt(0), count, points };
  });
  return {
    alphabet: rows.map(({ letter }) => letter).join(''),
    points: Object.fromEntries(rows.map(({ letter, points }) => [letter, points])),
    tiles: rows.map(({ letter, count }) => letter.repeat(count)).join('') + BLANK.repeat(2),
  };
}

export const TILE_SETS: Record<Language, TileSet> = {
  en: tileSet(`A9/1 B2/3 C2/3 D4/2 E12/1 F2/4 G3/2 H2/4 I9/1 J1/8 K1/5 L4/1 M2/3 N6/1 O8/1 P2/3
    Q1/10 R6/1 S4/1 T6/1 U4/1 V2/4 W2/4 X1/8 Y2/4 Z1/10`),
  sv: tileSet(`A9/1 B2/4 C2/8 D7/1 E8/1 F2/4 G4/2 H3/3 I6/1 J1/8 K4/3 L7/1 M3/3 N7/1 O7/2 P3/3
    Q0/0 R9/1 S8/1 T7/1 U3/3 V2/4 W0/0 X1/10 Y2/8 Z1/10 Å2/4 Ä2/4 Ö2/4`),
};

/** What tiles are worth together. Blanks, as `?` or in lower case, are worth nothing. */
export function pointsOf(tiles: Tiles, language: Language): number {
  const { points } = TILE_SETS[language];
  return [...tiles].reduce((sum, tile) => sum + (points[tile] ?? 0), 0);
}

/**
 * Letters as people type them, as tiles spell them: capitals, with Å, Ä and Ö composed where the
 * language has them and other accents dropped. Anything else is kept, for the caller to refuse.
 */
export function normaliseLetters(typed: string, language: Language): string {
  const { alphabet } = TILE_SETS[language];
  return [...typed.trim().normalize('NFKC').toUpperCase()]
    .map((letter) =>
      alphabet.includes(letter) ? letter : letter.normalize('NFD').replace(/\p{M}/gu, ''),
    )
    .join('');
}

export function isLetter(letter: string, language: Language): boolean {
  return letter.length === 1 && TILE_SETS[language].alphabet.includes(letter);
}

/** The tiles that these placements take from a rack. */
export function tilesOf(placements: readonly Placement[]): Tiles {
  return placements.map(({ letter, blank }) => (blank ? BLANK : letter)).join('');
}

/** What remains after taking some tiles away, in the same order. Null if one is missing. */
export function without(tiles: Tiles, taken: Tiles): Tiles | null {
  let rest = tiles;
  for (const tile of taken) {
    if (!rest.includes(tile)) return null;
    rest = rest.replace(tile, '');
  }
  return rest;
}

/** The bag and the other racks together, in alphabetical order with the blanks last. */
export function unseenTiles({ board, rack, options }: CrosswordsView): Tiles {
  const played = board.replaceAll('.', '').replace(/\p{Ll}/gu, BLANK);
  return without(TILE_SETS[options.language].tiles, played + (rack ?? '')) ?? '';
}

export function canSwap(bagCount: number): boolean {
  return bagCount >= RACK_SIZE;
}
