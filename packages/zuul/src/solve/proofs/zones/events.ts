// An event is a move that is not free, or that could fire a rule. What comes of one depends on only
// a few of the items in a zone's pool, and this file says which.
import type { Change } from "../../../model/change.js";
import type { Action } from "../../../model/model.js";
import { NONE } from "../../../model/numbers.js";
import { ROOM } from "../../../model/state.js";
import { actionsOnItem, actionsThatMatter, verbsIntoItem } from "../../../rules/choices.js";
import { type GroundAction, ground } from "../../../rules/grounding.js";
import { GO, going } from "../../../rules/verbs.js";
import {
  type Access,
  itemOf,
  lightingTests,
  readBy,
  readByChange,
  slotsWrittenBy,
  writtenBy,
} from "../../analysis/footprint.js";
import { builtInChanges, rulesOf, withSteps } from "../../analysis/operations.js";
import { PartialState } from "../../analysis/partial-state.js";
import { placesOf } from "../../analysis/places.js";
import type { Zone } from "./zone.js";

export interface Event {
  readonly room: number;
  readonly action: Action;
  /** The items whose place, lid or lock could change what comes of it. */
  readonly involved: readonly number[];
  /** For a move that is free but for its rules: what it writes, and whether any could fire. */
  readonly guard?: {
    readonly written: ReadonlySet<number>;
    readonly couldFire: (known: PartialState) => boolean;
  };
}

/** Whether what an action does by itself, rules apart, is sure to stay within the zone. */
function isFree(zone: Zone, tried: GroundAction, room: number): boolean {
  const { model, pool, state } = zone;
  const { verb, first } = tried.action;
  if (verb === GO && !tried.isFutile)
    return zone.exits.has(model.rooms[room]!.exits.find((it) => it.direction === first)!);
  return builtInChanges(model, tried).every((change) => {
    if (!zone.spots.has(room)) return false;
    if (change.kind === "set") return pool.has(change.slot) || state[change.slot] === change.value;
    if (change.kind !== "move" || !zone.hasItem(change.item)) return false;
    return zone.isSpotFor(change.item, change.place < 0 ? room : change.place);
  });
}

function candidatesIn(zone: Zone, room: number): Set<GroundAction> {
  const { model, reversibility } = zone;
  const grounded = (action: Action): GroundAction => ground(model, action, room);
  if (zone.noticesEveryMove(room))
    return new Set(actionsThatMatter(model, zone.state).map(grounded));
  const inView = [...model.items.keys()].filter((item) => zone.couldShow(item, room));
  const isSeen = ({ items }: GroundAction): boolean => items.every((it) => inView.includes(it));
  const ruled = reversibility.ruled.flatMap(({ alike, items, before, instead, after }) => {
    // The steps of an action can change what a rule finds, but never the room that it is tried in.
    const isHere = [...before, ...instead].some(
      ({ test }) => placesOf(model).roomsWhere(test)?.includes(room) ?? true,
    );
    if (!isHere && after.length === 0) return [];
    return alike.find((it) => it.items.length === items.length) ?? alike;
  });
  const builtIn = inView.flatMap((second) => [
    ...actionsOnItem(model, second),
    ...verbsIntoItem(model, second).flatMap((verb) =>
      inView.map((first) => grounded({ verb, first, second })),
    ),
  ]);
  return new Set([
    ...model.rooms[room]!.exits.map((it) => grounded(going(it.direction))),
    ...ruled.filter(isSeen).map(({ action }) => grounded(action)),
    ...(reversibility.idler ? [reversibility.idler] : []),
    ...builtIn.filter((it) => isSeen(it) && !isFree(zone, it, room)),
  ]);
}

/** All that is read or written by those of these causes that might come into a move. */
function consequencesOf(
  zone: Zone,
  causes: readonly Change[],
  written: Iterable<number>,
  rooms: readonly number[],
): Access[] | undefined {
  const { model } = zone;
  const [unknown, possible, waiting] = [new Set(written), new Set(rooms), new Set(causes)];
  const known = new PartialState(model, zone.state, (it) => zone.pool.has(it) || unknown.has(it));
  const accesses: Access[] = [];
  for (let count = -1; count !== waiting.size;) {
    count = waiting.size;
    for (const cause of waiting) {
      if (![...possible].some((room) => couldHappen(zone, known, cause, room))) continue;
      waiting.delete(cause);
      accesses.push(...readByChange(model, cause));
      for (const access of writtenBy(model, cause)) {
        if (access.slot === ROOM) possible.add(Math.max(access.place, NONE));
        else accesses.push(access);
        unknown.add(access.slot);
      }
    }
  }
  return waiting.size < causes.length ? accesses : undefined;
}

/** A rule comes into a move by firing at all, but what follows every move only by changing things. */
function couldHappen({ model }: Zone, known: PartialState, cause: Change, room: number): boolean {
  if (cause.kind !== "branch" || model.eachMove.includes(cause))
    return known.couldChange([cause], room);
  return known.couldHold(cause.cases[0]!.test, room);
}

/** Every event of a zone. */
export function* eventsOf(zone: Zone): Generator<Event> {
  const { model } = zone;
  const lighting = lightingTests(model).flatMap((test) => readBy(model, test));
  const lamps = [...model.lights, ...lighting.map(({ slot }) => itemOf(model, slot))];
  for (const room of zone.rooms) {
    for (const tried of candidatesIn(zone, room)) {
      const { action } = tried;
      const exit = model.rooms[room]!.exits.find(
        (it) => action.verb === GO && it.direction === action.first,
      );
      const rooms = exit && exit.to !== NONE ? [room, exit.to] : [room];
      const steps = withSteps(model, tried);
      const written = new Set(slotsWrittenBy(model, builtInChanges(model, tried)));
      const rules = [...new Set(steps.flatMap(rulesOf))];
      const causes = [
        ...rules.map((it): Change => ({ kind: "branch", cases: [it] })),
        ...model.eachMove,
      ];
      const accesses = consequencesOf(zone, causes, written, rooms);
      const free = isFree(zone, tried, room);
      if (free && !accesses) continue;
      const involved = [
        ...steps.flatMap(({ items }) => items),
        ...[...(accesses ?? []), ...(exit ? readBy(model, exit.test) : [])].flatMap(
          ({ slot, place }) => [itemOf(model, slot), place - model.rooms.length],
        ),
        ...lamps,
      ];
      const couldFire = (known: PartialState): boolean =>
        causes.some((cause) => rooms.some((it) => couldHappen(zone, known, cause, it)));
      const guard = free ? { written, couldFire } : undefined;
      yield { room, action, involved: [...new Set(involved)].filter((item) => item >= 0), guard };
    }
  }
}
