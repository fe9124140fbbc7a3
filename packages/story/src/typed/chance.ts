import { type Field, checkedRandom } from "@games/internal";
import { StoryError } from "../errors.js";
import type { WeightedTurn } from "./script.js";

/** The outcome that the caller names. It must be one that could have happened. */
export function namedOutcome(turns: readonly WeightedTurn[], field: Field): WeightedTurn {
  const index = field.integer(0, turns.length - 1);
  const turn = turns[index]!;
  return turn.weight > 0 ? turn : field.fail(`outcome ${index} has no chance of happening`);
}

/** One draw picks the outcome: they share [0, 1) in their order, each by its weight. */
export function drawnOutcome(turns: readonly WeightedTurn[], random: unknown): WeightedTurn {
  const draw = checkedRandom(random, StoryError)();
  const possible = turns.filter(({ weight }) => weight > 0);
  const mark = draw * possible.reduce((total, { weight }) => total + weight, 0);
  let passed = 0;
  return possible.find(({ weight }) => mark < (passed += weight)) ?? possible.at(-1)!;
}
