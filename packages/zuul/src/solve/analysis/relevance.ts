// Most of a world has no bearing on whether it can be won: rules that only talk, flags that only
// choose words, things that nothing asks for. The searches run on a model without them. A line does
// the same to all that is left as it does in the whole world, so what they find holds there too.
import type { Case, Change } from "../../model/change.js";
import type { Model, ModelRule, Pattern } from "../../model/model.js";
import { itemsNamedBy } from "../../model/nouns.js";
import { ANY, NONE, NOWHERE, PLAYER } from "../../model/numbers.js";
import { perModel } from "../../model/per-model.js";
import { LOCATIONS, OUTCOME, ROOM } from "../../model/state.js";
import { NEVER } from "../../model/test.js";
import { changesSomething } from "../../rules/choices.js";
import {
  type Access,
  exitTests,
  hasCapacities,
  holdersOf,
  itemOf,
  lightingOf,
  ownReads,
  ownWrites,
  readBy,
  readByChange,
  slotsOf,
  slotsWrittenBy,
} from "./footprint.js";
import {
  type Operation,
  builtInChanges,
  isAboutEverything,
  operationsOf,
  rulesOf,
  withSteps,
} from "./operations.js";
import { unswap } from "./unswap.js";

/** Works back from the endings to every rule and slot that has a say in one. */
class Relevance {
  readonly rules = new Set<ModelRule>();
  readonly slots = new Set([ROOM, OUTCOME]);

  /** The rules in `watched`, by index, count as if they mattered. */
  constructor(
    private readonly model: Model,
    private readonly watched: ReadonlySet<number>,
  ) {
    const { rules, slots } = this;
    this.keep(lightingOf(model));
    this.keep(exitTests(model).flatMap((test) => readBy(model, test)));
    model.items.forEach(({ fixed, open, locked, worn, aboard, key }, item) => {
      const states = [open, locked, worn, aboard].filter((slot) => slot !== NONE);
      const isHandled = !fixed || states.length > 0 || holdersOf(model).has(item);
      for (const slot of isHandled ? [LOCATIONS + item, ...states] : []) slots.add(slot);
      if (key !== NONE) slots.add(LOCATIONS + key);
    });
    const ruled = operationsOf(model).filter((it) => rulesOf(it).length > 0);
    for (let known = -1; known < slots.size + rules.size;) {
      known = slots.size + rules.size;
      for (const rule of model.rules) if (this.matters(rule)) rules.add(rule);
      for (const operation of ruled) this.keepRulesOf(operation);
      // A switch is only of use if it can be found.
      model.items.forEach(({ on }, item) => slots.has(on) && slots.add(LOCATIONS + item));
      for (const { test } of rules) this.keep(readBy(model, test));
      const changes = [...[...rules].flatMap((it) => it.changes), ...model.eachMove];
      for (const change of this.trim(changes)) {
        this.keep(readByChange(model, change));
        for (const slot of slotsWrittenBy(model, [change])) slots.add(slot);
      }
    }
  }

  /** The changes that matter. Of a branch, that is every case up to the last that does. */
  trim(changes: readonly Change[]): Change[] {
    return changes.flatMap((change): Change[] => {
      if (change.kind !== "branch") return this.writesWhatMatters([change]) ? [change] : [];
      const cases = change.cases
        .slice(0, change.cases.findLastIndex((it) => this.matters(it)) + 1)
        .map((it) => ({ ...it, changes: this.trim(it.changes) }));
      return cases.length > 0 ? [{ kind: "branch", cases }] : [];
    });
  }

  private matters({ cause, changes }: Case): boolean {
    return (
      (cause?.kind === "rule" && this.watched.has(cause.index)) || this.trim(changes).length > 0
    );
  }

  private writesWhatMatters(changes: readonly Change[]): boolean {
    return slotsWrittenBy(this.model, changes).some((slot) => this.slots.has(slot));
  }

  private keep(reads: readonly Access[]): void {
    for (const { slot } of reads) this.slots.add(slot);
  }

  /** A rule that only refuses matters if it keeps the game, or a rule that matters, from acting. */
  private keepRulesOf(operation: Operation): void {
    const { model, rules, slots } = this;
    const { instead, alike } = operation;
    const last = rulesOf(operation).findLast((rule) => rules.has(rule));
    const isBarring = changesSomething(operation) || last?.phase === "after";
    const shadowing = isBarring ? instead : instead.slice(0, instead.indexOf(last!) + 1);
    for (const rule of shadowing) rules.add(rule);
    if (!rulesOf(operation).some((rule) => rules.has(rule))) return;
    // Any action will do for a rule about all of them, and that may hang on what is in view.
    const isAnyAction = rulesOf(operation).some((it) => rules.has(it) && isAboutEverything(it));
    const nouns = isAnyAction ? [...model.items.keys()] : alike.flatMap(({ items }) => items);
    for (const item of nouns) {
      slots.add(LOCATIONS + item);
      if (model.items[item]!.on !== NONE) slots.add(model.items[item]!.on);
    }
  }
}

/** A world with only some of its rules, and with their changes and those of each move rewritten. */
function rewritten(
  model: Model,
  rules: Iterable<ModelRule>,
  rewrite: (changes: readonly Change[]) => Change[],
): Model {
  const edited = new Map([...rules].map((it) => [it, { ...it, changes: rewrite(it.changes) }]));
  const kept = (list: readonly ModelRule[]): ModelRule[] =>
    list.flatMap((rule) => edited.get(rule) ?? []);
  return {
    ...model,
    rules: kept(model.rules),
    verbs: model.verbs.map((it) => ({ ...it, rules: kept(it.rules) })),
    eachMove: rewrite(model.eachMove),
  };
}

/**
 * The part of a world that decides whether it can be won, where the player gets, with what, and
 * whether the `watched` rules fire.
 */
export function relevantPart(whole: Model, watched: Iterable<number> = []): Model {
  const model = rewritten(whole, whole.rules, (changes) => unswap(whole, changes));
  const relevance = new Relevance(model, new Set(watched));
  const { rules, slots } = relevance;
  // Nothing can be done to what has no say, so it is taken out of sight.
  const isGone = (slot: number): boolean => slot - LOCATIONS in model.items && !slots.has(slot);
  return {
    ...rewritten(model, rules, (changes) => relevance.trim(changes)),
    start: model.start.map((value, slot) => (isGone(slot) ? NOWHERE : value)),
    rooms: model.rooms.map((it) => (slots.has(it.visited) ? it : { ...it, visited: NONE })),
    // Without its switch, `use` would put a garment on.
    items: model.items.map((it) =>
      slots.has(it.on) || it.worn !== NONE ? it : { ...it, on: NONE },
    ),
  };
}

/** Whether a pattern makes a use for any item at all, or a trouble of carrying one. */
function concernsAnyItem(model: Model, { verb, first, second }: Pattern): boolean {
  if (verb === ANY) return true;
  const { nouns, nounCounts, patterns } = model.verbs[verb]!;
  if (first === ANY && nouns[0] === "item") return nounCounts.some((count) => count > 0);
  if (second !== ANY || nouns[1] !== "item" || !nounCounts.includes(2)) return false;
  // Any second noun serves as well as another, unless it is needed or some pattern singles one out.
  const singlesOut = (it: Pattern): boolean => it.second !== ANY && [ANY, first].includes(it.first);
  return !nounCounts.includes(1) || patterns.some(singlesOut);
}

/** The slots that the author's tests and changes name. */
const ownSlots = perModel((model) => new Set(slotsOf([...ownReads(model), ...ownWrites(model)])));

/** A world with each item nailed down that is of no use, and cannot get in the way. */
export function withoutJunk(model: Model): Model {
  const isCarryingFree = model.carryLimit === Infinity || model.eachMove.length === 0;
  const patterns = model.rules.flatMap(({ on }) => on);
  if (!isCarryingFree || hasCapacities(model)) return model;
  if (patterns.some((it) => concernsAnyItem(model, it))) return model;
  const useful = new Set([
    ...patterns.flatMap((pattern) => itemsNamedBy(model, pattern)),
    ...[...ownSlots(model)].map((slot) => itemOf(model, slot)),
    ...model.items.map(({ key }) => key),
    ...model.lights,
    ...holdersOf(model),
  ]);
  const isJunk = (item: number): boolean =>
    !useful.has(item) && model.start[LOCATIONS + item] !== PLAYER;
  return {
    ...model,
    items: model.items.map((it, item) => (isJunk(item) ? { ...it, fixed: true } : it)),
  };
}

/**
 * For each item, whether its lid or door is one that nothing takes notice of. Shut but unlocked, it
 * is as good as open, and shutting or locking it never helps.
 */
export const unwatchedLids: (model: Model) => readonly boolean[] = perModel((model) => {
  const watched = new Set(ownSlots(model));
  for (const operation of operationsOf(model)) {
    const isRuled = withSteps(model, operation).some((it) => rulesOf(it).length > 0);
    if (!isRuled || operation.room !== NONE) continue;
    for (const slot of slotsWrittenBy(model, builtInChanges(model, operation))) watched.add(slot);
  }
  const isEveryMoveSeen = model.rules.some(isAboutEverything);
  const isOpeningCostly = model.eachMove.length > 0 || model.rooms.some((it) => it.dark !== NEVER);
  return model.items.map(({ open, locked, aboard, doorOf }, item) => {
    if (isEveryMoveSeen || aboard !== NONE || watched.has(open) || watched.has(locked))
      return false;
    // A lid takes a move to open, and can hide a lamp. Going through a door opens it for nothing.
    return !isOpeningCostly || (doorOf.length > 0 && !holdersOf(model).has(item));
  });
});
