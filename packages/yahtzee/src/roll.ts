import type { Field } from "@games/internal";
import { type Dice, ROLLS_PER_TURN, readDice } from "./dice.js";

/** How far a turn has come. */
export interface Roll {
  /** The five dice, or none before the turn's first roll. */
  readonly dice: Dice;
  /** 3 before the first roll, then 2, 1 and 0. */
  readonly rollsLeft: number;
}

export const NOT_ROLLED: Roll = { dice: [], rollsLeft: ROLLS_PER_TURN };

/** Checks that an object's `dice` and `rollsLeft` can occur together. */
export function readRoll(field: Field): Roll {
  const dice = readDice(field.get("dice"));
  const rolls = field.get("rollsLeft");
  const rollsLeft = rolls.integer(0, ROLLS_PER_TURN);
  if (dice.length > 0 && rollsLeft === ROLLS_PER_TURN) {
    rolls.fail("dice are showing, so one of the three rolls is used and at most 2 are left");
  }
  if (dice.length === 0 && rollsLeft < ROLLS_PER_TURN) {
    rolls.fail(`no dice are showing, so all 3 rolls are left, found ${rollsLeft}`);
  }
  return { dice, rollsLeft };
}
