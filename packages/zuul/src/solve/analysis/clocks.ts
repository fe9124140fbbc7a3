import type { Change } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { NONE } from "../../model/numbers.js";
import { perModel } from "../../model/per-model.js";
import { valueAt } from "../../model/state.js";
import { ALWAYS } from "../../model/test.js";
import { flatten, readByChange, slotsOf, slotsWrittenBy } from "./footprint.js";

/** The values that count up or down as moves are made. */
export const clocksOf: (model: Model) => ReadonlySet<number> = perModel(
  ({ eachMove }) => new Set(flatten(eachMove).flatMap((it) => (it.kind === "add" ? it.slot : []))),
);

/** The slots that are looked at after every move, so that it matters when they change. */
export const timedSlotsOf: (model: Model) => ReadonlySet<number> = perModel(
  (model) => new Set(slotsOf(model.eachMove.flatMap((change) => readByChange(model, change)))),
);

/** The slots that a clock can change as it runs. */
export function alarmsOf(model: Model): Set<number> {
  const isTimed = (change: Change): boolean =>
    readByChange(model, change).some(({ slot }) => clocksOf(model).has(slot));
  return new Set(slotsWrittenBy(model, model.eachMove.filter(isTimed)));
}

/** The flags that are off between moves, because the end of every move clears them. */
export const fleetingFlagsOf: (model: Model) => ReadonlySet<number> = perModel((model) => {
  const flags = new Set<number>();
  for (const change of model.eachMove) {
    for (const slot of slotsWrittenBy(model, [change])) flags.delete(slot);
    const [first] = change.kind === "branch" ? change.cases : [];
    if (!first || first.chance) continue;
    const { test, changes } = first;
    for (const slot of slotsWrittenBy(model, changes)) {
      const last = changes.findLast((it) => slotsWrittenBy(model, [it]).includes(slot))!;
      const isOwn =
        test.kind === "between" && test.slot === slot && test.least <= 1 && test.most >= 1;
      if (last.kind !== "set" || last.value !== 0 || (test !== ALWAYS && !isOwn)) continue;
      const { max, item } = valueAt(model, slot);
      if (max === 1 && item === NONE && model.start[slot] === 0) flags.add(slot);
    }
  }
  return flags;
});
