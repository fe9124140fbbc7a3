import { type Expression, type Operation, calculate } from "./arithmetic.js";
import { Budget } from "./budget.js";
import {
  type CutDistribution,
  type Distribution,
  certainly,
  combine,
  convolve,
  eitherTail,
  highest,
  lowest,
  mass,
  negate,
} from "./distribution.js";
import { parseNotation } from "./notation.js";
import { poolOdds } from "./pool-odds.js";

/** One total that a roll can come to. */
export interface Outcome {
  /** The total. */
  readonly total: number;
  /** The chance of exactly this total. One too small for a number, under 5e-324, is 0. */
  readonly probability: number;
  /** The chance of this total or more. */
  readonly atLeast: number;
}

/** The distribution of a roll's total, as plain JSON. */
export interface Odds {
  /** What these are the odds of, in standard form. */
  readonly notation: string;
  /** The average total. */
  readonly mean: number;
  /** The standard deviation of the total. */
  readonly sd: number;
  /** The lowest total in `outcomes`. */
  readonly min: number;
  /** The highest total in `outcomes`. Exploding dice may pass it, with a chance within `tail`. */
  readonly max: number;
  /** Every total that can happen, from the lowest. */
  readonly outcomes: readonly Outcome[];
  /**
   * The chance of the rolls that were left out because their dice explode too many times: at most
   * 2e-15 for each exploding term, and 0 if there is none. No probability is out by more.
   */
  readonly tail: number;
}

function operate(
  operation: Operation,
  left: Distribution,
  right: Distribution,
  budget: Budget,
): Distribution {
  const { operator } = operation;
  const result = (first: number, second: number): number =>
    calculate(budget.text, operation, first, second);
  if (operator === "*" || operator === "/") return combine(left, right, result, budget);

  // If the extremes are exact, so is everything between them.
  for (const first of [lowest(left), highest(left)]) {
    for (const second of [lowest(right), highest(right)]) result(first, second);
  }
  return convolve(left, operator === "+" ? right : negate(right), budget);
}

function evaluate(expression: Expression, budget: Budget): CutDistribution {
  if (typeof expression === "number") return { ...certainly(expression), tail: 0 };
  if (expression.kind === "pool") {
    budget.column = expression.column;
    return poolOdds(expression, budget);
  }
  const left = evaluate(expression.left, budget);
  const right = evaluate(expression.right, budget);
  budget.column = expression.column;
  return { ...operate(expression, left, right, budget), tail: eitherTail(left.tail, right.tail) };
}

function moments(odds: Distribution): { mean: number; sd: number } {
  const whole = mass(odds);
  const average = (measure: (total: number) => number): number =>
    odds.totals.reduce((sum, total, at) => sum + measure(total) * odds.chances[at]!, 0) / whole;
  // The second pass takes back most of the first one's rounding.
  const rough = average((total) => total);
  const mean = rough + average((total) => total - rough);
  return { mean, sd: Math.sqrt(average((total) => (total - mean) ** 2)) };
}

function listOutcomes({ totals, chances }: Distribution): Outcome[] {
  const outcomes = [];
  // Summed from the top, so that the chance of a rare high total keeps its precision.
  let above = 0;
  for (let at = totals.length - 1; at >= 0; at--) {
    above += chances[at]!;
    const atLeast = at === 0 ? 1 : Math.min(1, above);
    outcomes.push({ total: totals[at]!, probability: Math.min(1, chances[at]!), atLeast });
  }
  return outcomes.reverse();
}

/**
 * The odds of every total of any notation that {@link rollDice} takes. They are computed, never
 * sampled, and are exact but for floating-point rounding and the stated `tail`.
 *
 * @throws {@link RngError} `bad-notation`, or `too-large` past a million totals or a billion steps.
 *
 * @example
 * ```ts
 * import { diceOdds } from "@games/rng/dice";
 *
 * diceOdds("4d6kh3").mean; // => 12.2445…
 * diceOdds("2d20kh1").outcomes.find(({ total }) => total === 20)?.probability; // => 0.0975…
 * ```
 */
export function diceOdds(notation: string): Odds {
  const { tidy, expression } = parseNotation("diceOdds: notation", notation);
  const odds = evaluate(expression, new Budget(notation));
  return {
    notation: tidy,
    ...moments(odds),
    min: lowest(odds),
    max: highest(odds),
    outcomes: listOutcomes(odds),
    tail: odds.tail,
  };
}
