// Luck may begin a game in several ways. It can be won if any of them can, so each is solved in turn.
import type { Model } from "../../model/model.js";
import { type Budget, SCHEDULE, priceOfState } from "../budget.js";
import type { Checklist } from "../search/checklist.js";
import { type Opening, Simulator, isUnchanged } from "../search/simulator.js";
import { type Answer, Solver, isInTime } from "./wins.js";

/** Each takes an analysis of its own. Of a world that has more, nothing is proved but a win. */
const MOST_BEGINNINGS = 16;

export interface Beginning extends Answer {
  readonly opening: Opening;
  readonly solver: Solver;
}

/** What holds of the game as a whole. */
export interface Beginnings extends Answer {
  /** The one that `win` follows. */
  readonly opening: Opening;
  readonly each: readonly Beginning[];
  /** Whether the game can begin in no other way. */
  readonly isComplete: boolean;
}

/** Solves a world from each state that its `opening` can lead to, and ticks off what that meets. */
export function solveBeginnings(model: Model, budget: Budget, checklist?: Checklist): Beginnings {
  const [openings, isComplete] = openingsOf(new Simulator(model, checklist), budget);
  const each: Beginning[] = [];
  for (const opening of openings) {
    // Once there is a win, the other beginnings are only solved for the sake of the proofs.
    const share = each.some((it) => isInTime(it, model)) ? SCHEDULE.otherBeginnings : 1;
    const unsolved = openings.length - each.length;
    const turn = each.length === 0 ? budget : budget.shareOfRest(share / unsolved);
    const solver = new Solver({ ...model, start: opening.state }, checklist);
    each.push({ opening, solver, ...solver.solve(turn, unsolved) });
  }
  const movesOf = ({ win }: Answer): number => win?.length ?? Infinity;
  const best = each.reduce((one, other) => (movesOf(other) < movesOf(one) ? other : one));
  const lowerBound = isComplete ? Math.min(...each.map((it) => it.lowerBound)) : 0;
  return { opening: best.opening, win: best.win, lowerBound, each, isComplete };
}

function openingsOf(simulator: Simulator, budget: Budget): [Opening[], isComplete: boolean] {
  const turn = budget.share(SCHEDULE.openings);
  const distinct: Opening[] = [];
  for (const opening of simulator.openings()) {
    if (distinct.length > 0 && !turn.spend(priceOfState(simulator.model))) return [distinct, false];
    if (distinct.some(({ state }) => isUnchanged(state, opening.state))) continue;
    if (distinct.length === MOST_BEGINNINGS) return [distinct, false];
    distinct.push(opening);
  }
  return [distinct, true];
}
