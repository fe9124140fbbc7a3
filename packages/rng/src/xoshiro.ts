// xoshiro128** (Blackman and Vigna, 2018), and the uniform draws made from its words.
//
// A number below a bound is the high word of word × bound. The low word tells whether this is one
// of the few draws that would bias the result (Lemire, 2019), and is itself a fresh word for the
// next bound, so a shuffle takes several places from one draw (Brackett-Rozinsky and Lemire, 2024).

import { lengthOf, refuse } from "./arguments.js";
import type { Rng, RngState, Seed, Words } from "./rng.js";
import { deriveKey } from "./seed.js";

const WORD = 2 ** 32;

/** The polynomial that stands for 2⁶⁴ steps, lowest bit first. */
const JUMP = [0x8764000b, 0xf542d2d3, 0x6fa035c3, 0x77f2db5b];

/** A shuffle multiplies bounds up to this, so that at most one word in 16 is thrown away. */
const LARGEST_BATCH = 2 ** 28;

const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

const scramble = (word: number): number => Math.imul(rotateLeft(Math.imul(word, 5), 7), 9);

/** The high word of word × bound. Taking off the low word absorbs the product's rounding. */
const scale = (word: number, bound: number): number =>
  (((word >>> 0) * bound - (Math.imul(word, bound) >>> 0)) / WORD + 0.5) >>> 0;

const unsigned = (words: Words): Words => words.map((word) => word >>> 0) as unknown as Words;

export class Xoshiro implements Rng {
  // Signed words in plain fields are what JavaScript engines keep unboxed.
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(
    words: Words,
    private readonly key: Words = words,
  ) {
    this.load(words);
  }

  readonly random = (): number => ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;

  uint32(): number {
    return this.next() >>> 0;
  }

  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min)) refuse("int: min", "a safe integer", min);
    if (!Number.isSafeInteger(max) || max < min)
      refuse("int: max", `a safe integer from ${min}`, max);
    const span = max - min;
    if (span < WORD) return min + this.below(span + 1);
    for (;;) {
      // Added in this order, each sum is exact unless it is past max.
      const value = min + this.below(Math.floor(span / WORD) + 1) * WORD + this.uint32();
      if (value <= max) return value;
    }
  }

  bigint(min: bigint, max: bigint): bigint {
    if (typeof min !== "bigint") refuse("bigint: min", "a bigint", min);
    if (typeof max !== "bigint" || max < min) refuse("bigint: max", `a bigint from ${min}`, max);
    const span = max - min;
    const lowWords = (span.toString(16).length - 1) >> 3;
    const topBound = Number(span >> BigInt(32 * lowWords)) + 1;
    for (;;) {
      let offset = BigInt(this.below(topBound));
      for (let word = 0; word < lowWords; word++) offset = (offset << 32n) | BigInt(this.uint32());
      if (offset <= span) return min + offset;
    }
  }

  bool(probability = 0.5): boolean {
    if (typeof probability !== "number" || !(probability >= 0 && probability <= 1)) {
      refuse("bool: probability", "a number from 0 to 1", probability);
    }
    return this.random() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    const length = lengthOf("pick: items", items);
    if (length < 1) refuse("pick: the number of items", "at least 1", length);
    return items[this.below(length)]!;
  }

  shuffle<Item>(items: ArrayLike<Item>): Item[] {
    let left = lengthOf("shuffle: items", items);
    const deck = Array.isArray(items) ? (items as Item[]).slice() : Array.from(items);
    while (left > 1) {
      let batch = left;
      let stop = left - 1;
      while (stop > 1 && batch * stop <= LARGEST_BATCH) batch *= stop--;
      let word = this.fairWord(batch);
      while (left > stop) {
        const place = scale(word, left);
        word = Math.imul(word, left--);
        const item = deck[place]!;
        deck[place] = deck[left]!;
        deck[left] = item;
      }
    }
    return deck;
  }

  sample<Item>(items: ArrayLike<Item>, count: number): Item[] {
    const length = lengthOf("sample: items", items);
    if (!Number.isInteger(count) || count < 0 || count > length) {
      refuse("sample: count", `a whole number from 0 to ${length}`, count);
    }
    // The first steps of a shuffle, noting only the places whose item has changed.
    const moved = new Map<number, number>();
    const chosen = [];
    for (let at = 0; at < count; at++) {
      const place = at + this.below(length - at);
      chosen.push(items[moved.get(place) ?? place]!);
      moved.set(place, moved.get(at) ?? at);
    }
    return chosen;
  }

  jump(): void {
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let bit = 0; bit < 128; bit++) {
      if ((JUMP[bit >> 5]! >>> bit) & 1) {
        a ^= this.a;
        b ^= this.b;
        c ^= this.c;
        d ^= this.d;
      }
      this.next();
    }
    this.load([a, b, c, d]);
  }

  fork(label: Seed): Rng {
    return new Xoshiro(deriveKey(this.key, "fork: label", label));
  }

  save(): RngState {
    const words = unsigned([this.a, this.b, this.c, this.d]);
    return { algorithm: "xoshiro128**", words, key: unsigned(this.key) };
  }

  private load(words: Words): void {
    this.a = words[0] | 0;
    this.b = words[1] | 0;
    this.c = words[2] | 0;
    this.d = words[3] | 0;
  }

  /** One step, giving a signed word. */
  private next(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = rotateLeft(d, 11);
    return scramble(b);
  }

  /** A word that scales to every number below the bound, from 1 to 2³², with equal chance. */
  private fairWord(bound: number): number {
    for (;;) {
      const word = this.next();
      const low = Math.imul(word, bound) >>> 0;
      if (low >= bound || low >= WORD % bound) return word;
    }
  }

  private below(bound: number): number {
    return scale(this.fairWord(bound), bound);
  }
}
