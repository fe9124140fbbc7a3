/**
 * What a generator or a fork is made from: any finite number, bigint or text. `42` and `42n` are
 * one seed, and `"42"` is another.
 */
export type Seed = number | bigint | string;

/** 128 bits, as four whole numbers from 0 to 2³² − 1. */
export type Words = readonly [number, number, number, number];

/** A generator at one moment, as plain JSON. */
export interface RngState {
  /** The generator that these words belong to. */
  readonly algorithm: "xoshiro128**";
  /** Its state, in the order of the reference implementation. Never all zero. */
  readonly words: Words;
  /** What forks derive from. Without one, they derive from `words`. */
  readonly key?: Words;
}

/**
 * A seeded generator. A seed gives the same results from every method on every platform and in
 * every release. It is not for cryptography: a few outputs give away all the rest.
 *
 * A list of items is an array, a typed array, or text, whose items are its code points.
 */
export interface Rng {
  /** A number in [0, 1), with 53 random bits. It works detached, in place of `Math.random`. */
  readonly random: () => number;
  /** The generator's next word: a whole number from 0 to 2³² − 1. */
  uint32(): number;
  /** A whole number from `min` to `max`, both included, unbiased over any safe integers. */
  int(min: number, max: number): number;
  /** A bigint from `min` to `max`, both included, unbiased over any range. */
  bigint(min: bigint, max: bigint): bigint;
  /** True with the given probability, from 0 to 1. By default, a fair coin. */
  bool(probability?: number): boolean;
  /** One of the items, each as likely as the next. An empty list throws. */
  pick<Item>(items: ArrayLike<Item>): Item;
  /** A copy of the items in random order, each order as likely as the next. */
  shuffle<Item>(items: ArrayLike<Item>): Item[];
  /** `count` items without replacement, in random order. A long list is not copied. */
  sample<Item>(items: ArrayLike<Item>, count: number): Item[];
  /** Skips 2⁶⁴ words, in place. */
  jump(): void;
  /**
   * An independent generator that depends on this one's seed and the label alone, not on what has
   * been drawn. This one is left as it was.
   */
  fork(label: Seed): Rng;
  /** The state from which {@link restoreRng} carries on, forks included. */
  save(): RngState;
}
