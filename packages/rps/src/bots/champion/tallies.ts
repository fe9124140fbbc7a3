// For each context, and each situation in it, a record of what each side played next: a count of
// every move, a second count that fades fast, and the latest move. The record of our own moves is
// what an opponent who studies us sees.
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";
import { type Clues } from "./clues.js";
import { RESIDUE } from "./forecast.js";
import { CONTEXTS, moveAt, offset, originOf, situationCount, situationOf } from "./contexts.js";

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
  static readonly SPREADS = CONTEXTS.length * SIDES;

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
    let earlier = 0;
    for (let index = 0; index < CONTEXTS.length; index++) {
      const context = CONTEXTS[index]!;
      const capacity = this.capacities[index]!;
      const origin = originOf(context, history, size);
      const situation = situationOf(context, history, origin, size);
      const slot = earlier + (situation < capacity ? situation : situation % capacity);
      this.starts[index] = slot * SIDES * recordLength;
      this.origins[index] = origin;
      earlier += capacity;
      for (let side = 0; side < SIDES; side++) {
        const start = (slot * SIDES + side) * recordLength;
        const spread = index * SIDES + side;
        this.spreadOut(start, origin, clues, spread);
        guesses[3 * spread] = moveAt(leaderOf(records, start, size), origin, size);
        guesses[3 * spread + 1] = moveAt(leaderOf(records, start + size, size), origin, size);
        guesses[3 * spread + 2] = moveAt((records[start + 2 * size]! | 0) - 1, origin, size);
      }
    }
  }

  /** Adds a round to the records that were last reported. */
  learn(ours: number, theirs: number): void {
    for (let index = 0; index < CONTEXTS.length; index++) {
      const start = this.starts[index]!;
      const origin = this.origins[index]!;
      this.count(start, offset(theirs, origin, this.size));
      this.count(start + this.recordLength, offset(ours, origin, this.size));
    }
  }

  private spreadOut(start: number, origin: number, clues: Clues, spread: number): void {
    const { size, records } = this;
    const { shares, spreadCount } = clues;
    let total = DOUBT;
    for (let step = 0; step < size; step++) total += records[start + step]!;
    const scale = 1 / total;
    for (let step = 0; step < size; step++) {
      shares[moveAt(step, origin, size) * spreadCount + spread] = records[start + step]! * scale;
    }
  }

  private count(start: number, step: number): void {
    const { size, records } = this;
    if (++records[start + step]! >= FULL_COUNT) {
      for (let at = start; at < start + size; at++) records[at] = Math.floor(records[at]! / 2);
    }
    for (let at = start + size; at < start + 2 * size; at++) {
      records[at] = records[at]! * FADE + RESIDUE;
    }
    records[start + size + step]!++;
    records[start + 2 * size] = step + 1;
  }
}

/** The place of the one greatest count, or -1. Who leads is a coin toss, so this has no branch. */
function leaderOf(records: Float64Array, start: number, size: number): number {
  let leader = 0;
  let isTied = 0;
  for (let step = 1; step < size; step++) {
    const lead = records[start + step]! - records[start + leader]!;
    leader += (step - leader) & -Number(lead > 0);
    isTied = (isTied & Number(lead < 0)) | Number(lead === 0);
  }
  return leader | -isTied;
}
