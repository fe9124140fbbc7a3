// The exact distribution of a final score. Play is followed forward a round at a time: each state
// that optimal play reaches carries the chance of every total so far, and hands that on to the
// states after it.
import { argument } from "../argument.js";
import type { Roll } from "../roll.js";
import { Arrivals } from "./arrivals.js";
import { Batch } from "./batch.js";
import type { Planner } from "./planner.js";
import type { OnProgress } from "./progress.js";
import { type Spread, certain } from "./spread.js";
import type { State } from "./states.js";
import { stripsOf } from "./strip.js";
import type { Table } from "./table.js";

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
 * @param distribution - From a coach's `distribution`, so of play for the mean. For the best chance
 *   of a score, give `advise` a `target`.
 * @param total - Any number.
 * @returns A chance from 0 to 1.
 * @throws `YahtzeeError` with the code `bad-argument`.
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

const STRIPS_BETWEEN_REPORTS = 16;
/** Added to every worth, so that round ones do not lie on a step of the batch's marks. */
const IRRATIONAL = Math.SQRT1_2;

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

const batches = new WeakMap<Table, Batch>();

export function distributionFrom(
  planner: Planner,
  start: State,
  total: number,
  roll: Roll | undefined,
  onProgress?: OnProgress,
): Distribution {
  const { table } = planner;
  const { states } = table;
  const most = onProgress ? states.countFrom(start) : 0;
  if (states.isFull(states.groupOf(start))) {
    onProgress?.(most, most);
    return summarise(certain(total));
  }

  const batch = batches.get(table) ?? batches.set(table, new Batch(states.entries)).get(table)!;
  const arrivals = new Arrivals(states, start);
  const firstTurn = [{ member: arrivals.groups[0]!, first: 0, end: 1, turn: 0 }];
  planner.plan(start).follow((entry, rollsLeft, chance) => {
    arrivals.add(firstTurn, entry, rollsLeft, Float64Array.of(chance), 0);
  }, roll);
  arrivals.advance();

  const worths = { values: table.steps, scale: table.step, offset: IRRATIONAL };
  let [strips, done] = [0, 0];
  for (let left = states.turnsLeft(states.groupOf(start)) - 1; left > 0; left--) {
    for (const strip of stripsOf(states, worths, arrivals.groups)) {
      if (strips++ % STRIPS_BETWEEN_REPORTS === 0) onProgress?.(Math.min(done, most - 1), most);
      batch.follow(strip, (entry, rollsLeft, cells, cell) => {
        arrivals.add(strip.parts, entry, rollsLeft, cells, cell);
      });
      done += strip.count;
    }
    arrivals.advance();
  }
  onProgress?.(most, most);
  return summarise(arrivals.spread(total));
}
