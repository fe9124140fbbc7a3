import type { Action, Model } from "../model/model.js";
import type { State } from "../model/state.js";
import { wordAction } from "../parser/wording.js";
import { actionsMatching } from "../rules/choices.js";
import { holds, itemsInView } from "../rules/senses.js";
import { rulesAbout } from "./mentions.js";
import { after, changedSlots, statesAlong } from "./search/paths.js";

/** Of a rule's patterns, the first is the author's own choice. It is used if it does the same. */
function asTheAuthorPutsIt(model: Model, state: State, action: Action, next: State): Action {
  const rule = rulesAbout(model, action).find(({ test }) => holds(model, state, test));
  const [pattern, ...others] = rule?.on ?? [];
  if (!pattern || others.length === 0 || !model.verbs[pattern.verb]) return action;
  const [plainest] = actionsMatching(model, itemsInView(model, state), pattern);
  const isSame = plainest && changedSlots(next, after(model, state, plainest)).length === 0;
  return isSame ? plainest : action;
}

/** A path as the lines that a player types. */
export function linesOf(model: Model, start: State, path: readonly Action[]): string[] {
  const states = statesAlong(model, start, path);
  return path.map((action, move) => {
    const state = states[move]!;
    return wordAction(model, state, asTheAuthorPutsIt(model, state, action, states[move + 1]!));
  });
}
