import type { Case } from "../../model/change.js";
import { HERE } from "../../model/numbers.js";
import { ALWAYS, NEVER, type Test, all, any, not } from "../../model/test.js";
import { isPassedOver } from "./operations.js";

const isSame = (one: Test, other: Test): boolean =>
  one.kind === other.kind && JSON.stringify(one) === JSON.stringify(other);

/** What is left of a test once some simple thing is known, if that settles it. */
function settledBy(known: Test, test: Test): Test | undefined {
  if (isSame(known, test)) return ALWAYS;
  if (isSame(not(known), test)) return NEVER;
  if (known.kind === "placed" && test.kind === "placed" && known.item === test.item) {
    const [least, most] = [Math.min(known.place, test.place), Math.max(known.place, test.place)];
    return least === HERE && most >= 0 ? undefined : NEVER;
  }
  if (known.kind !== "between" || test.kind !== "between" || known.slot !== test.slot)
    return undefined;
  if (known.most < test.least || known.least > test.most) return NEVER;
  return known.least >= test.least && known.most <= test.most ? ALWAYS : undefined;
}

/** A test that comes out as this one does wherever another holds, without the parts that it settles. */
function assuming(known: Test, test: Test): Test {
  for (const part of known.kind === "all" ? known.tests : [known]) {
    const settled = settledBy(part, test);
    if (settled) return settled;
  }
  if (test.kind === "not") return not(assuming(known, test.test));
  if (test.kind !== "all" && test.kind !== "any") return test;
  return (test.kind === "all" ? all : any)(test.tests.map((part) => assuming(known, part)));
}

/**
 * That one of some cases is the first to hold. An earlier one cannot fail for want of something that
 * this one needs too, though a relaxed world would let it.
 */
export function isChosen(cases: readonly Case[], at: number): Test {
  const { test } = cases[at]!;
  return all([assuming(test, isPassedOver(cases.slice(0, at))), test]);
}
