// History repeats itself. Find the longest earlier run of rounds that matches the latest ones, in
// their moves, in ours, or in both, and guess that each side plays what it played next then.
//
// Each side's past is kept as one set of bits for each move, where bit d says "played d + 1 rounds
// ago". Shifting and ANDing those sets tests 32 distances at a time, one more round each pass.
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";

/** Matches of this length are all as good, and the nearest of them is followed. */
const LONG_ENOUGH = 20;
/** Words of 32 distances that are searched. One more holds the rounds just before those. */
const WORDS = 30;
const STRIDE = WORDS + 1;

/** The sides that must match, as bits: theirs, ours, both. */
const [THEIRS, OURS] = [1, 2];
const KINDS = [THEIRS, OURS, THEIRS | OURS];

export class Echoes {
  static readonly GUESSES = KINDS.length * 2;

  private readonly size: number;
  private readonly history: History;
  private readonly theirBits: Int32Array;
  private readonly ourBits: Int32Array;
  /** The bits are only another form of the history. This is how many of its rounds they hold. */
  private rounds = 0;
  /** Bit d says that the rounds d + 1 further back still match. */
  private readonly matches = new Int32Array(WORDS);

  constructor({ board: { size }, history }: Setting) {
    this.size = size;
    this.history = history;
    this.theirBits = new Int32Array(size * STRIDE);
    this.ourBits = new Int32Array(size * STRIDE);
  }

  /** Writes `GUESSES` guesses from a place on. */
  report(guesses: Uint8Array, start: number): void {
    const { history, size } = this;
    for (let ago = Math.min(history.rounds - this.rounds, history.length); ago > 0; ago--) {
      record(this.theirBits, history.theirs(ago));
      record(this.ourBits, history.ours(ago));
    }
    this.rounds = history.rounds;
    for (let kind = 0; kind < KINDS.length; kind++) {
      const distance = this.distanceOfLongest(KINDS[kind]!);
      guesses[start + 2 * kind] = distance ? history.theirs(distance) : size;
      guesses[start + 2 * kind + 1] = distance ? history.ours(distance) : size;
    }
  }

  /** How far back the longest match lies, or 0 if not even the last round has one. */
  private distanceOfLongest(sides: number): number {
    const { history, matches } = this;
    let distance = 0;
    matches.fill(-1);
    for (let ago = 1; ago <= LONG_ENOUGH; ago++) {
      if (sides & THEIRS) narrow(matches, this.theirBits, history.theirs(ago), ago);
      if (sides & OURS) narrow(matches, this.ourBits, history.ours(ago), ago);
      let word = 0;
      while (word < WORDS && matches[word] === 0) word++;
      if (word === WORDS) break;
      distance = 32 * (word + 1) - Math.clz32(matches[word]! & -matches[word]!);
    }
    return distance;
  }
}

/** Makes every round one older, and adds a move. */
function record(bits: Int32Array, move: number): void {
  for (let start = 0; start < bits.length; start += STRIDE) {
    let carry = Number(start === move * STRIDE);
    for (let at = start; at < start + STRIDE; at++) {
      const word = bits[at]!;
      bits[at] = (word << 1) | carry;
      carry = word >>> 31;
    }
  }
}

/** Keeps the distances at which the move of so many rounds ago was also played. */
function narrow(matches: Int32Array, bits: Int32Array, move: number, ago: number): void {
  for (let word = 0, at = move * STRIDE; word < WORDS; word++, at++) {
    matches[word]! &= (bits[at]! >>> ago) | (bits[at + 1]! << (32 - ago));
  }
}
