import { listWords } from "@games/internal";
import type { Model } from "../model/model.js";
import { NONE } from "../model/numbers.js";
import { LOCATIONS, OUTCOME, PLAYING, ROOM, valueAt } from "../model/state.js";
import { compile } from "../rules/compile.js";
import type { World } from "../schema/world.js";
import { type Budget, SCHEDULE } from "./budget.js";
import { luckIn, scriptOf } from "./lines.js";
import { type SearchOptions, budgetOf } from "./options.js";
import { type Beginnings, solveBeginnings } from "./proofs/beginnings.js";
import { findUnreachable } from "./proofs/reach.js";
import { findSoftLocks } from "./proofs/soft-locks.js";
import type { Trap } from "./proofs/traps.js";
import type { Problem, Report } from "./report.js";
import { Checklist, type Target, targetsOf } from "./search/checklist.js";
import { type Opening, Simulator } from "./search/simulator.js";
import { type Verdict, solutionOf } from "./solve.js";

const MOST_NAMED = 8;

function unwinnable(model: Model, { opening, win, lowerBound }: Beginnings): Problem {
  if (lowerBound === Infinity) {
    return { kind: "unwinnable", where: model.world.start, message: "No moves win the game." };
  }
  const message = `The game cannot be won within its move limit of ${model.moveLimit}.`;
  const script = win && scriptOf(model, opening, win);
  const path = script && { path: script.lines, ...luckIn(script) };
  return { kind: "unwinnable", where: "moveLimit", message, ...path };
}

function softLock(model: Model, opening: Opening, trap: Trap): Problem {
  const script = scriptOf(model, opening, trap.path);
  const before = new Simulator(model).statesAlong(opening.state, trap.path.slice(0, -1)).at(-1)!;
  const room = model.rooms[before[ROOM]!]!;
  const last = script.lines.at(-1);
  const message =
    last === undefined
      ? "Luck can begin the game so that it cannot be won."
      : `After "${last}" in ${room.source.name}, the game goes on but cannot be won.`;
  const partAt = (slot: number): { id: string; isHidden?: boolean } =>
    slot === ROOM ? room : (model.items[slot - LOCATIONS] ?? valueAt(model, slot));
  const part = trap.lost === NONE ? undefined : partAt(trap.lost);
  const lost = part && !part.isHidden && { lost: part.id };
  const path = { path: script.lines, ...luckIn(script) };
  return { kind: "soft-lock", where: room.id, message, ...path, ...lost };
}

/** The soft-locks of the first beginning that has any. A game with no win at all is one itself. */
function softLocksOf(model: Model, games: Beginnings, budget: Budget): [Verdict, Problem[]] {
  const playing = games.each.filter(({ opening }) => opening.state[OUTCOME] === PLAYING);
  const hopeless = playing.find(({ lowerBound }) => lowerBound === Infinity);
  if (hopeless && games.lowerBound === Infinity) return ["yes", []];
  if (hopeless && games.win)
    return ["yes", [softLock(model, hopeless.opening, { path: [], lost: NONE })]];
  let isSettled = games.isComplete;
  for (const { opening, solver, win } of playing) {
    const traps = win && findSoftLocks(solver, win, budget.shareOfRest(1));
    if (traps?.length) return ["yes", traps.map((it) => softLock(model, opening, it))];
    isSettled &&= traps !== undefined;
  }
  return [isSettled ? "no" : "unknown", []];
}

/** The targets that are beyond every beginning. It ticks those off, and all that it meets. */
function unreachableOf(model: Model, games: Beginnings, list: Checklist, budget: Budget): Target[] {
  let beyond = games.isComplete ? list.left : [];
  for (const { opening, solver, win } of games.each) {
    if (opening.state[OUTCOME] !== PLAYING) continue;
    const [targets, own] = [list.left, new Checklist(list.left)];
    const path = win ?? solver.search.closestPath;
    const begun = { ...model, start: opening.state };
    const proved = findUnreachable(begun, own, path, budget.shareOfRest(1));
    for (const target of targets)
      if (!own.has(target) && !proved.includes(target)) list.tick(target);
    beyond = beyond.filter((target) => proved.includes(target));
  }
  for (const target of beyond) list.tick(target);
  return beyond;
}

function whereOf(model: Model, { kind, index }: Target): string {
  return kind === "rule"
    ? `rules[${index}]`
    : (kind === "room" ? model.rooms : model.items)[index]!.id;
}

function unreachable(model: Model, target: Target): Problem {
  const { kind, index } = target;
  const problem = { kind: "unreachable", where: whereOf(model, target) } as const;
  if (kind === "rule") {
    const { id, on } = model.world.rules![index]!;
    const name = id === undefined ? `on "${[on].flat()[0]}"` : `"${id}"`;
    return { ...problem, message: `The rule ${name} never fires.` };
  }
  const { name } = (kind === "room" ? model.rooms : model.items)[index]!.source;
  return {
    ...problem,
    message: `The ${kind} "${name}" cannot be ${kind === "room" ? "reached" : "had"}.`,
  };
}

function listUndecided(model: Model, targets: readonly Target[]): string {
  const names = targets.slice(0, MOST_NAMED).map((target) => whereOf(model, target));
  if (targets.length > MOST_NAMED) names.push(`${targets.length - MOST_NAMED} more`);
  return listWords(names, "and");
}

/**
 * Solves a world, and looks for what is wrong with it: soft-locks, rooms that cannot be reached,
 * items that cannot be had and rules that never fire. Those are sought with the move limit off.
 * Every problem is proved, and the same world and budget always give the same report.
 *
 * @param world - The adventure. If it has chance, a position counts as winnable if luck can win it.
 * @param options - The budget.
 * @returns All that `solve` gives, the problems, and the questions that are left open.
 * @throws A `ZuulError`: `bad-world` for a world with problems, and `bad-argument` for a bad option.
 * @example
 * ```ts
 * import { check } from "@games/zuul/solve";
 * import { cloakOfDarkness, lastMinute } from "@games/zuul/worlds";
 *
 * check(lastMinute).problems; // => []
 *
 * const [problem] = check(cloakOfDarkness).problems;
 * problem?.kind; // => "soft-lock"
 * problem?.path; // => ["south", "south"]
 * ```
 */
export function check(world: World, options: SearchOptions = {}): Report {
  const model = compile(world);
  const budget = budgetOf(options);
  const list = new Checklist(targetsOf(model));
  const games = solveBeginnings(model, budget, list);
  const [isLocked, softLocks] = softLocksOf(model, games, budget.shareOfRest(SCHEDULE.softLocks));
  const beyondReach = unreachableOf(model, games, list, budget);

  const solution = solutionOf(model, games, budget);
  const { winnable, walkthrough } = solution;
  const gaps = [];
  if (winnable === "unknown") gaps.push("It is not known whether the game can be won.");
  if (isLocked === "unknown") gaps.push("It is not known whether there is a soft-lock.");
  if (list.size > 0) {
    gaps.push(`It is not known whether play can get to ${listUndecided(model, list.left)}.`);
  }
  return {
    ...solution,
    complete: gaps.length === 0,
    softLock: isLocked,
    ...(walkthrough &&
      model.moveLimit < Infinity && { spareMoves: model.moveLimit - walkthrough.length }),
    problems: [
      ...(winnable === "no" ? [unwinnable(model, games)] : []),
      ...softLocks,
      ...beyondReach.map((target) => unreachable(model, target)),
    ],
    gaps,
  };
}
