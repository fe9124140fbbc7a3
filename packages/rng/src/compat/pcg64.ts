// NumPy's PCG64: the XSL-RR output on a 128-bit linear congruential generator (O'Neill, 2014),
// seeded through NumPy's SeedSequence, which is O'Neill's seed_seq_fe on a pool of four words.

const MULTIPLIER = 0x2360ed051fc65da44385df649fccf645n;
const POOL_SIZE = 4;

/** A hash whose multiplier moves on with each word, so that equal words hash differently. */
function rollingHash(multiplier: number, growth: number): (word: number) => number {
  return (word) => {
    const mixed = word ^ multiplier;
    multiplier = Math.imul(multiplier, growth);
    const product = Math.imul(mixed, multiplier);
    return product ^ (product >>> 16);
  };
}

function fillPool(entropy: readonly number[]): number[] {
  const hash = rollingHash(0x43b0d7e5, 0x931e8875);
  const pool = Array.from({ length: POOL_SIZE }, (_, at) => hash(entropy[at] ?? 0));
  // Each word of the pool, and then each word that did not fit, is stirred into all the others.
  for (let from = 0; from < Math.max(POOL_SIZE, entropy.length); from++) {
    for (let to = 0; to < POOL_SIZE; to++) {
      if (to === from) continue;
      const hashed = hash(pool[from] ?? entropy[from]!);
      const difference = Math.imul(pool[to]!, 0xca01f9dd) - Math.imul(hashed, 0x4973f715);
      pool[to] = difference ^ (difference >>> 16);
    }
  }
  return pool;
}

export class Pcg64 {
  constructor(
    public state: bigint,
    readonly increment: bigint,
    /** The high half of the last output, when only the low half was wanted. */
    public spare?: number,
  ) {}

  static fromEntropy(entropy: readonly number[]): Pcg64 {
    const pool = fillPool(entropy);
    const hash = rollingHash(0x8b51f9dd, 0x58f38ded);
    const next128 = (): bigint => {
      const [a, b, c, d] = pool.map((word) => BigInt(hash(word) >>> 0));
      return (b! << 96n) | (a! << 64n) | (d! << 32n) | c!;
    };
    const start = next128();
    const increment = BigInt.asUintN(128, 2n * next128() + 1n);
    return new Pcg64(BigInt.asUintN(128, (start + increment) * MULTIPLIER + increment), increment);
  }

  uint64(): bigint {
    const state = (this.state = BigInt.asUintN(128, this.state * MULTIPLIER + this.increment));
    const folded = BigInt.asUintN(64, state ^ (state >> 64n));
    return BigInt.asUintN(64, ((folded << 64n) | folded) >> (state >> 122n));
  }

  uint32(): number {
    const { spare } = this;
    this.spare = undefined;
    if (spare !== undefined) return spare;
    const both = this.uint64();
    this.spare = Number(both >> 32n);
    return Number(both & 0xffffffffn);
  }
}
