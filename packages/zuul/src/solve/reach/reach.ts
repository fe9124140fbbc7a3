// Which rooms, items and rules play can get to. A target is only ticked off by real moves. It is
// only unreachable if the relaxed world or a finished atlas lacks it, or a search for it runs dry.
import type { Action, Model } from "../../model/model.js";
import { OUTCOME, PLAYING, type State } from "../../model/state.js";
import { type Budget, priceOfState } from "../budget.js";
import { movesIn } from "../moves.js";
import { statesAlong } from "../search/paths.js";
import { Checklist, type Target, targetsOf } from "./checklist.js";
import { Hunt } from "./hunt.js";

/** Shares of the whole budget: for a first try at each target, and for the atlas. */
const SHARE_TO_TRY = 0.003;
const SHARE_TO_CHART = 0.15;

export interface Reach {
  readonly unreachable: readonly Target[];
  readonly undecided: readonly Target[];
}

/** Tries every move in these states, and goes on from each move that meets a new target. */
function sweep(model: Model, list: Checklist, from: readonly State[], budget: Budget): void {
  const open = from.filter((state) => state[OUTCOME] === PLAYING);
  for (let state = open.pop(); state && list.size > 0; state = open.pop()) {
    for (const action of movesIn(model, state)) {
      if (!budget.spend(priceOfState(model))) return;
      const [next, size] = [state.slice(), list.size];
      list.perform(model, next, action);
      if (list.size < size && next[OUTCOME] === PLAYING) open.push(next);
    }
  }
}

/** Sorts out what play can get to. A win, if one is known, is a good place to start. */
export function findUnreachable(model: Model, win: readonly Action[], budget: Budget): Reach {
  const targets = targetsOf(model);
  const list = new Checklist(targets);
  const unreachable = new Set<Target>();
  const left = (): Target[] => targets.filter((it) => list.has(it) && !unreachable.has(it));
  const follow = (path: readonly Action[]): State[] => {
    const state = [...model.start];
    list.see(state);
    for (const action of path) list.perform(model, state, action);
    return statesAlong(model, [...model.start], path);
  };
  sweep(model, list, follow(win), budget);
  if (list.size === 0) return { unreachable: [], undecided: [] };

  const hunt = new Hunt(model, list, left());
  const searchForEach = (share: () => Budget): void => {
    for (const target of left()) {
      const found = list.has(target) ? hunt.search(target, share()) : "unknown";
      if (found === "none") unreachable.add(target);
      else if (found !== "unknown") sweep(model, list, follow(found).slice(-1), budget);
    }
  };
  for (const target of hunt.beyondRelaxation(left())) unreachable.add(target);
  searchForEach(() => budget.share(SHARE_TO_TRY));
  for (const target of hunt.beyondAtlas(left(), budget.share(SHARE_TO_CHART)))
    unreachable.add(target);
  let count = left().length;
  searchForEach(() => budget.shareOfRest(1 / count--));
  return { unreachable: targets.filter((target) => unreachable.has(target)), undecided: left() };
}
