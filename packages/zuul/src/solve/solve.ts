import type { Model } from "../model/model.js";
import { stateOf } from "../model/position.js";
import { LOST, OUTCOME } from "../model/state.js";
import { compile } from "../rules/compile.js";
import type { World } from "../schema/world.js";
import type { Game } from "../turn/game.js";
import type { Budget } from "./budget.js";
import { type Closest, closestOf } from "./closest.js";
import { luckIn, scriptOf } from "./lines.js";
import { type SearchOptions, budgetOf } from "./options.js";
import { type Beginnings, solveBeginnings } from "./proofs/beginnings.js";
import { isInTime } from "./proofs/wins.js";

/** An answer that has been proved, or the admission that it has not. */
export type Verdict = "yes" | "no" | "unknown";

/** Where to start, and how hard to search. */
export interface SolveOptions extends SearchOptions {
  /** The game to go on from. A new one by default. */
  readonly from?: Game;
}

/** What the solver found out about winning. */
export interface Solution {
  /** Whether the game can be won within its move limit. */
  readonly winnable: Verdict;
  /** With `"yes"`, lines to type that win. Each is one move. */
  readonly walkthrough?: readonly string[];
  /**
   * With a walkthrough in a world that has chance, the draws that make it win. `random` must hand
   * them out in order: from `newGame` on, or from the game in `from`.
   */
  readonly luck?: readonly number[];
  /** When no win was found, how far the search got. */
  readonly closest?: Closest;
  /** Whether it is proved that no walkthrough is shorter. */
  readonly shortest: boolean;
  /** Unless the answer is `"no"`, a number of moves that no win can beat. */
  readonly lowerBound?: number;
  /** How much of `maxStates` was used. */
  readonly states: number;
}

export function solutionOf(model: Model, games: Beginnings, budget: Budget): Solution {
  const { opening, win, lowerBound, each } = games;
  const isWinnable = isInTime(games, model);
  const states = Math.ceil(budget.spent);
  if (isWinnable === false) return { winnable: "no", shortest: false, states };
  if (!win || !isWinnable) {
    const stalled = !win && each.find((it) => it.lowerBound < Infinity);
    const closest = stalled && { closest: closestOf(model, stalled) };
    return { winnable: "unknown", shortest: false, lowerBound, ...closest, states };
  }
  const script = scriptOf(model, opening, win);
  return {
    winnable: "yes",
    walkthrough: script.lines,
    ...luckIn(script),
    shortest: lowerBound >= win.length,
    lowerBound,
    states,
  };
}

/** A world that begins where a game stands. One that has been quit is as good as lost. */
export function resumedAt(model: Model, game: Game): Model {
  const start = stateOf(model, game);
  if (game.over && !game.outcome) start[OUTCOME] = LOST;
  return { ...model, start, opening: [], moveLimit: Math.max(0, model.moveLimit - game.moves) };
}

/**
 * Finds out whether a world can be won, and how. `"yes"` and `"no"` are proved; when the budget runs
 * out first, the answer is `"unknown"`. A game that is already won has an empty walkthrough.
 *
 * @param world - The adventure. If it has chance, winnable means winnable with luck.
 * @param options - The game to go on from, and the budget.
 * @returns The verdict, with a walkthrough or with how far the search got.
 * @throws A `ZuulError`: `bad-world` for a world with problems, and `bad-argument` for a game
 *   of another world or a bad option.
 * @example
 * ```ts
 * import { solve } from "@games/zuul/solve";
 * import { cloakOfDarkness } from "@games/zuul/worlds";
 *
 * const { winnable, walkthrough, shortest } = solve(cloakOfDarkness);
 * winnable; // => "yes"
 * walkthrough?.length; // => 5
 * shortest; // => true
 * ```
 */
export function solve(world: World, options: SolveOptions = {}): Solution {
  const budget = budgetOf(options, "from");
  const model =
    options.from === undefined ? compile(world) : resumedAt(compile(world), options.from);
  return solutionOf(model, solveBeginnings(model, budget), budget);
}
