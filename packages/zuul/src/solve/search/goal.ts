import type { Action, Model } from "../../model/model.js";
import type { State } from "../../model/state.js";
import { perform } from "../../rules/perform.js";

/** What a search is for. */
export interface Goal {
  /** The node of the relaxation that holds whenever the goal is met. */
  readonly node: number;
  /** Whether the state after a move meets it. */
  isMet(state: State): boolean;
  /** The moves to try in a state. */
  actions(state: State): readonly Action[];
  /** Makes a move in place, for a goal that needs to see what happens during one. */
  perform?(state: State, action: Action): void;
  /** A measure of what the relaxation cannot see, which is added to its estimate. */
  distance?(state: State): number;
}

/** The moves found, `"none"` when there is proved to be no way, or `"unknown"`. */
export type Finding = Action[] | "none" | "unknown";

/** The state that a move leads to, made where the goal can see it. */
export function advance(model: Model, goal: Goal, state: State, action: Action): State {
  const next = state.slice();
  if (goal.perform) goal.perform(next, action);
  else perform(model, next, action);
  return next;
}
