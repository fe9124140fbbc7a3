// Some worlds work on a counter by swapping it into another, and back when they are done. That hides
// which counter is a clock, and mixes their values. Here a swap only renames what comes after it,
// and is made at the end if it has not been undone by then.
import type { Change } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { NONE } from "../../model/numbers.js";
import { ALWAYS, type Test } from "../../model/test.js";
import { itemOf, lightingOf, slotsOf } from "./footprint.js";

/** For each slot that a swap has touched, the slot that still has the value meant for it. */
class Names extends Map<number, number> {
  of(slot: number): number {
    return this.get(slot) ?? slot;
  }

  exchange(slot: number, other: number): void {
    const name = this.of(slot);
    this.set(slot, this.of(other)).set(other, name);
  }
}

function renamedTest(test: Test, names: Names): Test {
  if (test.kind === "between") return { ...test, slot: names.of(test.slot) };
  if (test.kind === "not") return { ...test, test: renamedTest(test.test, names) };
  const isJoin = "tests" in test && test.tests.length > 0;
  return isJoin ? { ...test, tests: test.tests.map((it) => renamedTest(it, names)) } : test;
}

function renamed(model: Model, change: Change, names: Names): Change | [] {
  if (change.kind === "set" || change.kind === "add")
    return { ...change, slot: names.of(change.slot) };
  if (change.kind === "swapValues") {
    const { slot, other } = change;
    // Sight reads an item's states and the flags of darkness by itself, so those stay where they are.
    const isSeen = (it: number): boolean =>
      itemOf(model, it) !== NONE || slotsOf(lightingOf(model)).includes(it);
    if (isSeen(slot) || isSeen(other))
      return { ...change, slot: names.of(slot), other: names.of(other) };
    names.exchange(slot, other);
    return [];
  }
  if (change.kind !== "branch") return change;
  const [first] = change.cases;
  if (first?.test === ALWAYS && !first.chance) {
    const changes = first.changes.flatMap((it) => renamed(model, it, names));
    return { ...change, cases: [{ ...first, changes }] };
  }
  const cases = change.cases.map((it) => ({
    ...it,
    test: renamedTest(it.test, names),
    changes: unswap(model, it.changes, names),
  }));
  return { ...change, cases };
}

/** Changes that come to the same as these, with fewer swaps. `around` holds before and after them. */
export function unswap(model: Model, changes: readonly Change[], around = new Names()): Change[] {
  const names = new Names(around);
  const made = changes.flatMap((it) => renamed(model, it, names));
  for (const meant of names.keys()) {
    const [slot, other] = [names.of(meant), around.of(meant)];
    if (slot === other) continue;
    made.push({ kind: "swapValues", slot, other });
    names.exchange(
      meant,
      [...names.keys()].find((it) => names.of(it) === other)!,
    );
  }
  return made;
}
