// A search wanders, and a game with a clock may not leave time for that.
import type { State } from "../../model/state.js";
import type { Budget } from "../budget.js";
import { type Judge, type Judgement, pathTo } from "./judge.js";
import { sceneOf } from "./novelty.js";
import { reorder } from "./reorder.js";
import { isUnchanged } from "./simulator.js";

/**
 * A way to the same scene that is no longer, and no less promising. An aim that it now passes by
 * still counts as met, or the next search would go back for it.
 */
export function tidy(judge: Judge, untidy: Judgement, budget: Budget): Judgement {
  const { simulator, planner, start } = judge.quest;
  const { position, lost, forGoal } = untidy;
  const scene = sceneOf(simulator.model, position.state);
  let last = untidy;
  const endsWell = (state: State): boolean => {
    if (isUnchanged(last.position.state, state)) return true;
    if (sceneOf(simulator.model, state) !== scene || !budget.spend(planner.price)) return false;
    const judged = judge.of({ ...position, state });
    if (!judged || judged.lost > lost || judged.forGoal.deeds > forGoal.deeds) return false;
    last = judged;
    return true;
  };
  const path = reorder(simulator, start, pathTo(position), endsWell, budget);
  return { ...last, position: { ...judge.after(judge.start, path), aims: position.aims } };
}
