import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes } from '@noble/ciphers/utils.js';

export interface Random {
  /** How many 32-bit words have been drawn. Store it to go on from here. */
  readonly position: number;
  /** A whole number from 0 up to, but not including, `bound`, without bias. */
  int(bound: number): number;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

const WORDS_PER_BLOCK = 16;
const WORD_RANGE = 2 ** 32;

class ChaChaRandom implements Random {
  private block: DataView | null = null;

  constructor(
    private readonly seed: string,
    private readonly stream: number,
    public position: number,
  ) {}

  int(bound: number): number {
    if (!(bound >= 1)) throw new RangeError('There is nothing to draw from.');
    const unbiasedRange = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.nextWord();
      if (word < unbiasedRange) return word % bound;
    }
  }

  fraction(): number {
    return this.nextWord() / WORD_RANGE;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(items.length)] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }

  private nextWord(): number {
    const offset = this.position % WORDS_PER_BLOCK;
    if (offset === 0 || !this.block) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, this.stream, true);
      const bytes = new Uint8Array(WORDS_PER_BLOCK * 4);
      const counter = Math.floor(this.position / WORDS_PER_BLOCK);
      chacha20(hexToBytes(this.seed), nonce, bytes, bytes, counter);
      this.block = new DataView(bytes.buffer);
    }
    this.position++;
    return this.block.getUint32(offset * 4, true);
  }
}

/**
 * The ChaCha20 key stream of a seed (64 hex digits). The rules draw from stream 0; nothing seen
 * of one stream tells anything about another.
 */
export function createRandom(seed: string, stream = 0, position = 0): Random {
  return new ChaChaRandom(seed, stream, position);
}
