// The hot loops of one turn, over an array with a place for each set of dice. Throwing several
// dice is throwing one die several times, and keeping some dice is dropping one at a time, so each
// loop need only look at a set's neighbours: those with one die more or one fewer.
import { FIRST_ROLL, KEEPS, WITHOUT_DIE, WITHOUT_DIE_START, WITH_DIE } from "./keeps.js";

/** Worths this close differ by rounding alone. Of such moves, scoring wins, then keeping fewer. */
const TIE = 1e-9;

/** Gives each set of under five dice the mean of the rolls that it can lead to. */
export function averageRolls(worths: Float64Array): void {
  const withDie = WITH_DIE;
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const at = 6 * keep;
    const low = worths[withDie[at]!]! + worths[withDie[at + 1]!]! + worths[withDie[at + 2]!]!;
    const high = worths[withDie[at + 3]!]! + worths[withDie[at + 4]!]! + worths[withDie[at + 5]!]!;
    worths[keep] = (low + high) * (1 / 6);
  }
}

/** Hands the chance of each set of under five dice on to the rolls that it can lead to. */
export function spreadRolls(chances: Float64Array): void {
  const withDie = WITH_DIE;
  for (let keep = 0, at = 0; at < withDie.length; keep++, at += 6) {
    if (chances[keep] === 0) continue;
    const share = chances[keep]! * (1 / 6);
    chances[withDie[at]!]! += share;
    chances[withDie[at + 1]!]! += share;
    chances[withDie[at + 2]!]! += share;
    chances[withDie[at + 3]!]! += share;
    chances[withDie[at + 4]!]! += share;
    chances[withDie[at + 5]!]! += share;
  }
}

/** The chance of each roll when all five dice are thrown. */
export const FIRST_THROW = new Float64Array(KEEPS.length).fill(1, 0, 1);
spreadRolls(FIRST_THROW);

/** Moves the chance of each roll to the set that is kept from it, which may be the roll itself. */
export function keepDice(chances: Float64Array, choices: Int32Array, kept: Float64Array): void {
  kept.fill(0);
  for (let roll = FIRST_ROLL; roll < choices.length; roll++)
    kept[choices[roll]!]! += chances[roll]!;
}

/** Raises each set of dice to the best of its subsets, and notes which that is. */
export function chooseKeeps(worths: Float64Array, choices: Int32Array): void {
  const subsets = WITHOUT_DIE;
  const starts = WITHOUT_DIE_START;
  const firstRoll = FIRST_ROLL;
  for (let keep = 0, at = 0; keep < choices.length; keep++) {
    let best = keep;
    let toBeat = worths[keep]! + (keep < firstRoll ? -TIE : TIE);
    for (const end = starts[keep + 1]!; at < end; at++) {
      const subset = subsets[at]!;
      const worth = worths[subset]!;
      if (worth > toBeat) {
        best = subset;
        toBeat = worth - TIE;
      }
    }
    worths[keep] = worths[best]!;
    choices[keep] = best === keep ? keep : choices[best]!;
  }
}
