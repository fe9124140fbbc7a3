import type { Case } from "../../model/change.js";
import { HERE } from "../../model/numbers.js";
import { ALWAYS, NEVER, type Test, all, any, constant, not } from "../../model/test.js";
import { isPassedOver } from "./operations.js";

/** Of the cases before one, only so many must fail. With all of them, the work would be quadratic. */
const MOST_PASSED = 256;

/** A test is compared with many others, but only spelt out once. */
const spellings = new WeakMap<Test, string>();

function spellingOf(test: Test): string {
  let spelling = spellings.get(test);
  if (!spelling) spellings.set(test, (spelling = JSON.stringify(test)));
  return spelling;
}

/** What is left of a test once some simple thing is known, if that settles it. */
function settledBy(known: Test, test: Test): Test | undefined {
  if (known.kind === "placed" && test.kind === "placed") {
    if (known.item !== test.item) return undefined;
    if (known.place === test.place) return ALWAYS;
    const [least, most] = [Math.min(known.place, test.place), Math.max(known.place, test.place)];
    const mayBeOneFloor = least === HERE && most >= 0;
    return mayBeOneFloor ? undefined : NEVER;
  }
  if (known.kind === "between" && test.kind === "between") {
    if (known.slot !== test.slot) return undefined;
    if (known.most < test.least || known.least > test.most) return NEVER;
    return known.least >= test.least && known.most <= test.most ? ALWAYS : undefined;
  }
  const told = known.kind === "not" ? known.test : known;
  const isSame = told.kind === test.kind && spellingOf(told) === spellingOf(test);
  return isSame ? constant(told === known) : undefined;
}

/** A test that comes out as this one does wherever another holds, without the parts that it settles. */
function assuming(known: Test, test: Test): Test {
  if (test.kind === "not") return not(assuming(known, test.test));
  for (const part of known.kind === "all" ? known.tests : [known]) {
    const settled = settledBy(part, test);
    if (settled) return settled;
  }
  if (test.kind !== "all" && test.kind !== "any") return test;
  return (test.kind === "all" ? all : any)(test.tests.map((part) => assuming(known, part)));
}

/**
 * What holds whenever one of some cases is the first that does. An earlier one cannot fail for want
 * of something that this one needs too, though a relaxed world would let it.
 */
export function isChosen(cases: readonly Case[], at: number): Test {
  const { test } = cases[at]!;
  const earlier = cases.slice(Math.max(0, at - MOST_PASSED), at);
  return all([assuming(test, isPassedOver(earlier)), test]);
}
