import type { Action, Model } from "../model/model.js";
import { otherPhrase } from "../model/nouns.js";
import { NONE } from "../model/numbers.js";
import { perModel } from "../model/per-model.js";
import { ROOM, type State } from "../model/state.js";
import { wordAction } from "../parser/wording.js";
import { actionsMatching, movesWith } from "../rules/choices.js";
import { ground } from "../rules/grounding.js";
import { firstThatHolds, itemsInView } from "../rules/senses.js";
import { flatten, ownChanges, slotsWrittenBy } from "./analysis/footprint.js";
import { rulesOf } from "./analysis/operations.js";
import { type Move, type Opening, Simulator, isUnchanged } from "./search/simulator.js";

/** What a player would type to pass the time, or to claim a win, if the world has these verbs. */
const plainActionsOf = perModel((model): readonly Action[] => {
  const verbs = ["wait", "look", "score"].flatMap((id) => model.verbIndexes.get(id) ?? []);
  const noNoun = model.world.twoWordParser ? otherPhrase(model) : NONE;
  const isBare = ({ first }: Action): boolean => first === NONE || first === noNoun;
  return verbs.flatMap((verb) => movesWith(model, [], verb).filter(isBare));
});

/** If a move fires a rule that changes something, its first pattern is the author's own choice. */
function asTheAuthorPutsIt(model: Model, state: State, move: Move): Action[] {
  const rule = firstThatHolds(model, state, rulesOf(ground(model, move, state[ROOM]!)));
  const [pattern, ...others] =
    rule && slotsWrittenBy(model, rule.changes).length > 0 ? rule.on : [];
  if (!pattern || others.length === 0 || !model.verbs[pattern.verb]) return [];
  return actionsMatching(model, itemsInView(model, state), pattern).slice(0, 1);
}

/** The plainest action that does the same as a move. */
function plainest(simulator: Simulator, state: State, move: Move): Action {
  const { model } = simulator;
  const next = simulator.after(state, move);
  const doesTheSame = (action: Action): boolean =>
    isUnchanged(next, simulator.after(state, { ...action, lucky: move.lucky }));
  const actions = [...asTheAuthorPutsIt(model, state, move), ...plainActionsOf(model)];
  return actions.find(doesTheSame) ?? move;
}

/** Whether anything in a world is left to chance. */
function hasChance(model: Model): boolean {
  const branches = flatten(ownChanges(model)).flatMap((it) =>
    it.kind === "branch" ? it.cases : [],
  );
  return [...model.rules, ...branches].some(({ chance }) => chance);
}

/** Moves, as a player makes them. */
export interface Script {
  readonly lines: string[];
  /** In a world with chance: the draws of the opening, then those of each line. */
  readonly draws?: number[][];
}

/** The script of a path that follows an opening. */
export function scriptOf(model: Model, opening: Opening, path: readonly Move[]): Script {
  const draws: number[][] = [[]];
  const drawing = new Simulator(model, undefined, (draw) => draws.at(-1)!.push(draw));
  const simulator = new Simulator(model);
  let state = drawing.opened(opening.lucky);
  const lines = path.map((move) => {
    const action = plainest(simulator, state, move);
    const line = wordAction(model, state, action);
    draws.push([]);
    state = drawing.after(state, { ...action, lucky: move.lucky });
    return line;
  });
  return hasChance(model) ? { lines, draws } : { lines };
}

/** The `luck` of a script, to be spread into whatever gives its lines. */
export function luckIn({ draws }: Script): { luck?: number[] } {
  return draws ? { luck: draws.flat() } : {};
}
