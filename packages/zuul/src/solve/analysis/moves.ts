// The actions that a complete search must try in a state.
import type { Action, Model, ModelRule } from "../../model/model.js";
import { ROOM, type State } from "../../model/state.js";
import { actionsThatMatter, changesSomething } from "../../rules/choices.js";
import { type GroundAction, ground } from "../../rules/grounding.js";
import { areInView, firstThatHolds, holds, isHeld } from "../../rules/senses.js";
import { itemOf } from "./footprint.js";
import { rulesOf } from "./operations.js";
import { unwatchedLids } from "./relevance.js";

/** Whether the player could type an action now. */
export function canType(model: Model, state: State, action: Action): boolean {
  return areInView(model, state, ground(model, action, state[ROOM]!).items);
}

/** Whether a rule is worth firing: it changes something, or somebody wants to see it fire. */
export type Interest = (rule: ModelRule) => boolean;

export const changesAnything: Interest = ({ changes }) => changes.length > 0;

/** What an action comes to: the rule that may replace it, or itself. Nothing, if it only takes a move. */
export function upshotOf<Tried extends GroundAction>(
  model: Model,
  state: State,
  tried: Tried,
  isOfUse: Interest,
): ModelRule | Tried | undefined {
  const { completions, barriers, needs, before, instead, obstacles, after } = tried;
  if (completions.length > 0) return tried;
  if (firstThatHolds(model, state, barriers)) return undefined;
  const isTaking = needs && !isHeld(state, needs.item) && holds(model, state, needs.test);
  if (isTaking || firstThatHolds(model, state, before)) return tried;
  const rule = firstThatHolds(model, state, instead);
  if (rule) return rule.chance || isOfUse(rule) ? rule : undefined;
  const isIdle = after.length === 0 && !changesSomething(tried) && tried.steps.length === 0;
  return isIdle || firstThatHolds(model, state, obstacles) ? undefined : tried;
}

/** An action for each thing that the player can make happen. One stands for all that pass the time. */
export function actionsIn(model: Model, state: State, isOfUse = changesAnything): Action[] {
  const upshots = new Set();
  return actionsThatMatter(model, state).filter((action) => {
    const upshot = upshotOf(model, state, ground(model, action, state[ROOM]!), isOfUse);
    // Without the luck for a rule, each action goes its own way.
    const isUncertain = upshot && "chance" in upshot && upshot.chance !== undefined;
    return isUncertain || upshots.size < upshots.add(upshot).size;
  });
}

/** Whether an action only shuts or locks what nothing takes notice of. No shortest win does that. */
export function isHindrance(model: Model, tried: GroundAction): boolean {
  const [change, ...others] = tried.changes;
  if (change?.kind !== "set" || others.length > 0 || rulesOf(tried).length > 0) return false;
  const item = itemOf(model, change.slot);
  if (!unwatchedLids(model)[item]) return false;
  const { open, locked } = model.items[item]!;
  return change.slot === (change.value === 0 ? open : locked);
}

/** The actions that could be part of a shortest win. */
export function actionsToWin(model: Model, state: State): Action[] {
  return actionsIn(model, state).filter(
    (it) => !isHindrance(model, ground(model, it, state[ROOM]!)),
  );
}
