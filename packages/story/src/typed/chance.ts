import { describe } from "@games/internal";
import { StoryError } from "../errors.js";
import { argument } from "../runtime.js";
import type { WeightedTurn } from "./script.js";

/** The outcome that the caller names. It must be one that could have happened. */
export function namedOutcome(turns: readonly WeightedTurn[], index: number): WeightedTurn {
  const field = argument("answer.outcomes[0]", index);
  const turn = turns[field.integer(0, turns.length - 1)]!;
  return turn.weight > 0 ? turn : field.fail(`outcome ${index} has no chance of happening`);
}

/** One draw picks the outcome: they share [0, 1) in their order, each by its weight. */
export function drawnOutcome(turns: readonly WeightedTurn[], random: unknown): WeightedTurn {
  if (random === undefined) {
    const message = "This choice is left to chance: pass `random`, such as Math.random, to play.";
    throw new StoryError("needs-random", message);
  }
  const field = argument("random", random);
  if (typeof random !== "function") field.fail(`expected a function, found ${describe(random)}`);
  const draw = (random as () => unknown)();
  if (typeof draw !== "number" || !(draw >= 0 && draw < 1)) {
    return field.fail(`expected a draw in [0, 1), found ${describe(draw)}`);
  }

  const possible = turns.filter(({ weight }) => weight > 0);
  const mark = draw * possible.reduce((total, { weight }) => total + weight, 0);
  let passed = 0;
  return possible.find(({ weight }) => mark < (passed += weight)) ?? possible.at(-1)!;
}
