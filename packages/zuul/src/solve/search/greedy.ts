// Finds some way to a goal, quickly. Three queues take turns: moves that the relaxed plan asks for,
// states that show something not yet seen at their estimate, and all states. Nothing is ever thrown
// away unless it is certain to fail, so running dry proves that there is no way.
import { type Action, NONE } from "../../model/model.js";
import { OUTCOME, PLAYING, ROOM, type State } from "../../model/state.js";
import { perform } from "../../rules/perform.js";
import { type Budget, priceOfState } from "../budget.js";
import type { Estimator } from "../relaxation/estimate.js";
import { Queue } from "./queue.js";
import { Tree } from "./tree.js";

/** After progress, the planned moves have this many turns to themselves. */
const PLANNED_TURNS = 200;

export interface Goal {
  /** The node of the relaxation that holds whenever the goal is met. */
  readonly node: number;
  /** Whether the state after a move meets it. */
  isMet(state: State): boolean;
  /** Makes a move in place, for a goal that needs to see what happens during one. */
  perform?(state: State, action: Action): void;
  /** The moves to try in a state. */
  actions(state: State): readonly Action[];
  /** A measure of what the relaxation cannot see, which is added to its estimate. */
  distance?(state: State): number;
}

/** The moves found, `"none"` when there is proved to be no way, or `"unknown"`. */
export type Finding = Action[] | "none" | "unknown";

/** Remembers which values each slot has had at each estimate, alone and in each room. */
class Novelty {
  private readonly seen = new Map<number, Set<number>>();

  /** 0 if a slot's new value is new at this estimate, 1 if it is new in this room, and otherwise 2. */
  of(estimate: number, state: State, changed: readonly number[]): number {
    let seen = this.seen.get(estimate);
    if (!seen) this.seen.set(estimate, (seen = new Set()));
    let novelty = 2;
    for (const slot of changed) {
      const atom = Math.imul(slot, 0x10001 * 31) + state[slot]!;
      const pair = Math.imul(atom ^ (atom >>> 13), 0x9e3779b1) + state[ROOM]!;
      if (seen.size < seen.add(pair >> 0).size) novelty = Math.min(novelty, 1);
      if (seen.size < seen.add(atom >> 0).size) novelty = 0;
    }
    return novelty;
  }
}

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
      const next = state.slice();
      if (goal.perform) goal.perform(next, action);
      else perform(model, next, action);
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

export function changedSlots(before: State, after: State): number[] {
  const slots = [];
  for (let slot = 0; slot < after.length; slot++)
    if (before[slot] !== after[slot]) slots.push(slot);
  return slots;
}
