import type { Box } from "../boxes.js";
import type { Dice } from "../dice.js";
import type { Move } from "../move.js";
import type { Roll } from "../roll.js";
import type { Card } from "../scorecard.js";
import { CERTAIN, type PlanForChance, type Planner } from "./planner.js";
import type { State } from "./states.js";
import { MOST_PLACES } from "./table.js";
import type { Aim } from "./target.js";

/** One player's card, how far their turn has come, and what they play for. */
export interface Position<Name extends string = Box> {
  /** It needs an open box. */
  readonly card: Card<Name>;
  /** All the dice, in any order, or none before the turn's first roll. */
  readonly dice: Dice;
  /** As a rule, 3 before the first roll, then 2, 1 and 0. Saved rolls count too. */
  readonly rollsLeft: number;
  /** A final total to reach. Without it, the advice is for the highest mean. */
  readonly target?: number;
  /**
   * With a target, the most pairs of a later card and the points that it needs to examine:
   * 4,000,000 unless given. With more ahead than that, the chances are estimates.
   */
  readonly maxStates?: number;
}

/** A move, and what it is worth. */
export interface Advice<Name extends string = Box> {
  /** Kept faces are in rising order. */
  readonly move: Move<Name>;
  /** The points still to come, bonuses included, after this move and then play for the mean. */
  readonly expected: number;
  /** With a target, the chance of reaching it after this move and then the best play for it. */
  readonly chance?: number;
  /** With a target, whether `chance` is exact, and not an estimate. */
  readonly isExact?: boolean;
}

/** Rounds to the finest table's step. Equal worths then compare equal, and sums are exact. */
export function onGrid(points: number): number {
  const steps = 1 << MOST_PLACES;
  return Math.round(points * steps) / steps;
}

/** Every move from a roll, best first. Of moves that tie, the first is the one the plan follows. */
export function rankByPoints(planner: Planner, state: State, roll: Roll): Advice<string>[] {
  const turn = planner.plan(state);
  return turn
    .moves(roll)
    .map((move) => ({ move, expected: onGrid(turn.worthOf(move, roll)) }))
    .sort((first, second) => second.expected - first.expected);
}

/** The turn that is likeliest to meet an aim. */
export function planForScore(
  planner: Planner,
  { state, need, chance, isExact }: Aim,
): PlanForChance {
  return {
    turn: planner.plan(state, (gain, next) => CERTAIN * chance(next, need - gain)),
    isExact,
  };
}

/** Every move from a roll, by its chance of meeting an aim, and then by its mean. */
export function rankByChance(planner: Planner, roll: Roll, aim: Aim): Advice<string>[] {
  const ranked = rankByPoints(planner, aim.state, roll);
  const { turn, isExact } = planForScore(planner, aim);
  return ranked
    .map((advice) => {
      // Rounded, so that equal chances compare equal.
      const chance = Number((turn.worthOf(advice.move, roll) / CERTAIN).toPrecision(13));
      return { ...advice, chance, isExact };
    })
    .sort((first, second) => second.chance - first.chance);
}
