import type { Move } from "../move.js";
import type { Roll } from "../roll.js";
import type { Dice } from "../dice.js";
import type { Card } from "../scorecard.js";
import { KEEPS, keepIndex, keepsOf } from "./keeps.js";
import type { State } from "./states.js";
import { MOST_PLACES } from "./table.js";
import type { Turn } from "./turn.js";

/** One player's card, and how far their turn has come. */
export interface Position {
  /** It needs an open box. */
  readonly card: Card;
  /** The five dice, in any order, or none before the turn's first roll. */
  readonly dice: Dice;
  /** 3 before the first roll, then 2, 1 and 0. */
  readonly rollsLeft: number;
}

/** A move, and what it is worth. */
export interface Advice {
  /** Kept faces are in rising order. */
  readonly move: Move;
  /** The points still to come, bonuses included, after this move and then optimal play. */
  readonly expected: number;
}

/** Rounds to the finest table's step. Equal worths then compare equal, and sums are exact. */
export function onGrid(points: number): number {
  const steps = 1 << MOST_PLACES;
  return Math.round(points * steps) / steps;
}

function isSame(first: Move, second: Move): boolean {
  if ("score" in first) return "score" in second && first.score === second.score;
  return "keep" in second && keepIndex(first.keep) === keepIndex(second.keep);
}

/** Every move from a roll, best first. Of moves that tie, the first is the one the plan follows. */
export function rankMoves(turn: Turn, state: State, roll: Roll): Advice[] {
  const { dice, rollsLeft } = roll;
  turn.plan(state);
  if (dice.length === 0) return [{ move: { keep: [] }, expected: onGrid(turn.worth(roll)) }];

  const showing = keepIndex(dice);
  const { entries, states } = turn.table;
  const moves: Advice[] = entries.forRoll(states.openBoxes(state), showing).map((entry) => ({
    move: { score: entry.box },
    expected: onGrid(turn.entryWorth(showing, entry)),
  }));
  for (const keep of rollsLeft > 0 ? keepsOf(showing) : []) {
    moves.push({
      move: { keep: [...KEEPS[keep]!] },
      expected: onGrid(turn.keepWorth(keep, rollsLeft)),
    });
  }
  const planned = turn.bestMove(roll);
  moves.unshift(
    ...moves.splice(
      moves.findIndex(({ move }) => isSame(move, planned)),
      1,
    ),
  );
  return moves.sort((first, second) => second.expected - first.expected);
}

/** What a legal move is worth, given the ranking of its position. */
export function worthOf(turn: Turn, ranked: readonly Advice[], move: Move, roll: Roll): number {
  // Keeping all five dice is not in the ranking: it only spends a roll.
  const listed = ranked.find((advice) => isSame(advice.move, move));
  return listed?.expected ?? onGrid(turn.worth({ dice: roll.dice, rollsLeft: roll.rollsLeft - 1 }));
}
