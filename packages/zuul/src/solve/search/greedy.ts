// Finds some way to a goal, quickly. Three queues take turns: moves that the relaxed plan asks for,
// states that show something not yet seen at their estimate, and all states. Nothing is ever thrown
// away unless it is certain to fail, so running dry proves that there is no way.
import { NONE } from "../../model/model.js";
import { OUTCOME, PLAYING, type State } from "../../model/state.js";
import { type Budget, priceOfState } from "../budget.js";
import type { Estimator } from "../relaxation/estimate.js";
import { type Finding, type Goal, advance } from "./goal.js";
import { Novelty } from "./novelty.js";
import { changedSlots } from "./paths.js";
import { Queue } from "./queue.js";
import { Tree } from "./tree.js";

/** After progress, the planned moves have this many turns to themselves. */
const PLANNED_TURNS = 200;

export function findWay(estimator: Estimator, start: State, goal: Goal, budget: Budget): Finding {
  const { model } = estimator.relaxation;
  const price = priceOfState(model);
  const tree = new Tree(start);
  const [planned, novel, all] = [new Queue(), new Queue(), new Queue()];
  const turns = [planned, novel, planned, all];
  const novelty = new Novelty();
  const isExpanded: boolean[] = [false];
  let [best, boost] = [Infinity, 0];
  all.push(0, 0);

  for (let turn = 0; all.lowestRank < Infinity; turn++) {
    const isBoosted = boost > 0 && planned.lowestRank < Infinity;
    const id = (isBoosted ? planned : turns[turn % turns.length]!).pop();
    if (id === NONE || isExpanded[id]) continue;
    isExpanded[id] = true;
    boost--;
    if (!budget.spend(estimator.price)) return "unknown";
    const state = tree.states.get(id);
    const estimate = estimator.estimate(state, goal.node) + (goal.distance?.(state) ?? 0);
    if (estimate === Infinity) continue;
    if (estimate < best) [best, boost] = [estimate, PLANNED_TURNS];

    for (const action of goal.actions(state)) {
      if (!budget.spend(price)) return "unknown";
      const next = advance(model, goal, state, action);
      if (goal.isMet(next)) return [...tree.pathTo(id), action];
      const child = next[OUTCOME] === PLAYING ? tree.add(next, id, action) : NONE;
      if (child === NONE) continue;
      isExpanded.push(false);
      const changed = changedSlots(state, next);
      if (changed.some((slot) => estimator.wants(slot, next[slot]!))) planned.push(child, estimate);
      const rank = novelty.of(estimate, next, changed);
      if (rank < 2) novel.push(child, 2 * estimate + rank);
      all.push(child, estimate);
    }
  }
  return "none";
}
