// The states of a zone in which an event is tried. There are far too many to try all, so each item
// is only put in places that the event, or what follows it, could tell apart.
import { HERE, NONE, NOWHERE, PLAYER } from "../../../model/numbers.js";
import { LOCATIONS, ROOM, type State, holderOf } from "../../../model/state.js";
import { isSet, isWithin } from "../../../rules/senses.js";
import { itemOf } from "../../analysis/footprint.js";
import { PartialState } from "../../analysis/partial-state.js";
import type { Event } from "./events.js";
import type { Zone } from "./zone.js";

/** The place of an item that has not been given one yet. */
const UNPLACED = NOWHERE;

export interface Arrangement {
  readonly state: State;
  /** The items that were set as they are on purpose. */
  readonly chosen: readonly number[];
  /** Those of them that stand for being anywhere out of the way. */
  readonly elsewhere: readonly number[];
  /** Whether some place holds more than its limit, as only an effect can bring about. */
  readonly isOverfull: boolean;
}

/** Each that is given up half made comes as `undefined`, so that the work on it can be paid for. */
type Arrangements = Iterable<Arrangement | undefined, void, void>;

class Arranger {
  private readonly state: State;
  private readonly chosen: number[] = [];
  private readonly elsewhere: number[] = [];
  private readonly items: readonly number[];
  /** What is settled so far, and is not then changed by the event's own action. */
  private readonly known: PartialState;

  /** With `isLive`, every item is tried in every place, save that rooms left for good count as one. */
  constructor(
    private readonly zone: Zone,
    private readonly event: Event,
    private readonly isLive?: (place: number) => boolean,
  ) {
    this.state = zone.state.slice();
    this.state[ROOM] = event.room;
    this.items = [...zone.model.items.keys()].filter((item) => zone.hasItem(item));
    for (const item of this.items) this.state[LOCATIONS + item] = UNPLACED;
    const isUnknown = (slot: number): boolean =>
      event.guard!.written.has(slot) ||
      (zone.pool.has(slot) && !this.chosen.includes(itemOf(zone.model, slot)));
    this.known = new PartialState(zone.model, this.state, isUnknown);
  }

  /** Settles each waiting item in turn: its lid, then its place, then whatever those bring in. */
  *arrange(waiting: readonly number[]): Arrangements {
    const { state, chosen, zone } = this;
    const { model } = zone;
    if (this.event.guard?.couldFire(this.known) === false) return yield undefined;
    const item = waiting.find((it) => !chosen.includes(it));
    if (item === undefined) return yield this.finish();
    const { open, locked, key } = model.items[item]!;
    chosen.push(item);
    for (const [isOpen, isLocked] of this.lidsOf(item)) {
      if (zone.pool.has(open)) state[open] = isOpen;
      if (zone.pool.has(locked)) state[locked] = isLocked;
      for (const [place, isElsewhere] of this.placesOf(item)) {
        state[LOCATIONS + item] = place;
        if (isElsewhere) this.elsewhere.push(item);
        const more = [holderOf(model, state, item), isLocked === 1 ? key : NONE];
        yield* this.arrange([...waiting, ...more.filter((it) => it !== NONE)]);
        if (isElsewhere) this.elsewhere.pop();
        if (zone.hasItem(item)) state[LOCATIONS + item] = UNPLACED;
      }
    }
    for (const slot of [open, locked]) if (zone.pool.has(slot)) state[slot] = zone.state[slot]!;
    chosen.pop();
  }

  /** Open, shut and locked, as far as the pool allows and anything could tell them apart. */
  private lidsOf(item: number): [isOpen: number, isLocked: number][] {
    const { zone, isLive } = this;
    const { open, locked } = zone.model.items[item]!;
    const isIdle = zone.reversibility.isUnwatchedLid[item]! && !this.event.involved.includes(item);
    const lids: [number, number][] = [[1, 0]];
    if (zone.pool.has(open) && !(isIdle && isLive)) lids.push([0, 0]);
    if (zone.pool.has(locked) && !(isIdle && this.isLeftBehind(item))) lids.push([0, 1]);
    return lids;
  }

  /** Whether an item that cannot move will never be seen again. */
  private isLeftBehind(item: number): boolean {
    const { model } = this.zone;
    const { doorOf } = model.items[item]!;
    const places = doorOf.length > 0 ? doorOf : [model.rooms.length + item];
    return this.isLive !== undefined && !places.some(this.isLive);
  }

  /** Whether it matters on which side of a locked door an item lies. */
  private couldBeLockedAway(item: number): boolean {
    const { zone, isLive } = this;
    const { model, holders } = zone.reversibility;
    const concerned = isLive ? zone.reversibility.lids : [...this.event.involved, ...this.chosen];
    return concerned.some((lid) => {
      const { locked, key } = model.items[lid]!;
      const isFor = key === item || holders.includes(item);
      return isFor && zone.pool.has(locked) && this.lidsOf(lid).some(([, isLocked]) => isLocked);
    });
  }

  /** Each place that could make a difference, and one floor that stands for all the others. */
  private placesOf(item: number): [place: number, isElsewhere: boolean][] {
    const { zone, state, event, isLive } = this;
    if (!zone.hasItem(item)) return [[state[LOCATIONS + item]!, false]];
    const { model, tested, overfillable } = zone.reversibility;
    const rooms = model.rooms.length;
    const hasSpace = (place: number): boolean => zone.reversibility.spaceIn(state, place) > 0;
    const spots = [PLAYER, ...zone.spots].filter(
      (place) =>
        zone.isSpotFor(item, place) &&
        (hasSpace(place) || overfillable.has(place)) &&
        (place < rooms || !isWithin(model, state, place - rooms, item)),
    );
    const isEverywhereDistinct = tested[item]!.includes(HERE) || this.couldBeLockedAway(item);
    const isDistinct = (place: number): boolean =>
      isEverywhereDistinct ||
      place === PLAYER ||
      place === event.room ||
      [item, ...event.involved].some((it) => tested[it]!.includes(place)) ||
      (place >= rooms && zone.couldShow(place - rooms, event.room)) ||
      isLive?.(place) === true;
    const others = spots.filter((place) => !isDistinct(place));
    const spare = others.find((place) => place < rooms && hasSpace(place));
    const regionOf = (place: number): number =>
      place === event.room ? place : zone.reversibility.whereabouts(item, place);
    const distinct = spots.filter((place) => spare === undefined || isDistinct(place));
    const places = new Map(distinct.toReversed().map((place) => [regionOf(place), place]));
    // A room that stands for its region is as good as any other only once the event is over.
    const exact = isLive ? [...places.values()].reverse() : distinct;
    const options = exact.map((place): [number, boolean] => [place, false]);
    return spare === undefined ? options : [...options, [spare, true]];
  }

  /** Puts the other items out of the way, or leaves them so, keeping a hand and some floor free if it can. */
  private finish(): Arrangement {
    const { zone, event } = this;
    const state = this.state.slice();
    const spaceIn = (place: number): number => zone.reversibility.spaceIn(state, place);
    const floors = [...zone.spots].filter((it) => zone.rooms.has(it) && it !== event.room);
    const near = [event.room, PLAYER];
    for (const item of this.items) {
      if (state[LOCATIONS + item] !== UNPLACED) continue;
      const own = zone.state[LOCATIONS + item]!;
      const having = (space: number, places: readonly number[]): number | undefined =>
        places.find((it) => zone.isSpotFor(item, it) && spaceIn(it) >= space);
      state[LOCATIONS + item] =
        having(1, floors.includes(own) ? [own] : []) ??
        having(1, floors) ??
        having(2, near) ??
        having(1, near) ??
        PLAYER;
    }
    const isOverfull = this.items.some((item) => spaceIn(state[LOCATIONS + item]!) < 0);
    return { state, chosen: [...this.chosen], elsewhere: [...this.elsewhere], isOverfull };
  }
}

/**
 * One state for each way that the items involved in an event can stand, together with each of some
 * lists of others in turn. `isLive` says which places can be reached after the event.
 */
export function* arrangementsFor(
  zone: Zone,
  event: Event,
  others: readonly (readonly number[])[] = [[]],
  isLive?: (place: number) => boolean,
): Arrangements {
  for (const items of others)
    yield* new Arranger(zone, event, isLive).arrange([...event.involved, ...items]);
}

/** The items whose place, lid or lock is in a zone's pool. */
export function pooledItems({ model, pool }: Zone): number[] {
  return model.items.flatMap(({ open, locked }, item) =>
    [LOCATIONS + item, open, locked].some((slot) => pool.has(slot)) ? item : [],
  );
}

/** Whether an arrangement has turned a key that free moves could turn back. */
export function isLockedUp({ model, locks }: Zone, { state }: Arrangement): boolean {
  return locks.some((lid) => isSet(state, model.items[lid]!.locked));
}
