import { type Field, listWords } from "@games/internal";
import { type Box, boxLabels } from "./boxes.js";
import { DICE_COUNT, type Dice, countOf, readFaces } from "./dice.js";
import { YahtzeeError } from "./errors.js";
import type { Roll } from "./roll.js";
import { type Rules, scoresFor } from "./rules.js";
import { type Card, openBoxes } from "./scorecard.js";

/** Keeps some dice and rolls the others. A turn's first roll keeps none. */
export interface KeepMove {
  /** The faces to keep, in any order. */
  readonly keep: Dice;
  /** At a real table, the faces of the dice that were thrown. Without it, they are drawn. */
  readonly rolled?: Dice;
}

/** Fills a box, which ends the turn. */
export interface ScoreMove {
  /** The box to fill. */
  readonly score: Box;
}

/** What a player can do. Tell the two apart with `"keep" in move`. */
export type Move = KeepMove | ScoreMove;

/** Checks a move's shape, and copies it. */
export function readMove(rules: Rules, field: Field): Move {
  field.only(["keep", "rolled", "score"]);
  const [keep, rolled, score] = ["keep", "rolled", "score"].map((key) => field.get(key).optional());
  if (score && !keep && !rolled) return { score: score.oneOf(rules.boxes) };
  if (!keep || score) return field.fail("expected either { keep: faces } or { score: box }");
  return { keep: readFaces(keep), ...(rolled && { rolled: readFaces(rolled) }) };
}

function forbid(message: string): never {
  throw new YahtzeeError("illegal-move", message);
}

/** Throws unless these dice may be kept, and the others rolled. */
export function checkKeep({ dice, rollsLeft }: Roll, { keep, rolled }: KeepMove): void {
  if (rollsLeft === 0) forbid("No rolls are left: choose a box to score.");
  if (dice.length === 0 && keep.length > 0)
    forbid("There is nothing to keep before the first roll.");
  if (keep.some((face) => countOf(keep, face) > countOf(dice, face))) {
    forbid(`Cannot keep ${keep.join(" ")}: the dice show ${dice.join(" ")}.`);
  }
  const thrown = DICE_COUNT - keep.length;
  if (rolled && rolled.length !== thrown) {
    forbid(`Keeping ${keep.length} of the dice leaves ${thrown} to roll, not ${rolled.length}.`);
  }
}

/** The points for filling a box with the dice. Throws if the rules forbid it. */
export function checkScore(rules: Rules, card: Card, dice: Dice, box: Box): number {
  if (dice.length === 0) forbid("Roll the dice before you score.");
  if (card[box] !== undefined) forbid(`${boxLabels[box]} is already filled, with ${card[box]}.`);
  const scores = new Map(scoresFor(rules, openBoxes(rules, card), dice));
  const allowed = (): string =>
    listWords(
      [...scores.keys()].map((open) => boxLabels[open]),
      "or",
    );
  return scores.get(box) ?? forbid(`Five of a kind is a joker now, and must go in ${allowed()}.`);
}
