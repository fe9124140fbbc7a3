import { payoffsOf } from "../payoffs.js";
import { type ClassicMove, type Rules, classic } from "../rules.js";
import { boardOf } from "./board.js";

/**
 * The chance of each move in a Nash equilibrium of the rules, `classic` by default. Nobody beats
 * that strategy on average. Where there are several, this is one of them: the uniform one if it is.
 *
 * @example
 * ```ts
 * import { lizardSpock } from "@games/rps";
 * import { equilibrium } from "@games/rps/bots";
 *
 * equilibrium(lizardSpock).spock; // => 0.2
 * ```
 */
export function equilibrium<Move extends string = ClassicMove>(
  rules: Rules<Move> = classic as Rules as Rules<Move>,
): Record<Move, number> {
  const payoffs = payoffsOf(rules);
  const chances = boardOf(payoffs).equilibrium;
  const entries = payoffs.rules.moves.map((move, index) => [move, chances[index]!]);
  return Object.fromEntries(entries) as Record<Move, number>;
}
