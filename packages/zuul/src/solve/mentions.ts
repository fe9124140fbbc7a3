// What a world's conditions read, what its effects write, and which actions its rules are about.
import {
  ANY,
  type Action,
  type Model,
  type ModelEffect,
  type ModelRule,
  type Placement,
  type Test,
} from "../model/model.js";
import { matchesAny } from "../model/pattern.js";
import { LOCATIONS } from "../model/state.js";

/** A test and every test inside it. */
export function partsOf(test: Test | undefined): Test[] {
  return test ? [test, ...partsOf(test.not), ...(test.any ?? []).flatMap(partsOf)] : [];
}

/** The tests that decide where it is dark. */
export function lightingTests(model: Model): Test[] {
  return [...model.rooms.map(({ dark }) => dark), ...model.items.map(({ light }) => light)].flatMap(
    (test) => test ?? [],
  );
}

export function exitTests(model: Model): Test[] {
  return model.rooms.flatMap(({ exits }) => exits.flatMap(({ test }) => test ?? []));
}

/** Every test that has a say in what happens. Those that only choose words do not. */
export function testsOf(model: Model): Test[] {
  const guards = [...model.rules, ...model.timers].flatMap(({ test }) => test ?? []);
  return [...guards, ...exitTests(model), ...lightingTests(model)];
}

export function placementsIn(tests: readonly Test[]): Placement[] {
  return tests.flatMap(partsOf).flatMap(({ placed }) => placed);
}

/** The slots that tests name, of places and of values. */
export function slotsReadBy(tests: readonly (Test | undefined)[]): number[] {
  return tests
    .flatMap(partsOf)
    .flatMap(({ placed, atLeast }) => [
      ...placed.map(({ item }) => LOCATIONS + item),
      ...atLeast.map(({ slot }) => slot),
    ]);
}

export function effectsOf(model: Model): ModelEffect[] {
  return [
    ...model.rules.map(({ effect }) => effect),
    ...model.timers.flatMap((it) => it.done ?? []),
  ];
}

export function slotsWrittenBy({ move, set, add }: ModelEffect): number[] {
  return [...move.map(({ item }) => LOCATIONS + item), ...[...set, ...add].map(({ slot }) => slot)];
}

export function isAbout({ on, except }: ModelRule, action: Action): boolean {
  return matchesAny(on, action) && !matchesAny(except, action);
}

/** The rules that are about an action: first those that replace it, then those that follow it. */
export function rulesAbout(model: Model, action: Action): ModelRule[] {
  const { instead, after } = model.verbs[action.verb]!;
  return [...instead, ...after].filter((rule) => isAbout(rule, action));
}

/** Whether a rule could be about one of these verbs, with this item as either noun. */
export function couldBeAbout({ on }: ModelRule, verbs: readonly number[], item: number): boolean {
  return on.some(
    ({ verb, first, second }) =>
      (verb === ANY || verbs.includes(verb)) &&
      (first === ANY || first === item || second === item),
  );
}

/** Whether a rule is written with `*` for its action. */
export function isAboutEverything({ on }: ModelRule): boolean {
  return on.some(({ verb }) => verb === ANY);
}

export function isHolder({ kind }: Model["items"][number]): boolean {
  return kind === "container" || kind === "supporter";
}

/** Whether some floor or holder can be full. */
export function hasCapacities({ rooms, items }: Model): boolean {
  return [...rooms, ...items].some(({ capacity }) => capacity !== Infinity);
}
