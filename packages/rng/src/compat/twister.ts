// The Mersenne Twister, MT19937 (Matsumoto and Nishimura, 1998), with the seeding of 2002.

import type { Field } from "@games/internal";
import { readWords } from "../save.js";

const SIZE = 624;
const MIDDLE = 397;

const fold = (word: number): number => word ^ (word >>> 30);

export class Twister {
  private constructor(
    private readonly words: Uint32Array,
    private position: number,
  ) {}

  /** As `init_genrand` and C++ seed it. */
  static fromWord(seed: number): Twister {
    const words = new Uint32Array(SIZE);
    words[0] = seed;
    for (let at = 1; at < SIZE; at++) words[at] = Math.imul(fold(words[at - 1]!), 1812433253) + at;
    return new Twister(words, SIZE);
  }

  /** As `init_by_array` and Python seed it. */
  static fromKey(key: readonly number[]): Twister {
    const { words } = Twister.fromWord(19650218);
    let at = 1;
    const stir = (multiplier: number, addend: number): void => {
      words[at] = (words[at]! ^ Math.imul(fold(words[at - 1]!), multiplier)) + addend;
      if (++at < SIZE) return;
      words[0] = words[SIZE - 1]!;
      at = 1;
    };
    for (let step = 0; step < Math.max(SIZE, key.length); step++) {
      stir(1664525, key[step % key.length]! + (step % key.length));
    }
    for (let step = 1; step < SIZE; step++) stir(1566083941, -at);
    words[0] = 0x80000000;
    return new Twister(words, SIZE);
  }

  static fromSave(saved: Field): Twister {
    const words = readWords(saved.get("words"), SIZE);
    // Only the top bit of the first word is ever used again.
    if (words.every((word, at) => (at === 0 ? word >>> 31 : word) === 0)) {
      saved.get("words").fail("they must not all be zero");
    }
    return new Twister(Uint32Array.from(words), saved.get("position").integer(0, SIZE));
  }

  uint32(): number {
    if (this.position === SIZE) this.twist();
    let word = this.words[this.position++]!;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  save(): { words: number[]; position: number } {
    return { words: Array.from(this.words), position: this.position };
  }

  private twist(): void {
    const { words } = this;
    for (let at = 0; at < SIZE; at++) {
      const joined = (words[at]! & 0x80000000) | (words[(at + 1) % SIZE]! & 0x7fffffff);
      words[at] = words[(at + MIDDLE) % SIZE]! ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }
    this.position = 0;
  }
}
