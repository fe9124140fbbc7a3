// The actions worth trying in a state. Whatever else a player can type does the same as one of them.
import type { Action, Model, Pattern } from "../model/model.js";
import { itemsNamedBy, otherPhrase } from "../model/nouns.js";
import { ANY, NONE } from "../model/numbers.js";
import { matches, matchesAny } from "../model/pattern.js";
import { perModel } from "../model/per-model.js";
import { ROOM, type State } from "../model/state.js";
import type { BuiltIn } from "./actions/operator.js";
import { BUILT_INS } from "./actions/table.js";
import { type GroundAction, ground } from "./grounding.js";
import { complete } from "./perform.js";
import { firstThatHolds, itemAboard, itemsInView } from "./senses.js";
import { EXIT, TAKE, WAIT, going } from "./verbs.js";

/**
 * Every action that can matter, each once: those that the game itself would carry out, those that
 * a rule names, and one of each kind of idle action if a timer or a `*` rule would notice it.
 */
export function actionsThatMatter(model: Model, state: State): Action[] {
  const inView = itemsInView(model, state);
  if (isEveryActionPrepared(model)) {
    return model.verbs.flatMap((_, verb) => movesWith(model, inView, verb));
  }
  const working = workingActions(model, state, inView);
  const actions = working.filter(({ isNamed }) => !isNamed).map(({ action }) => action);
  for (const { patterns } of model.verbs) {
    for (const pattern of patterns) {
      for (const action of actionsMatching(model, inView, pattern)) {
        if (patterns.find((it) => matches(it, action)) === pattern) actions.push(action);
      }
    }
  }
  if (model.eachMove.length > 0 || model.rules.some(({ on }) => on.some((it) => it.verb === ANY))) {
    actions.push(...idleActions(model, state, inView));
  }
  return actions;
}

/** Whether a rule comes before every action, so that a state does not show which of them will work. */
const isEveryActionPrepared = perModel(({ rules }) =>
  rules.some(({ phase, on }) => phase === "before" && on.some(({ verb }) => verb === ANY)),
);

/** Gets out of whatever the player is in or on. It names nothing, so it works in the dark. */
export const GETTING_OUT: Action = { verb: EXIT, first: NONE, second: NONE };

/** The built-in actions that would change something, if no rule stepped in. */
export function workingActions(
  model: Model,
  state: State,
  inView: readonly number[],
): GroundAction[] {
  const room = state[ROOM]!;
  const working: GroundAction[] = [];
  const consider = (tried: GroundAction): void => {
    if (!fails(model, state, tried)) working.push(tried);
  };
  for (const { direction } of model.rooms[room]!.exits) {
    consider(ground(model, going(direction), room));
  }
  for (const item of inView) {
    for (const tried of actionsOnItem(model, item)) {
      if (tried.items.every((it) => it === item || inView.includes(it))) consider(tried);
    }
    for (const verb of verbsIntoItem(model, item)) {
      for (const first of inView) consider(ground(model, { verb, first, second: item }, room));
    }
  }
  const seat = itemAboard(model, state);
  if (seat !== NONE && !inView.includes(seat)) working.push(ground(model, GETTING_OUT, room));
  return working;
}

const actionsByItem = perModel((): (readonly GroundAction[] | undefined)[] => []);

/** The built-in actions that could ever change something with an item alone, or with its key. */
export function actionsOnItem(model: Model, item: number): readonly GroundAction[] {
  return (actionsByItem(model)[item] ??= candidatesFor(model, item)
    .map((action) => ground(model, action, NONE))
    .filter(changesSomething));
}

function candidatesFor({ items, verbs }: Model, item: number): Action[] {
  const { key } = items[item]!;
  const alone = verbs.flatMap(({ nouns, nounCounts }, verb) =>
    nouns[0] === "item" && nounCounts.includes(1) ? { verb, first: item, second: NONE } : [],
  );
  if (key === NONE) return alone;
  const paired = [
    ...verbsPairing("lockAndKey").map((verb) => ({ verb, first: item, second: key })),
    ...verbsPairing("keyAndLock").map((verb) => ({ verb, first: key, second: item })),
  ];
  return [...alone, ...paired.filter(({ verb }) => verbs[verb]!.nounCounts.includes(2))];
}

const PUTTING = verbsPairing("thingAndHolder");

/** The built-in verbs that could change something with any first noun, and this as the second. */
export function verbsIntoItem(model: Model, item: number): readonly number[] {
  if (!model.items[item]!.isHolder) return [];
  return PUTTING.filter((verb) => model.verbs[verb]!.nounCounts.includes(2));
}

function verbsPairing(wanted: BuiltIn["pairs"]): number[] {
  return BUILT_INS.flatMap(({ pairs }, verb) => (pairs === wanted ? verb : []));
}

/** Whether an action does anything by itself when it succeeds. */
export function changesSomething({ changes, parts }: GroundAction): boolean {
  return changes.length + parts.length > 0;
}

/** The actions that a player could type now and that fit a pattern with a verb, one of each kind. */
export function actionsMatching(
  model: Model,
  inView: readonly number[],
  pattern: Pattern,
): Action[] {
  const { verb, first, second } = pattern;
  const { nounCounts, nouns } = model.verbs[verb]!;
  const fitting = (noun: number, at: 0 | 1): readonly number[] => {
    if (noun >= model.items.length && nouns[at] !== "direction") return [noun];
    const options = nounsAt(model, inView, verb, at);
    if (noun === ANY) return options;
    return options.includes(noun) ? [noun] : [];
  };
  const actions: Action[] = [];
  if (first === ANY && second === ANY && nounCounts.includes(0)) {
    actions.push({ verb, first: NONE, second: NONE });
  }
  for (const one of fitting(first, 0)) {
    if (second === ANY && nounCounts.includes(1)) actions.push({ verb, first: one, second: NONE });
    if (!nounCounts.includes(2)) continue;
    for (const other of fitting(second, 1)) actions.push({ verb, first: one, second: other });
  }
  if (nouns[1] !== "order") return actions;
  return actions.filter((it) => itemsNamedBy(model, it).every((item) => inView.includes(item)));
}

/** The actions with a verb that take a move. A stock verb takes none, unless a rule names its nouns. */
export function movesWith(model: Model, inView: readonly number[], verb: number): Action[] {
  const actions = actionsMatching(model, inView, { verb, first: ANY, second: ANY });
  const { patterns } = model.verbs[verb]!;
  return BUILT_INS[verb]?.isStock ? actions.filter((it) => matchesAny(patterns, it)) : actions;
}

/** For each verb and noun, the phrases that its patterns single out, and one for all the others. */
const phrasesOf = perModel((model) =>
  model.verbs.map(({ patterns }) =>
    [patterns.map(({ first }) => first), patterns.map(({ second }) => second)].map((nouns) => [
      ...new Set([...nouns.filter((noun) => noun !== ANY), otherPhrase(model)]),
    ]),
  ),
);

/** The two-word parser knows only the directions that are a topic or have an exit. */
const directionsOf = perModel(({ world, directions, rooms }) => {
  const used = new Set(rooms.flatMap(({ exits }) => exits.map(({ direction }) => direction)));
  return directions.flatMap((name, direction) =>
    !world.twoWordParser || used.has(direction) || Object.hasOwn(world.topics ?? {}, name)
      ? direction
      : [],
  );
});

function nounsAt(
  model: Model,
  inView: readonly number[],
  verb: number,
  at: 0 | 1,
): readonly number[] {
  switch (model.verbs[verb]!.nouns[at]) {
    case "item":
      return inView;
    case "direction":
      return directionsOf(model);
    case "topic":
      return model.world.topics ? phrasesOf(model)[verb]![at]! : model.topics;
    case "text":
    case "number":
    case "order":
      return phrasesOf(model)[verb]![at]!;
  }
}

/**
 * An action that no rule names and that changes nothing itself either succeeds or fails, and that
 * is all that a `*` rule or a timer can tell about it. This finds one of each, where there is one.
 */
function idleActions(model: Model, state: State, inView: readonly number[]): Action[] {
  const find = (verbs: Iterable<number>, isFailing: boolean): Action[] => {
    for (const verb of verbs) {
      for (const action of movesWith(model, inView, verb)) {
        const tried = complete(model, state, action);
        const isIdle = !tried.isNamed && (isFailing || !changesSomething(tried));
        // A barrier stops an action before a `*` rule can, which makes it a kind of its own.
        const isBarred = firstThatHolds(model, state, tried.barriers) !== undefined;
        if (isIdle && !isBarred && fails(model, state, tried) === isFailing) return [action];
      }
    }
    return [];
  };
  const succeeding = find([WAIT, ...model.verbs.keys()], false);
  const isFailureAlike = !model.rules.some(
    ({ phase, on }) => phase === "after" && on.some((it) => it.verb === ANY),
  );
  const failing = succeeding.length > 0 && isFailureAlike ? [] : find(model.verbs.keys(), true);
  const barred = inView
    .map((first) => ground(model, { verb: TAKE, first, second: NONE }, NONE))
    .find((it) => !it.isNamed && firstThatHolds(model, state, it.barriers));
  return [...succeeding, ...failing, ...(barred ? [barred.action] : [])];
}

function fails(model: Model, state: State, { barriers, obstacles }: GroundAction): boolean {
  return (
    (firstThatHolds(model, state, barriers) ?? firstThatHolds(model, state, obstacles)) !==
    undefined
  );
}
