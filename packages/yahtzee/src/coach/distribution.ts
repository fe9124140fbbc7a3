// The exact distribution of a final score. Play is followed forward a round at a time: each state
// that optimal play reaches carries the chance of every total so far, and hands that on to the
// states after it. Only two rounds are held at once, which is what lets a whole game fit in memory.
import { argument } from "../argument.js";
import type { Roll } from "../roll.js";
import type { OnProgress } from "./progress.js";
import { type Spread, addScaled, certain } from "./spread.js";
import type { State } from "./states.js";
import type { Turn } from "./turn.js";

/** One final score. */
export interface Outcome {
  /** The card's total, bonuses included. */
  readonly total: number;
  /** The chance of exactly that total. */
  readonly probability: number;
  /** The chance of that total or more. */
  readonly atLeast: number;
}

/** How a card's final score falls under optimal play. */
export interface Distribution {
  /** The expected final score. */
  readonly mean: number;
  /** The standard deviation. */
  readonly sd: number;
  /** The lowest score that can come about. */
  readonly min: number;
  /** The highest score that can come about. */
  readonly max: number;
  /** Every score that can come about, lowest first. */
  readonly outcomes: readonly Outcome[];
}

/**
 * The chance of a final score of at least `total`.
 *
 * @example
 * ```ts
 * import { chanceOfAtLeast, createCoach } from "@games/yahtzee/coach";
 *
 * const card = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, yahtzee: 50 };
 * chanceOfAtLeast(createCoach().distribution(card), 300); // => 0.2…
 * ```
 */
export function chanceOfAtLeast(distribution: Distribution, total: number): number {
  const least = argument("total", total).number();
  const outcomes = argument("distribution", distribution).get("outcomes").items();
  const first = outcomes.find((outcome) => outcome.get("total").number() >= least);
  return first?.get("atLeast").number(0, 1) ?? 0;
}

/** Room to spare when an arrival's chances grow, so that they seldom have to. */
const SLACK = 32;
const STATES_BETWEEN_REPORTS = 1024;

/** The chance of being in one state with each total. */
class Arrival {
  private base = 0;
  private lowest = Infinity;
  private end = -Infinity;
  private chances = new Float64Array(0);

  constructor(readonly state: State) {}

  get spread(): Spread {
    return {
      lowest: this.lowest,
      chances: this.chances.subarray(this.lowest - this.base, this.end - this.base),
    };
  }

  add(source: Spread, gain: number, chance: number): void {
    const from = source.lowest + gain;
    this.lowest = Math.min(this.lowest, from);
    this.end = Math.max(this.end, from + source.chances.length);
    if (this.lowest < this.base || this.end > this.base + this.chances.length) {
      const [old, oldBase] = [this.chances, this.base];
      this.base = old.length > 0 ? Math.min(oldBase, this.lowest - SLACK) : this.lowest - SLACK;
      this.chances = new Float64Array(
        Math.max(this.end + SLACK, old.length && oldBase + old.length) - this.base,
      );
      if (old.length > 0) this.chances.set(old, oldBase - this.base);
    }
    addScaled(this.chances, from - this.base, source.chances, chance);
  }
}

function summarise({ lowest, chances }: Spread): Distribution {
  const possible = [...chances.keys()].filter((at) => chances[at]! > 0);
  // Summed from the top, so that the chance of a rare score keeps its precision.
  let above = 0;
  const outcomes = possible
    .toReversed()
    .map((at) => {
      above += chances[at]!;
      return {
        total: lowest + at,
        probability: Math.min(1, chances[at]!),
        atLeast: at === possible[0] ? 1 : Math.min(1, above),
      };
    })
    .reverse();
  const average = (of: (total: number) => number): number =>
    outcomes.reduce((sum, { total, probability }) => sum + of(total) * probability, 0);
  const mean = average((total) => total);
  const sd = Math.sqrt(average((total) => (total - mean) ** 2));
  return { mean, sd, min: outcomes[0]!.total, max: outcomes.at(-1)!.total, outcomes };
}

export function distributionFrom(
  turn: Turn,
  start: State,
  total: number,
  roll: Roll,
  onProgress?: OnProgress,
): Distribution {
  const { states } = turn.table;
  const most = states.countFrom(start);
  const final = new Arrival(start);
  const first = states.isFull(start) ? final : new Arrival(start);
  first.add(certain(total), 0, 1);

  let done = 0;
  for (let round = first === final ? [] : [first]; round.length > 0;) {
    const nextRound = new Map<number, Arrival>();
    const arrivalAt = (state: State): Arrival => {
      if (states.isFull(state)) return final;
      const index = states.indexOf(state);
      return nextRound.get(index) ?? nextRound.set(index, new Arrival(state)).get(index)!;
    };
    for (let arrival = round.pop(); arrival; arrival = round.pop()) {
      if (done++ % STATES_BETWEEN_REPORTS === 0) onProgress?.(done - 1, most);
      const { spread } = arrival;
      const endings = turn.plan(arrival.state).endings(arrival === first ? roll : undefined);
      for (const { gain, next, chance } of endings) arrivalAt(next).add(spread, gain, chance);
    }
    round = [...nextRound.values()];
  }
  onProgress?.(most, most);
  return summarise(final.spread);
}
