// A* over real states. Its guide never overestimates, so the first win that it finds is a shortest.
import { type Action, type Model } from "../../model/model.js";
import { OUTCOME, PLAYING, type State, WON } from "../../model/state.js";
import { perform } from "../../rules/perform.js";
import { type Budget, priceOfState } from "../budget.js";
import { Queue } from "./queue.js";
import { Tree } from "./tree.js";

/** Ranks are whole moves times this, less the moves made, so that of equals the deepest is first. */
const DEPTHS = 2 ** 20;

export interface Race {
  readonly model: Model;
  readonly start: State;
  /** Only a win in at most this many moves is of interest. */
  readonly mostMoves: number;
  /** Above 1, the guide counts for more: a win comes sooner, but nothing is proved about it. */
  readonly haste: number;
  actions(state: State): readonly Action[];
  /** No win from a state is shorter than this. Nothing, if the budget has run out. */
  leastMoves(state: State, budget: Budget): number | undefined;
}

export interface RaceResult {
  readonly win?: Action[];
  /** No win is shorter than this. */
  readonly lowerBound: number;
}

export function race(options: Race, budget: Budget): RaceResult {
  const { model, start, mostMoves, haste } = options;
  const price = priceOfState(model);
  const tree = new Tree(start);
  const queue = new Queue();
  const depths = [0];
  /** A state is given its parent's bound, less one, until its turn comes and its own is worked out. */
  const bounds = [1];
  const isBounded = [false];
  const rankOf = (id: number): number => (depths[id]! + haste * bounds[id]!) * DEPTHS - depths[id]!;
  const enqueue = (id: number): void => {
    if (depths[id]! + bounds[id]! <= mostMoves && bounds[id]! < Infinity)
      queue.push(id, rankOf(id));
  };
  let lowerBound = 1;
  enqueue(0);

  for (let rank = queue.lowestRank; rank < Infinity; rank = queue.lowestRank) {
    const id = queue.pop();
    if (rank !== rankOf(id)) continue;
    if (haste === 1) lowerBound = Math.max(lowerBound, depths[id]! + bounds[id]!);
    const state = tree.states.get(id);
    if (!isBounded[id]) {
      const bound = options.leastMoves(state, budget);
      if (bound === undefined) return { lowerBound };
      isBounded[id] = true;
      bounds[id] = Math.max(bounds[id]!, bound);
      enqueue(id);
      continue;
    }
    for (const action of options.actions(state)) {
      if (!budget.spend(price)) return { lowerBound };
      const next = state.slice();
      perform(model, next, action);
      if (next[OUTCOME] === WON) return { win: [...tree.pathTo(id), action], lowerBound };
      if (next[OUTCOME] !== PLAYING) continue;
      const child = tree.states.add(next);
      if (depths[id]! + 1 >= (depths[child] ?? Infinity)) continue;
      tree.attach(child, id, action);
      depths[child] = depths[id]! + 1;
      bounds[child] = Math.max(bounds[child] ?? 1, bounds[id]! - 1);
      isBounded[child] ??= false;
      enqueue(child);
    }
  }
  return { lowerBound: mostMoves + 1 };
}
