// An event is tried in only a few of a zone's states. That is enough if the event is *benign*: if,
// from any other state, the player could make the event first and the free moves afterwards, and so
// end in the same zone. When in doubt the answer is no, and the event is tried in every arrangement.
import { NONE, NOWHERE, PLAYER } from "../../../model/numbers.js";
import { LOCATIONS, ROOM, type State } from "../../../model/state.js";
import { isSet, isShut, loadOf } from "../../../rules/senses.js";
import type { Arrangement } from "./arrangements.js";
import type { Zone } from "./zone.js";

/** Whether every free move of one zone is still free in the next, but for those of chosen items. */
function keepsFreeMoves(
  before: Zone,
  { state, chosen, elsewhere }: Arrangement,
  next: State,
  after: Zone,
): boolean {
  if (![...before.exits].every((exit) => after.exits.has(exit))) return false;
  if (![...before.rooms].every((room) => after.rooms.has(room))) return false;
  return before.model.items.every(({ open, locked }, item) => {
    const isChosen = chosen.includes(item);
    const isKept = (slot: number): boolean => !before.pool.has(slot) || after.pool.has(slot);
    if (!isChosen && !(isKept(open) && isKept(locked))) return false;
    const slot = LOCATIONS + item;
    const isSettled = isChosen && (!elsewhere.includes(item) || state[slot] !== next[slot]);
    if (!before.hasItem(item) || isSettled) return true;
    const keepsSpot = (it: number): boolean =>
      !before.isSpotFor(item, it) || after.isSpotFor(item, it);
    return after.hasItem(item) && [...before.spots].every(keepsSpot);
  });
}

/** Whether a player shut in with the whole pool, in the rooms with no door between, has space left. */
function hasSpaceWithinDoors(before: Zone, next: State, after: Zone): boolean {
  const { model, reversibility } = after;
  const rooms = new Set([next[ROOM]!]);
  for (const room of rooms) {
    for (const exit of model.rooms[room]!.exits) {
      if (exit.door === NONE && after.exits.has(exit)) rooms.add(exit.to);
    }
  }
  const places = [PLAYER, ...[...rooms].filter((room) => after.spots.has(room))];
  const outside = model.items.filter(
    (_, item) =>
      before.hasItem(item) && after.hasItem(item) && !places.includes(next[LOCATIONS + item]!),
  );
  const spaces = places.map((place) => reversibility.spaceIn(next, place));
  return spaces.reduce((sum, space) => sum + space) > outside.length;
}

/** Whether a player who had locked some doors before the event could still unlock them after it. */
function keepsKeysInReach(
  before: Zone,
  { state, chosen }: Arrangement,
  next: State,
  after: Zone,
): boolean {
  const { model, reversibility, locks } = before;
  if (locks.length === 0) return true;
  const [from, to] = [state[ROOM]!, next[ROOM]!];
  const couldBeLocked = (door: number): boolean => locks.includes(door) && !chosen.includes(door);
  const leadsBack = model.rooms[to]!.exits.some(
    (exit) => exit.to === from && after.exits.has(exit) && !couldBeLocked(exit.door),
  );
  if (from !== to && !leadsBack) return false;

  const moved = [...model.items.keys()].filter(
    (it) => state[LOCATIONS + it] !== next[LOCATIONS + it],
  );
  const tools = moved.filter(
    (it) => reversibility.holders.includes(it) || locks.some((lid) => model.items[lid]!.key === it),
  );
  const isInReach = (place: number): boolean =>
    place === PLAYER || place === NOWHERE || (place === from && after.spots.has(from));
  if (!tools.every((tool) => isInReach(next[LOCATIONS + tool]!))) return false;

  if (model.carryLimit === Infinity) return true;
  const gainIn = (place: number): number =>
    loadOf(model, next, place) - loadOf(model, state, place);
  const others = moved.map((it) => next[LOCATIONS + it]!).filter((it) => it >= 0 && it !== from);
  const isFuller =
    gainIn(PLAYER) + (before.spots.has(from) ? gainIn(from) : 0) > 0 ||
    others.some((place) => reversibility.capacityOf(place) !== Infinity);
  return !isFuller || hasSpaceWithinDoors(before, next, after);
}

/** Whether an event turns a key, or shuts what is locked. The key might lie on either side. */
function locksUp({ model }: Zone, state: State, next: State): boolean {
  return model.items.some(({ key, locked }, item) => {
    if (key === NONE || !isSet(next, locked)) return false;
    return !isSet(state, locked) || (isShut(model, next, item) && !isShut(model, state, item));
  });
}

/**
 * Whether an event leads to the same zone however the rest of the pool stood. It does if the free
 * moves that connect those states can all still be made once it is over.
 */
export function isBenign(
  before: Zone,
  arrangement: Arrangement,
  next: State,
  after: Zone,
): boolean {
  return (
    keepsFreeMoves(before, arrangement, next, after) &&
    !locksUp(before, arrangement.state, next) &&
    keepsKeysInReach(before, arrangement, next, after)
  );
}
