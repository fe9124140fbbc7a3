// Seeds and fork labels are hashed the same way: word by word into a 128-bit key. Each word runs
// through a chain of four avalanching mixers, one for each word of the key, so that seeds which
// differ in one bit share nothing. A step can be undone, so it never merges two keys.

import { refuse } from "./arguments.js";
import type { Seed, Words } from "./rng.js";

/** The key that seeds are hashed into: the first 128 bits of π's fraction. */
export const ROOT_KEY: Words = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

/** Keeps a key of zeros moving: 2³² over the golden ratio. */
const STEP = 0x9e3779b9;

/** MurmurHash3's finaliser: a bijection on words in which each bit affects every other. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Words that no other seed has: the value, then its kind, then one to finish the mixing. */
function spell(place: string, seed: Seed): number[] {
  const isText = typeof seed === "string";
  if (!isText) {
    if (typeof seed !== "bigint" && !Number.isFinite(seed)) {
      refuse(place, "a finite number, a bigint or text", seed);
    }
    const value = Number(seed);
    if (Number.isSafeInteger(value)) return [value | 0, Math.floor(value / 2 ** 32) | 0, 1, 0];
  }
  // By way of a bigint, 1e21 has the same digits as 10n ** 21n.
  const text = String(Number.isInteger(seed) ? BigInt(seed) : seed);
  const words = [];
  for (let at = 0; at < text.length; at++) words.push(text.charCodeAt(at));
  words.push(isText ? 2 : 3, 0);
  return words;
}

/** The key that a seed leads to from another key. It is never all zero. */
export function deriveKey(key: Words, place: string, seed: Seed): Words {
  let a = key[0] | 0;
  let b = key[1] | 0;
  let c = key[2] | 0;
  let d = key[3] | 0;
  for (const word of spell(place, seed)) {
    a = mix(((a ^ word) + d + STEP) | 0);
    b = mix((b + a) | 0);
    c = mix((c + b) | 0);
    d = mix((d + c) | 0);
  }
  return [a | b | c | d ? a : 1, b, c, d];
}
