// For each context, and each situation in it, a record of what each side played next: a count of
// every move, a second count that fades fast, and the latest move. The record of our own moves is
// what an opponent who studies us sees.
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";
import { type Clues } from "./clues.js";
import { CONTEXTS, offset, originOf, situationCount, situationOf } from "./contexts.js";

const SIDES = 2;
/** What is left of the fading counts after one more visit. */
const FADE = 0.85;
/** The lasting counts are halved when one reaches this, so that they too can change. */
const FULL_COUNT = 1000;
/** Added to a total, so that few observations make a weak spread. */
const DOUBT = 0.3;

/** Situations share records beyond this many. Primes, so that every move of a situation counts. */
const mostSituations = (size: number): number => (size <= 7 ? 997 : 211);

export class Tallies {
  static readonly GUESSES = CONTEXTS.length * SIDES * 3;
  static readonly SPREADS = CONTEXTS.length * SIDES * 2;

  private readonly size: number;
  private readonly history: History;
  private readonly recordLength: number;
  private readonly records: Float64Array;
  private readonly capacities: readonly number[];
  /** For each context: where the present situation's records start, and its origin. */
  private readonly starts = new Int32Array(CONTEXTS.length);
  private readonly origins = new Int32Array(CONTEXTS.length);

  constructor({ board: { size }, history, memory }: Setting) {
    this.size = size;
    this.history = history;
    this.recordLength = 2 * size + 1;
    this.capacities = CONTEXTS.map((context) =>
      Math.min(situationCount(context, size), mostSituations(size)),
    );
    const situations = this.capacities.reduce((sum, capacity) => sum + capacity);
    this.records = memory.allocate(situations * SIDES * this.recordLength);
  }

  /** Writes the first `GUESSES` guesses, and all the spreads. */
  report(clues: Clues): void {
    const { size, history, records, recordLength } = this;
    const { guesses } = clues;
    let [earlier, guess, spread] = [0, 0, 0];
    for (let index = 0; index < CONTEXTS.length; index++) {
      const [context, capacity] = [CONTEXTS[index]!, this.capacities[index]!];
      const origin = originOf(context, history, size);
      const situation = situationOf(context, history, origin, size) % capacity;
      let start = (earlier + situation) * SIDES * recordLength;
      this.starts[index] = start;
      this.origins[index] = origin;
      earlier += capacity;
      for (let side = 0; side < SIDES; side++, start += recordLength) {
        guesses[guess++] = this.spreadOut(start, origin, clues, spread++);
        guesses[guess++] = this.spreadOut(start + size, origin, clues, spread++);
        const latest = records[start + 2 * size]! | 0;
        guesses[guess++] = latest > 0 ? (latest - 1 + origin) % size : size;
      }
    }
  }

  /** Adds a round to the records that were last reported. */
  learn(ours: number, theirs: number): void {
    for (let index = 0; index < CONTEXTS.length; index++) {
      const [start, origin] = [this.starts[index]!, this.origins[index]!];
      this.count(start, offset(theirs, origin, this.size));
      this.count(start + this.recordLength, offset(ours, origin, this.size));
    }
  }

  /** Writes some counts as a spread, and gives the move that leads them alone, if one does. */
  private spreadOut(start: number, origin: number, clues: Clues, spread: number): number {
    const { size, records } = this;
    const { shares, spreadCount } = clues;
    let total = DOUBT;
    for (let step = 0; step < size; step++) total += records[start + step]!;
    const scale = 1 / total;
    let leader = size;
    let most = 0;
    for (let step = 0, move = origin; step < size; step++, move = move + 1 < size ? move + 1 : 0) {
      const count = records[start + step]!;
      shares[move * spreadCount + spread] = count * scale;
      if (count >= most) leader = count > most ? move : size;
      most = Math.max(most, count);
    }
    return leader;
  }

  private count(start: number, step: number): void {
    const { size, records } = this;
    if (++records[start + step]! >= FULL_COUNT) {
      for (let at = start; at < start + size; at++) records[at] = Math.floor(records[at]! / 2);
    }
    for (let at = start + size; at < start + 2 * size; at++) records[at]! *= FADE;
    records[start + size + step]!++;
    records[start + 2 * size] = step + 1;
  }
}
