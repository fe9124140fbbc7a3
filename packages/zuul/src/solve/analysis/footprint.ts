// What tests read and changes write. Analyses that need no more than that ask here, and so have no
// switch of their own over the kinds of test and change.
import type { Change } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { ANY, HERE, NONE } from "../../model/numbers.js";
import { perModel } from "../../model/per-model.js";
import { LOCATIONS, OUTCOME, ROOM, holderOf, valueAt } from "../../model/state.js";
import type { Test } from "../../model/test.js";

type Atom = Exclude<Test, { readonly kind: "all" | "any" | "not" }>;

/**
 * A slot that is read or written. For that of an item or the room, `place` is where a test looks
 * or where a change moves it to. A test that any place could matter to has `HERE`, and a change that
 * could move it anywhere has `ANY`. For other slots it is `NONE`.
 */
export interface Access {
  readonly slot: number;
  readonly place: number;
}

const ofValue = (slot: number): Access[] => (slot === NONE ? [] : [{ slot, place: NONE }]);
const ofItem = (item: number, place: number): Access => ({ slot: LOCATIONS + item, place });

export function atomsOf(test: Test): Atom[] {
  if (test.kind === "all" || test.kind === "any") return test.tests.flatMap(atomsOf);
  return test.kind === "not" ? atomsOf(test.test) : [test];
}

/** Each change of a list, and each that is inside one of its branches. */
export function flatten(changes: readonly Change[]): Change[] {
  return changes.flatMap((change) =>
    change.kind === "branch"
      ? [change, ...change.cases.flatMap((it) => flatten(it.changes))]
      : change,
  );
}

/** The tests of the branches in a list, at any depth. */
export function testsIn(changes: readonly Change[]): Test[] {
  return flatten(changes).flatMap((it) =>
    it.kind === "branch" ? it.cases.map(({ test }) => test) : [],
  );
}

export function writtenBy(model: Model, change: Change): Access[] {
  const moving = (item: number, place: number): Access[] => [
    ofItem(item, place),
    ...ofValue(model.items[item]!.worn),
  ];
  switch (change.kind) {
    case "move":
      return moving(change.item, change.place);
    case "movePlayer":
      return [{ slot: ROOM, place: change.room }];
    case "moveBeside":
      return moving(change.item, ANY);
    case "movePlayerTo":
      return [{ slot: ROOM, place: ANY }];
    case "swap":
      return [...moving(change.item, ANY), ...moving(change.other, ANY)];
    case "swapPlayer":
      return [{ slot: ROOM, place: ANY }, ...moving(change.item, HERE)];
    case "swapValues":
      return [change.slot, change.other].flatMap(ofValue);
    case "set":
    case "add":
      return ofValue(change.slot);
    case "end":
      return ofValue(OUTCOME);
    case "branch":
      return change.cases.flatMap(({ changes }) => changes.flatMap((it) => writtenBy(model, it)));
    case "tell":
      return [];
  }
}

/** What has a say in how a change turns out, besides the room and the slots that it writes. */
export function readByChange(model: Model, change: Change): Access[] {
  const wearer = (slot: number): Access[] => {
    const { item } = valueAt(model, slot);
    return model.items[item]?.worn === slot ? [ofItem(item, NONE)] : [];
  };
  switch (change.kind) {
    case "move": {
      const holder = change.place - model.rooms.length;
      return holder < 0 ? [] : [ofItem(holder, NONE)];
    }
    case "moveBeside":
      return surroundingsOf(model, change.other);
    case "movePlayerTo":
    case "swapPlayer":
      return surroundingsOf(model, change.item);
    case "swap":
      return [change.item, change.other].flatMap((item) => surroundingsOf(model, item));
    case "swapValues":
      return [change.slot, change.other].flatMap((slot) => [...ofValue(slot), ...wearer(slot)]);
    case "set":
    case "add":
      return wearer(change.slot);
    case "branch":
      return change.cases.flatMap(({ test, changes }) => [
        ...readBy(model, test),
        ...changes.flatMap((it) => readByChange(model, it)),
      ]);
    case "movePlayer":
    case "end":
    case "tell":
      return [];
  }
}

/** What has a say in a test, besides the room. */
export function readBy(model: Model, test: Test): Access[] {
  switch (test.kind) {
    case "all":
    case "any":
    case "not":
      return atomsOf(test).flatMap((atom) => readBy(model, atom));
    case "at":
      return [];
    case "placed":
      return [ofItem(test.item, test.place)];
    case "between":
      return ofValue(test.slot);
    case "dark":
      return lightingOf(model);
    case "inView":
      return [...surroundingsOf(model, test.item), ...lightingOf(model)];
    case "carried":
    case "within":
    case "owned":
      return surroundingsOf(model, test.item);
    case "load":
      return model.items.flatMap(({ fixed, worn }, item) =>
        fixed ? [] : [ofItem(item, test.place), ...ofValue(worn)],
      );
  }
}

export function slotsOf(accesses: readonly Access[]): number[] {
  return accesses.map(({ slot }) => slot);
}

export function slotsWrittenBy(model: Model, changes: readonly Change[]): number[] {
  return changes.flatMap((change) => slotsOf(writtenBy(model, change)));
}

/** The item whose place or state a slot holds, or `NONE`. */
export function itemOf(model: Model, slot: number): number {
  if (slot < LOCATIONS) return NONE;
  return slot < LOCATIONS + model.items.length ? slot - LOCATIONS : valueAt(model, slot).item;
}

/** Where an item is, and where all that could hold it are, and their lids. */
function surroundingsOf(model: Model, item: number): Access[] {
  const holder = holderOf(model, model.start, item);
  const isStaying = model.items[item]!.fixed && !stowedBy(model).has(LOCATIONS + item);
  const lidOf = (it: number): Access[] =>
    [model.items[it]!.open, model.items[it]!.locked].flatMap(ofValue);
  if (!isStaying) {
    const holders = [...holdersOf(model)];
    return [item, ...holders].map((it) => ofItem(it, HERE)).concat(holders.flatMap(lidOf));
  }
  const outer = holder === NONE ? [] : [...lidOf(holder), ...surroundingsOf(model, holder)];
  return [ofItem(item, HERE), ...outer];
}

/** The tests that decide whether a room is dark and a lamp shines. */
export function lightingTests({ rooms, items }: Model): Test[] {
  return [...rooms.map(({ dark }) => dark), ...items.map(({ light }) => light)];
}

/** All that has a say in where it is dark. */
export const lightingOf: (model: Model) => Access[] = perModel((model) => [
  ...lightingTests(model).flatMap((test) => readBy(model, test)),
  ...model.lights.flatMap((lamp) => surroundingsOf(model, lamp)),
]);

export function exitTests({ rooms }: Model): Test[] {
  return rooms.flatMap(({ exits }) => exits.map(({ test }) => test));
}

/** The changes that the author wrote, as against those of the built-in actions. */
export function ownChanges({ rules, eachMove }: Model): Change[] {
  return [...rules.flatMap(({ changes }) => changes), ...eachMove];
}

/** The tests that the author wrote, but for those that only choose words. */
export function ownTests(model: Model): Test[] {
  const guards = [...model.rules.map(({ test }) => test), ...testsIn(ownChanges(model))];
  return [...guards, ...exitTests(model), ...lightingTests(model)];
}

export const ownWrites: (model: Model) => Access[] = perModel((model) =>
  ownChanges(model).flatMap((change) => writtenBy(model, change)),
);

export const ownReads: (model: Model) => Access[] = perModel((model) => [
  ...ownTests(model).flatMap((test) => readBy(model, test)),
  ...flatten(ownChanges(model)).flatMap((it) =>
    it.kind === "branch" ? [] : readByChange(model, it),
  ),
]);

/** The slots of the items that an effect may put in or on another. */
const stowedBy = perModel((model) => {
  const isStowing = ({ place }: Access): boolean => place === ANY || place >= model.rooms.length;
  return new Set(slotsOf(ownWrites(model).filter(isStowing)));
});

/** The items that can ever have something in or on them. */
export const holdersOf: (model: Model) => ReadonlySet<number> = perModel((model) => {
  const { rooms, items, start } = model;
  const places = [
    ...start.slice(LOCATIONS, LOCATIONS + items.length),
    ...ownWrites(model).map(({ place }) => place),
  ];
  return new Set([
    ...items.flatMap(({ isHolder }, item) => (isHolder ? item : [])),
    ...places.filter((place) => place >= rooms.length).map((place) => place - rooms.length),
  ]);
});

/** Whether some floor or holder can be full. */
export function hasCapacities({ rooms, items }: Model): boolean {
  return [...rooms, ...items].some(({ capacity }) => capacity !== Infinity);
}
