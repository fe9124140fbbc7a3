// Every action that a world can tell from the others, whatever the state. Those that differ only in
// a noun that makes no difference are one operation.
import type { Case, Change } from "../../model/change.js";
import type { Action, Model, ModelRule } from "../../model/model.js";
import { ANY, NONE } from "../../model/numbers.js";
import { perModel } from "../../model/per-model.js";
import { NEVER, type Test, all, not } from "../../model/test.js";
import type { Obstacle } from "../../rules/actions/operator.js";
import {
  GETTING_OUT,
  actionsMatching,
  actionsOnItem,
  movesWith,
  verbsIntoItem,
} from "../../rules/choices.js";
import { type GroundAction, ground } from "../../rules/grounding.js";
import { EXIT, GO, TAKE, WAIT, going } from "../../rules/verbs.js";

export interface Operation extends GroundAction {
  /** The room of a walk. For all else, `NONE`. */
  readonly room: number;
  /** The actions that it stands for. Its own `items` are those that they all have. */
  readonly alike: readonly GroundAction[];
}

/** Whether a rule is written with `*` for its action. */
export function isAboutEverything({ on }: ModelRule): boolean {
  return on.some(({ verb }) => verb === ANY);
}

export function rulesOf({ before, instead, after }: GroundAction): ModelRule[] {
  return [...before, ...instead, ...after];
}

/** That none of some cases is sure to happen. One that is left to chance never is. */
export function isPassedOver(cases: readonly Case[]): Test {
  return all(cases.flatMap(({ test, chance }) => (chance ? [] : not(test))));
}

/** That none of some obstacles is in the way. */
export function isClear(obstacles: readonly Obstacle[]): Test {
  return all(obstacles.map(({ test }) => not(test)));
}

/** The step by which an action picks up what it needs, in a list that is empty if it has none. */
export function takingFor(model: Model, { needs }: GroundAction): Action[] {
  if (!needs || model.items[needs.item]!.fixed) return [];
  return [{ verb: TAKE, first: needs.item, second: NONE }];
}

/** An action, and every other that it might become or do on its way. */
export function withSteps(model: Model, tried: GroundAction): GroundAction[] {
  // A new stage of an action must be thought about here, and wherever this file's users see one.
  const { completions, steps, parts, ...rest } = tried;
  rest satisfies Record<KnownStage, unknown> &
    Record<Exclude<keyof typeof rest, KnownStage>, never>;
  const others = [...completions, ...steps, ...parts].map(({ action }) => action);
  return [
    tried,
    ...[...takingFor(model, tried), ...others].flatMap((it) =>
      withSteps(model, ground(model, it, NONE)),
    ),
  ];
}

type KnownStage =
  | "action"
  | "items"
  | "isNamed"
  | "isFutile"
  | "barriers"
  | "needs"
  | "before"
  | "instead"
  | "obstacles"
  | "changes"
  | "after"
  | "reply"
  | "shows";

const knownChanges = new WeakMap<GroundAction, readonly Change[]>();

/** What an action and its steps change when no rule comes into it. */
export function builtInChanges(model: Model, tried: GroundAction): readonly Change[] {
  if (!knownChanges.has(tried))
    knownChanges.set(
      tried,
      withSteps(model, tried).flatMap((it) => it.changes),
    );
  return knownChanges.get(tried)!;
}

/** Whether a rule that always holds keeps the game from ever carrying an action out. */
export function isAlwaysReplaced({ instead }: GroundAction): boolean {
  return isPassedOver(instead) === NEVER;
}

function single(tried: GroundAction, room = NONE): Operation {
  return { ...tried, room, alike: [tried] };
}

/** The actions that do something by themselves. */
function builtIn(model: Model): GroundAction[] {
  const portable = model.items.flatMap(({ fixed }, item) => (fixed ? [] : item));
  return model.items.flatMap((_, second) => [
    ...actionsOnItem(model, second),
    ...verbsIntoItem(model, second).flatMap((verb) =>
      portable.map((first) => ground(model, { verb, first, second }, NONE)),
    ),
  ]);
}

/** The actions that some pattern names. A walk is here only as one that has no exit. */
function named(model: Model): GroundAction[] {
  const everything = [...model.items.keys()];
  return model.verbs
    .flatMap(({ patterns }) => patterns.flatMap((it) => actionsMatching(model, everything, it)))
    .flatMap((action) => {
      if (action.verb !== GO) return ground(model, action, NONE);
      const room = model.rooms.findIndex(({ exits }) =>
        exits.every(({ direction, to }) => direction !== action.first || to === NONE),
      );
      return room < 0 ? [] : ground(model, action, room);
    });
}

/** All that an action does. It leaves out the second noun, and the first unless that is an item. */
function behaviourOf(model: Model, tried: GroundAction): string {
  const { action, isNamed, isFutile, needs, obstacles, steps, changes, parts, completions } = tried;
  return JSON.stringify([
    action.verb,
    model.verbs[action.verb]!.nouns[0] === "item" && action.first,
    rulesOf(tried).map((rule) => model.verbs[action.verb]!.rules.indexOf(rule)),
    [isNamed, needs, completions, tried.barriers.map(({ test }) => test)],
    // A rule that comes first may take any noun out of view, and so stop the action.
    tried.before.length > 0 && tried.items,
    isFutile || [obstacles.map(({ test }) => test), steps, changes, parts],
  ]);
}

function merge(model: Model, actions: readonly GroundAction[]): Operation[] {
  const groups = new Map<unknown, GroundAction[]>();
  for (const tried of new Set(actions)) {
    const key = tried.isNamed ? behaviourOf(model, tried) : tried;
    if (!groups.get(key)?.push(tried)) groups.set(key, [tried]);
  }
  return [...groups.values()].map((alike) => ({
    ...alike[0]!,
    items: alike[0]!.items.filter((item) => alike.every(({ items }) => items.includes(item))),
    room: NONE,
    alike,
  }));
}

/** Stands for each action that no pattern names and that changes nothing, if a rule can tell. */
function idle(model: Model): Operation[] {
  const rules = model.rules.filter(isAboutEverything);
  const waiting = single(ground(model, { verb: WAIT, first: NONE, second: NONE }, NONE));
  const [before = [], instead = [], after = []] = ["before", "instead", "after"].map((wanted) =>
    rules.filter(({ phase }) => phase === wanted),
  );
  const alike = idlersOf(model).slice(0, 1);
  return rules.length > 0 ? [{ ...waiting, before, instead, after, alike }] : [];
}

/** Actions that can always be typed and do nothing by themselves, waiting first. */
export const idlersOf: (model: Model) => readonly GroundAction[] = perModel((model) =>
  [...new Set([WAIT, ...model.verbs.keys()])]
    .filter((verb) => verb !== GO && verb !== EXIT)
    .flatMap((verb) => movesWith(model, [], verb).slice(0, 1))
    .map((action) => ground(model, action, NONE)),
);

/** Getting out of a thing without naming it. */
function unseenExits(model: Model): Operation[] {
  return model.enterables.map((first) => ({
    ...single(ground(model, { ...GETTING_OUT, first }, NONE)),
    items: [],
    alike: [ground(model, GETTING_OUT, NONE)],
  }));
}

export const operationsOf: (model: Model) => readonly Operation[] = perModel((model) => {
  const walks = model.rooms.flatMap(({ exits }, room) =>
    exits.map(({ direction }) => single(ground(model, going(direction), room), room)),
  );
  const others = merge(model, [...builtIn(model), ...named(model)]);
  return [...walks, ...others, ...unseenExits(model), ...idle(model)].filter(
    ({ isFutile, before, instead }) => !isFutile || before.length + instead.length > 0,
  );
});
