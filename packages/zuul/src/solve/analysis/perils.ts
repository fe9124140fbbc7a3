// When a game is sure to end.
import type { Case, Change } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { OUTCOME, ROOM } from "../../model/state.js";
import { NEVER, type Test, any } from "../../model/test.js";
import type { Outcome } from "../../schema/world.js";
import { readBy, slotsWrittenBy } from "./footprint.js";
import { placesOf } from "./places.js";

/** How some changes are sure to end the game, if they are. */
export function endingOf(model: Model, changes: readonly Change[]): Outcome | undefined {
  const first = changes.find((it) => slotsWrittenBy(model, [it]).includes(OUTCOME));
  return first?.kind === "end" ? first.outcome : undefined;
}

export function isFatal(model: Model, changes: readonly Change[]): boolean {
  return endingOf(model, changes) === "lost";
}

/** A test under which a change is sure to lose the game. */
export function perilOf(model: Model, change: Change): Test {
  const [first] = change.kind === "branch" ? change.cases : [];
  return first && !first.chance && isFatal(model, first.changes) ? first.test : NEVER;
}

/** The same for the rest of a move that has come to a room, as far as nothing on the way can change it. */
export function perilsOnArrival(model: Model, room: number, sequel: readonly Change[]): Test {
  const [perils, changed] = [[NEVER], new Set<number>()];
  const goesOn = ({ test, changes }: Case): boolean =>
    placesOf(model).roomsWhere(test)?.includes(room) !== false && !isFatal(model, changes);
  for (const change of sequel) {
    const peril = perilOf(model, change);
    if (!readBy(model, peril).some(({ slot }) => changed.has(slot))) perils.push(peril);
    const changes =
      change.kind === "branch" ? change.cases.filter(goesOn).flatMap((it) => it.changes) : [change];
    for (const slot of slotsWrittenBy(model, changes)) changed.add(slot);
    if (changed.has(ROOM) || changed.has(OUTCOME)) break;
  }
  return any(perils);
}
