// Follows flags and counters through one move. Their facts only say what they have ever been, which
// is too little where a rule counts what holds, or sets a flag for its own later steps to read.
import { type Change, when } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { NONE } from "../../model/numbers.js";
import { LOCATIONS, valueAt } from "../../model/state.js";
import { ALWAYS, type Test } from "../../model/test.js";
import { isChosen } from "../analysis/assuming.js";
import { atomsOf, itemOf, slotsWrittenBy } from "../analysis/footprint.js";
import type { Facts, Range, Scope } from "./facts.js";
import { FALSE, type Graph, TRUE } from "./graph.js";

/** A value that may be in more ranges than this is not followed through a branch. */
const MOST_FOLLOWED = 72;

type Sum = Extract<Change, { kind: "set" | "add" }>;

const isSum = (change: Change): change is Sum => change.kind === "set" || change.kind === "add";

export class Counting {
  constructor(
    private readonly model: Model,
    private readonly graph: Graph,
    private readonly facts: Facts,
  ) {}

  /** What is known of each value once a test has held. A timer that runs is not at its bound. */
  given(test: Test, scope: Scope): Scope["values"] {
    const { facts } = this;
    const values = new Map(scope.values);
    for (const part of test.kind === "all" ? test.tests : [test]) {
      const [atom, ...others] = atomsOf(part);
      if (atom?.kind !== "between" || others.length > 0) continue;
      const fits = (range: Range): boolean =>
        facts.test(part, true, { room: NONE, values: new Map([[atom.slot, [range]]]) }) !== FALSE;
      values.set(atom.slot, facts.rangesOf(atom.slot, { room: NONE, values }).filter(fits));
    }
    return values;
  }

  /** What is known of each value after a change. Of those that it writes, only the wanted are followed. */
  after(change: Change, scope: Scope, isWanted: (slot: number) => boolean): Scope["values"] {
    const { model } = this;
    const values = new Map(scope.values);
    for (const slot of new Set(slotsWrittenBy(model, [change]))) {
      const isFollowed = slot >= LOCATIONS && itemOf(model, slot) === NONE && isWanted(slot);
      const ranges = isFollowed && this.rangesAfter(slot, change, scope);
      if (ranges) values.set(slot, ranges);
      else values.delete(slot);
    }
    return values;
  }

  /** The numbers that a value may have after a sum. */
  results(sum: Sum, scope: Scope): Range[] {
    const ranges = this.facts.rangesOf(sum.slot, scope);
    // What is set comes out the same from any range.
    return (sum.kind === "set" ? ranges.slice(0, 1) : ranges).map((it) => this.result(it, sum));
  }

  private result({ low, high, fact }: Range, sum: Sum): Range {
    const { max } = valueAt(this.model, sum.slot);
    const clamp = (value: number): number => Math.max(0, Math.min(max, value));
    if (sum.kind === "set") return { low: clamp(sum.value), high: clamp(sum.value), fact: TRUE };
    return { low: clamp(low + sum.amount), high: clamp(high + sum.amount), fact };
  }

  private rangesAfter(slot: number, change: Change, scope: Scope): Range[] | undefined {
    const { graph, facts, model } = this;
    if (isSum(change)) return this.merged(this.results(change, scope));
    const before = facts.rangesOf(slot, scope);
    if (change.kind !== "branch" || before.length > MOST_FOLLOWED) return undefined;
    // With the room unknown, a fleeting flag's own facts say more: they say where it is on.
    if (scope.room === NONE && facts.raisedIn.has(slot)) return undefined;
    const cases = [...change.cases, when(ALWAYS, [])];
    const ranges = [];
    for (const [at, { changes }] of cases.entries()) {
      const sums = changes.filter((it) => slotsWrittenBy(model, [it]).includes(slot));
      if (!sums.every(isSum)) return undefined;
      const chosen = isChosen(cases, at);
      for (const range of before) {
        const values = new Map(scope.values).set(slot, [range]);
        const fact = graph.all([range.fact, facts.test(chosen, true, { ...scope, values })]);
        ranges.push({ ...sums.reduce((last, it) => this.result(last, it), range), fact });
      }
    }
    return this.merged(ranges);
  }

  /** Ranges with the same numbers, as one. */
  private merged(ranges: readonly Range[]): Range[] {
    const byNumbers = new Map<string, Range>();
    for (const { low, high, fact } of ranges.filter((it) => it.fact !== FALSE)) {
      const other = byNumbers.get(`${low} ${high}`)?.fact ?? FALSE;
      byNumbers.set(`${low} ${high}`, { low, high, fact: this.graph.any([fact, other]) });
    }
    return [...byNumbers.values()];
  }
}
