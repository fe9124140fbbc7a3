// The plain way to find soft-locks, which only a small world can afford: list every state, then
// work back from the wins. Whatever that misses cannot be won.
import { type Action, type Model, NONE } from "../../model/model.js";
import { OUTCOME, PLAYING, type State, WON } from "../../model/state.js";
import { type Budget, priceOfState } from "../budget.js";
import { movesIn } from "../moves.js";
import type { Finding } from "../search/goal.js";
import { after } from "../search/paths.js";
import { Tree } from "../search/tree.js";

/** A shortest way to a state from which there is no win. */
export function findDeadEnd(model: Model, start: State, budget: Budget): Finding {
  const price = priceOfState(model);
  const tree = new Tree(start);
  const comesFrom: number[][] = [[]];
  const winnable = new Set<number>();
  const visit = (id: number, next: State, action: Action): void => {
    if (next[OUTCOME] === WON) winnable.add(id);
    if (next[OUTCOME] !== PLAYING) return;
    if (tree.add(next, id, action) === NONE) comesFrom[tree.states.find(next)]!.push(id);
    else comesFrom.push([id]);
  };
  for (let id = 0; id < comesFrom.length; id++) {
    const state = tree.states.get(id);
    const actions = movesIn(model, state);
    if (!budget.spend(price * (1 + actions.length))) return "unknown";
    for (const action of actions) visit(id, after(model, state, action), action);
  }
  for (const id of winnable) for (const from of comesFrom[id]!) winnable.add(from);
  const nearest = comesFrom.findIndex((_, id) => !winnable.has(id));
  return nearest < 0 ? "none" : tree.pathTo(nearest);
}
