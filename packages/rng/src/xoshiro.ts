// xoshiro128** (Blackman and Vigna, 2018), and the uniform draws made from its words.
//
// A number below a bound is the high part of word × bound. The low part tells whether this is one
// of the few draws that would bias the result (Lemire, 2019), and can be multiplied by a further
// bound, so a shuffle takes four places from one word (Brackett-Rozinsky and Lemire, 2024).
//
// Powers of two are written out where they are used. Bundlers turn a module's `const` into `var`,
// which the compiler can no longer fold into a shift or a multiplication.

import { checkInteger, checkProbability, filledListOf, listOf, refuse } from "./arguments.js";
import type { Rng, RngState, Seed, Words } from "./rng.js";
import { deriveKey } from "./seed.js";

/** The polynomial that stands for 2⁶⁴ steps, lowest bit first. */
const JUMP = [0x8764000b, 0xf542d2d3, 0x6fa035c3, 0x77f2db5b];

function swap(deck: unknown[], first: number, second: number): void {
  const item = deck[first];
  deck[first] = deck[second];
  deck[second] = item;
}

/** Fills the last of `left` places, 64 at most, using 26 bits. Returns the bits for the next. */
function deal(deck: unknown[], left: number, bits: number): number {
  const product = Math.imul(bits, left);
  swap(deck, product >>> 26, left - 1);
  return product & 0x3ffffff;
}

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
    // It is far quicker to tell a 32-bit integer than a safe one.
    const isNarrow =
      typeof min === "number" && typeof max === "number" && (min | 0) === min && (max | 0) === max;
    return isNarrow && min <= max ? min + this.below(max - min + 1) : this.wideInt(min, max);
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
    checkProbability("bool: probability", probability);
    return this.random() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    const list = filledListOf("pick: items", items);
    return list[this.below(list.length)]!;
  }

  shuffle<Item>(items: ArrayLike<Item>): Item[] {
    const deck = Array.isArray(items)
      ? (items as Item[]).slice()
      : Array.from(listOf("shuffle: items", items));
    let left = deck.length;
    while (left > 64) swap(deck, this.below(left), --left);
    while (left > 3) {
      const ways = Math.imul(Math.imul(left, left - 1), Math.imul(left - 2, left - 3));
      let bits = this.next() >>> 6;
      const low = Math.imul(bits, ways) & 0x3ffffff;
      if (low < ways && low < 2 ** 26 % ways) continue;
      bits = deal(deck, left--, bits);
      bits = deal(deck, left--, bits);
      bits = deal(deck, left--, bits);
      deal(deck, left--, bits);
    }
    while (left > 1) swap(deck, this.below(left), --left);
    return deck;
  }

  sample<Item>(items: ArrayLike<Item>, count: number): Item[] {
    const list = listOf("sample: items", items);
    const { length } = list;
    checkInteger("sample: count", count, 0, length);
    // The first steps of a shuffle, noting only the places whose item has changed.
    const moved = new Map<number, number>();
    const chosen = [];
    for (let at = 0; at < count; at++) {
      const place = at + this.below(length - at);
      chosen.push(list[moved.get(place) ?? place]!);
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

  private wideInt(min: number, max: number): number {
    if (!Number.isSafeInteger(min)) refuse("int: min", "a safe integer", min);
    if (!Number.isSafeInteger(max) || max < min) {
      refuse("int: max", `a safe integer from ${min}`, max);
    }
    const span = max - min;
    if (span < 2 ** 32) return min + this.below(span + 1);
    for (;;) {
      // Added in this order, each sum is exact unless it is past max.
      const value = min + this.below(Math.floor(span / 2 ** 32) + 1) * 2 ** 32 + this.uint32();
      if (value <= max) return value;
    }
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
    this.d = (d << 11) | (d >>> 21);
    this.c = c ^ (b << 9);
    this.b = b ^ c;
    this.a = a ^ d;
    const word = Math.imul(b, 5);
    return Math.imul((word << 7) | (word >>> 25), 9);
  }

  /** An unbiased whole number below a bound from 1 to 2³². */
  private below(bound: number): number {
    const word = this.next();
    const low = Math.imul(word, bound) >>> 0;
    if (low < bound && low < (-bound >>> 0) % bound) return this.below(bound);
    // The high word is a rough product less the low word, rounded. Integers do for a small bound.
    if (bound <= 0xffff) return (Math.imul(word >>> 16, bound) + (~low >>> 16)) >>> 16;
    return (((word >>> 0) * bound - low) / 2 ** 32 + 0.5) >>> 0;
  }
}
