import type { MutableList } from "./lists.js";

/** A `random.Random` at one moment, as plain JSON. It holds what `getstate()` does. */
export interface PythonRandomState {
  /** The generator that this state belongs to. */
  readonly algorithm: "random.Random";
  /** The Mersenne Twister's 624 words. */
  readonly words: readonly number[];
  /** How many of them have been used. */
  readonly position: number;
  /** The second of a pair from `gauss`, if it has not been given out yet. */
  readonly spare?: number;
}

/** The keyword arguments of `choices`. */
export interface PythonChoicesOptions {
  /** A weight for each item. By default they are equal. */
  readonly weights?: ArrayLike<number>;
  /** The running totals of the weights, in place of `weights`. */
  readonly cum_weights?: ArrayLike<number>;
  /** How many to choose. By default, 1. */
  readonly k?: number;
}

/**
 * Python's `random.Random`. Integers come back as bigints when they are passed as bigints. Results
 * that pass through a logarithm, a power or a sine may differ from Python's in their last bits.
 */
export interface PythonRandom {
  /** A number in [0, 1). It works detached, in place of `Math.random`. */
  readonly random: () => number;
  /** An integer of up to 2²⁰ random bits: a number up to 53 bits, and a bigint past that. */
  getrandbits(bits: number): number | bigint;
  /** An integer from `a` to `b`, both included. */
  randint(a: number, b: number): number;
  /** A bigint from `a` to `b`, both included. */
  randint(a: number | bigint, b: number | bigint): bigint;
  /** An item of `range(start, stop, step)`. With one argument, an integer from 0 and below it. */
  randrange(start: number, stop?: number, step?: number): number;
  /** The same, as a bigint. */
  randrange(start: number | bigint, stop?: number | bigint, step?: number | bigint): bigint;
  /** One of the items. */
  choice<Item>(items: ArrayLike<Item>): Item;
  /** `k` of the items, with replacement. */
  choices<Item>(items: ArrayLike<Item>, options?: PythonChoicesOptions): Item[];
  /** `k` of the items, without replacement. */
  sample<Item>(items: ArrayLike<Item>, k: number): Item[];
  /** Shuffles in place. */
  shuffle(items: MutableList): void;
  /** A number between `a` and `b`. */
  uniform(a: number, b: number): number;
  /** A number between `low` and `high`, likeliest at `mode`. By default 0, 1 and halfway. */
  triangular(low?: number, high?: number, mode?: number): number;
  /** A normal number, by the Box-Muller transform. */
  gauss(mu?: number, sigma?: number): number;
  /** A normal number, by Kinderman and Monahan's ratio of uniforms. */
  normalvariate(mu?: number, sigma?: number): number;
  /** A number whose logarithm is `normalvariate(mu, sigma)`. */
  lognormvariate(mu: number, sigma: number): number;
  /** An exponential number with mean `1 / lambd`. */
  expovariate(lambd?: number): number;
  /** A gamma number of shape `alpha` and scale `beta`. */
  gammavariate(alpha: number, beta: number): number;
  /** A beta number, from 0 to 1. */
  betavariate(alpha: number, beta: number): number;
  /** A Pareto number of shape `alpha`. */
  paretovariate(alpha: number): number;
  /** A Weibull number of scale `alpha` and shape `beta`. */
  weibullvariate(alpha: number, beta: number): number;
  /** Starts again from this seed. */
  seed(seed: number | bigint | string | Uint8Array): void;
  /** The state from which {@link restorePythonRandom} carries on. */
  save(): PythonRandomState;
}
