import { type Field, describe } from "@games/internal";
import { play } from "../game.js";
import { compile } from "../rules/compile.js";
import { ZuulError } from "../schema/errors.js";
import type { World } from "../schema/world.js";
import type { Game } from "../turn/game.js";
import { type Script, luckIn, scriptOf } from "./lines.js";
import { type SearchOptions, budgetOf, optionsField } from "./options.js";
import { solveBeginnings } from "./proofs/beginnings.js";
import { isInTime } from "./proofs/wins.js";
import { resumedAt } from "./solve.js";

/** What to do next, or why there is no advice. */
export type Hint = NextStep | NoStep;

/** The first step of a win. */
export interface NextStep {
  /** The game can still be won. */
  readonly winnable: "yes";
  /** The line to type. */
  readonly command: string;
  /** All the lines of that win, from this one on. */
  readonly walkthrough: readonly string[];
  /** In a world with chance, the draws that the walkthrough needs, from this game on. */
  readonly luck?: readonly number[];
  /** With `luck`, how many of those draws each line takes. */
  readonly draws?: readonly number[];
}

/** The lack of a next step. */
export interface NoStep {
  /** `"no"` if the game is over or proved lost, `"unknown"` if the budget ran out. */
  readonly winnable: "no" | "unknown";
  /** There is none. */
  readonly command?: undefined;
}

/** What was advised before, and how hard to search. */
export interface HintOptions extends SearchOptions {
  /**
   * The last hint given in this game. While the rest of its walkthrough still wins, that is the
   * advice, at once. Without it, two searches in a large world may set off in different directions.
   */
  readonly previous?: Hint;
}

/** A draw that no chance comes true for. */
const NO_LUCK = 1 - Number.EPSILON / 2;

/** The script, with the draws that it took, if it wins from this game. */
function replay(world: World, from: Game, { lines, draws }: Script): Script | undefined {
  const taken: number[][] = [];
  let game = from;
  for (const [at, line] of lines.entries()) {
    const [{ moves }, own] = [game, [] as number[]];
    game = play(world, game, line, () => own[own.push(draws?.[at]?.[own.length] ?? NO_LUCK) - 1]!);
    if (game.moves !== moves + 1) return undefined;
    taken.push(own);
  }
  return game.outcome === "won" ? { lines, draws: draws && taken } : undefined;
}

/** The shortest end of an earlier hint's walkthrough that wins from this game. */
function resume(world: World, game: Game, previous: Field | undefined): Script | undefined {
  const list = (key: string): Field[] | undefined => previous?.get(key).optional()?.items();
  const lines = list("walkthrough")?.map((line) => line.string()) ?? [];
  const luck = list("luck")?.map((draw) => draw.number()) ?? [];
  const draws = list("draws")?.map((count) => luck.splice(0, count.number()));
  for (let first = lines.length - 1; first >= 0; first--) {
    const won = replay(world, game, { lines: lines.slice(first), draws: draws?.slice(first) });
    if (won) return won;
  }
  return undefined;
}

function hintOf(script: Script): Hint {
  const { lines, draws } = script;
  if (lines.length === 0) return { winnable: "no" };
  const counts = draws && { draws: draws.slice(-lines.length).map(({ length }) => length) };
  return { winnable: "yes", command: lines[0]!, walkthrough: lines, ...luckIn(script), ...counts };
}

/**
 * The next step towards a win from any game, or the news that it can no longer be won in the moves
 * that are left.
 *
 * @param world - The world that the game is played in.
 * @param game - The game so far.
 * @param options - The last hint, to keep to its way, and the budget.
 * @returns The line to type with the rest of its win, or why there is none.
 * @throws A `ZuulError`: `bad-world` for a world with problems, and `bad-argument` for a game
 *   of another world or a bad option.
 * @example
 * ```ts
 * import { newGame, play } from "@games/zuul";
 * import { hint } from "@games/zuul/solve";
 * import { cloakOfDarkness as world } from "@games/zuul/worlds";
 *
 * const previous = hint(world, newGame(world));
 * previous.command; // => "west"
 * hint(world, play(world, newGame(world), "west"), { previous }).winnable; // => "yes"
 * hint(world, play(world, newGame(world), "south. south")); // => { winnable: "no" }
 * ```
 */
export function hint(world: World, game: Game, options: HintOptions = {}): Hint {
  if (game === undefined) {
    throw new ZuulError("bad-argument", `Expected a game, found ${describe(game)}`);
  }
  const budget = budgetOf(options, "previous");
  const kept = resume(world, game, optionsField(options).get("previous").optional());
  if (kept) return hintOf(kept);
  const model = resumedAt(compile(world), game);
  const games = solveBeginnings(model, budget);
  const isWinnable = isInTime(games, model);
  if (!games.win || !isWinnable) return { winnable: isWinnable === false ? "no" : "unknown" };
  return hintOf(scriptOf(model, games.opening, games.win));
}
