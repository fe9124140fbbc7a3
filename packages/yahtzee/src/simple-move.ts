import { type Box, upperBoxOf } from "./boxes.js";
import { DICE_COUNT, type Dice, FACES, countOf, longestRun } from "./dice.js";
import { type Game, checkUnfinished } from "./game.js";
import type { Move } from "./move.js";
import { type Rules, scoresFor } from "./rules.js";
import { openBoxes, possiblePoints } from "./scorecard.js";

/** Hands that another roll cannot improve. */
const MADE_HANDS: readonly Box[] = ["yahtzee", "yatzy", "largeStraight", "fullHouse"];

/** The share of a box's highest score that is worth waiting for, where that is not a half. */
const PATIENCE: Readonly<Partial<Record<Box, number>>> = {
  fourOfAKind: 0.35,
  yahtzee: 0.25,
  yatzy: 0.25,
  chance: 0.8,
};

function highest<Item>(items: readonly Item[], rate: (item: Item) => number): Item {
  return items.reduce((best, item) => (rate(item) > rate(best) ? item : best));
}

function par(rules: Rules, box: Box): number {
  return possiblePoints(rules, box).at(-1)! * (PATIENCE[box] ?? 0.5);
}

function diceToKeep(open: readonly Box[], dice: Dice): Dice {
  const run = longestRun(dice);
  const face = highest(
    FACES.filter((face) => dice.includes(face)),
    (face) => countOf(dice, face) + (open.includes(upperBoxOf(face)) ? 1.5 : 0) + face / 10,
  );
  const needsStraight = open.includes("smallStraight") || open.includes("largeStraight");
  const isRunBetter = run.length >= 4 || (run.length === 3 && !open.includes(upperBoxOf(face)));
  return needsStraight && isRunBetter ? run : dice.filter((die) => die === face);
}

/**
 * The easy player's move. It takes a made hand, draws to a straight, and otherwise collects its
 * commonest face; then it fills the box that most beats its usual score. It needs no table.
 *
 * @throws {@link YahtzeeError} `game-over`.
 *
 * @example
 * ```ts
 * import { newGame, play, simpleMove } from "@games/yahtzee";
 *
 * let game = newGame({ players: ["Ann"] });
 * while (!game.over) game = play(game, simpleMove(game), Math.random);
 * game.winners; // => [0]
 * ```
 */
export function simpleMove(game: Game): Move {
  const rules = checkUnfinished(game);
  const { dice, rollsLeft } = game;
  if (dice.length === 0) return { keep: [] };

  const open = openBoxes(rules, game.players[game.current]!.card);
  const [box, points] = highest(
    scoresFor(rules, open, dice),
    ([box, points]) => points - par(rules, box),
  );
  const keep = diceToKeep(open, dice);
  const isMade = MADE_HANDS.includes(box) && points > 0;
  return rollsLeft === 0 || isMade || keep.length === DICE_COUNT ? { score: box } : { keep };
}
