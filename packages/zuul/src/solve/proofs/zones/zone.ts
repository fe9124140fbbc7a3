// Most moves can be taken back: a walk through a two-way exit, taking and dropping, opening and
// locking. All the states that such *free* moves connect are won or lost together, and are called a
// zone. A zone is its rooms, its *pool* (the slots that free moves can set at will) and the values
// of all other slots. A move is only counted as free when, whatever the pool holds, nothing else
// could come of it but a win. A zone that is too small is slower to search, but never wrong.
import type { Model, ModelExit } from "../../../model/model.js";
import { ANY, NONE, NOWHERE, PLAYER } from "../../../model/numbers.js";
import { LOCATIONS, ROOM, type State, holderOf, inside } from "../../../model/state.js";
import { isSet, isShut, itemAboard } from "../../../rules/senses.js";
import { PUT } from "../../../rules/verbs.js";
import { PartialState } from "../../analysis/partial-state.js";
import { CARRYING, LOCKING, type Reversibility, SWINGING } from "./reversibility.js";

/** In a zone's name, the value of a slot in its pool. */
const POOLED = -7;
/** With this many empty hands and places on the floor, items can be put in any order. */
const ELBOW_ROOM = 2;

export class Zone {
  readonly rooms = new Set<number>();
  readonly exits = new Set<ModelExit>();
  /** The floors and holders that the pool's items can be put on and taken from. */
  readonly spots = new Set<number>();
  readonly pool = new Set<number>();
  /** A state of the zone in which every free lid is open. */
  readonly state: State;
  readonly model: Model;
  private readonly known: PartialState;

  private constructor(
    readonly reversibility: Reversibility,
    start: State,
    private readonly movesItems: boolean,
    private readonly hasLimits: boolean,
  ) {
    const model = (this.model = reversibility.model);
    const state = (this.state = start.slice());
    const unknown = this.findPoolable();
    this.known = new PartialState(model, state, (slot) => unknown[slot] === true);
    this.rooms.add(state[ROOM]!);
    for (let size = -1; size < this.rooms.size + this.spots.size + this.pool.size;) {
      size = this.rooms.size + this.spots.size + this.pool.size;
      this.walk();
      for (const item of reversibility.lids) this.addLid(item);
      if (movesItems) this.gather(unknown);
    }
  }

  /** The zone of a state. `hasLimits` is false to pretend that hands and floors never fill. */
  static of(reversibility: Reversibility, state: State, hasLimits = reversibility.hasLimits): Zone {
    const zone = new Zone(reversibility, state, true, hasLimits);
    return zone.hasElbowRoom() ? zone : new Zone(reversibility, state, false, hasLimits);
  }

  /**
   * A list that is the same for two states only if they are won or lost together. It ends with the
   * zone's extent, since two such states may still be given zones of different sizes, and each must
   * then be explored. An item in a region that the player is not in goes by that region.
   */
  name(): State {
    const name = this.state.slice();
    for (const room of this.rooms) name[ROOM] = Math.min(name[ROOM]!, room);
    for (const item of this.model.items.keys()) {
      const place = name[LOCATIONS + item]!;
      if (!this.rooms.has(place))
        name[LOCATIONS + item] = this.reversibility.whereabouts(item, place);
    }
    for (const slot of this.pool) name[slot] = POOLED;
    return [...name, this.rooms.size, this.spots.size, Number(this.movesItems)];
  }

  hasItem(item: number): boolean {
    return this.pool.has(LOCATIONS + item);
  }

  /** The items whose lock is in the pool. */
  get locks(): number[] {
    return this.reversibility.lids.filter((lid) => this.pool.has(this.model.items[lid]!.locked));
  }

  /** Whether some state of the zone might have an item in view from a room. */
  couldShow(item: number, room: number): boolean {
    const { model, state } = this;
    if (this.hasItem(item)) return true;
    const holder = holderOf(model, state, item);
    if (holder !== NONE) return this.couldShow(holder, room);
    const place = state[LOCATIONS + item];
    return place === PLAYER || place === room || model.items[item]!.doorOf.includes(room);
  }

  /** Whether free moves could put an item, once in hand, in this place and take it out again. */
  isSpotFor(item: number, place: number): boolean {
    const { isMinded, isForgiving } = this.reversibility;
    const holder = place - this.model.rooms.length;
    if (place === PLAYER) return true;
    if (!this.spots.has(place) || holder === item) return false;
    if (holder >= 0 && !this.isUnruled([PUT], item, holder)) return false;
    const room = isForgiving && holder < 0 ? place : NONE;
    return !isMinded[item] || this.isUnruled(CARRYING, item, NONE, room);
  }

  /** Whether a timer, a vehicle or a rule about every action could come into any move in this room. */
  noticesEveryMove(room: number): boolean {
    const { known } = this;
    return (
      itemAboard(this.model, this.state) !== NONE ||
      known.couldChange(this.reversibility.everyMoveChanges, room) ||
      this.reversibility.everyMoveRules.some(({ test }) => known.couldHold(test, room))
    );
  }

  /** Whether things can be seen, moved and opened in a room with nothing else coming of it. */
  private allowsHandling(room: number): boolean {
    const { known } = this;
    const { everyItemRules, lamps } = this.reversibility;
    return (
      (known.isDark(room) === false || lamps.some((it) => this.canBeHadIn(room, it))) &&
      !everyItemRules.some(({ test }) => known.couldHold(test, room)) &&
      !this.noticesEveryMove(room)
    );
  }

  /** Whether an item is in the pool or in hand, or would be free to take in a room that had light. */
  private canBeHadIn(room: number, item: number): boolean {
    const { model, state } = this;
    if (this.hasItem(item) || [PLAYER, room].includes(state[LOCATIONS + item]!)) return true;
    const holder = holderOf(model, state, item);
    if (!model.items[holder]?.isHolder) return false;
    return this.isUnruled([PUT], item, holder) && this.canBeHadIn(room, holder);
  }

  private spaceIn(place: number): number {
    return this.hasLimits ? this.reversibility.spaceIn(this.state, place) : Infinity;
  }

  /** The empty hands and places on the zone's floors. */
  private space(): number {
    let space = this.spaceIn(PLAYER);
    for (const spot of this.spots) if (this.rooms.has(spot)) space += this.spaceIn(spot);
    return space;
  }

  /** Whether the pool's items can be put in any order: it takes a hand, and a place to swap by. */
  private hasElbowRoom(): boolean {
    const items = [...this.model.items.keys()].filter((item) => this.hasItem(item));
    if (items.length === 0 || !this.hasLimits) return true;
    const places = items.map((item) => this.state[LOCATIONS + item]!);
    const hands = this.spaceIn(PLAYER) + places.filter((place) => place === PLAYER).length;
    const stowed = places.filter((place) => place >= this.model.rooms.length).length;
    return this.spaceIn(PLAYER) >= 0 && hands > 0 && this.space() - stowed >= ELBOW_ROOM;
  }

  /** The slots that could be in the pool. Free moves never change which those are. */
  private findPoolable(): boolean[] {
    const { state, reversibility } = this;
    const poolable = state.map(() => false);
    this.model.items.forEach(({ worn, open, locked, key }, item) => {
      const isAbout = state[LOCATIONS + item] !== NOWHERE && !isSet(state, worn);
      poolable[LOCATIONS + item] = this.movesItems && reversibility.canBePooled[item]! && isAbout;
      if (locked !== NONE) poolable[locked] = this.movesItems && key !== NONE;
      if (open !== NONE) poolable[open] = key !== NONE || !isSet(state, locked);
    });
    return poolable;
  }

  /** Whether no rule that names an item could come into some actions, in one room or in any. */
  private isUnruled(verbs: readonly number[], first: number, second = NONE, room = NONE): boolean {
    return verbs.every((verb) =>
      this.reversibility.rulesAgainst({ verb, first, second }, NONE).every(({ on, test }) => {
        const namesItem = on.some((it) => it.verb === verb && it.first !== ANY);
        return !namesItem || !this.known.couldHold(test, room);
      }),
    );
  }

  /** Whether an exit works, and does nothing else, whatever the pool holds. */
  private isPassable(room: number, exit: ModelExit): boolean {
    const { known, model, state } = this;
    const { to, door, test } = exit;
    if (to === NONE || known.test(test, room) !== true) return false;
    if (state[model.rooms[to]!.visited] === 0) return false;
    if ((door !== NONE && isShut(model, state, door)) || this.noticesEveryMove(to)) return false;
    return !this.reversibility.isRuled(room, exit, known);
  }

  /** Whether there is a way back: straight through the same door, or around with none. */
  private canReturn(room: number, { to, door }: ModelExit): boolean {
    const reached = new Set([to]);
    for (const from of reached) {
      for (const exit of this.model.rooms[from]!.exits) {
        if (exit.door !== door || !this.isPassable(from, exit)) continue;
        if (exit.to === room) return true;
        if (door === NONE) reached.add(exit.to);
      }
    }
    return false;
  }

  /** Adds the rooms that can be walked to and back from. */
  private walk(): void {
    const { rooms, exits, spots } = this;
    if (this.noticesEveryMove(this.state[ROOM]!)) return;
    for (const room of rooms) {
      if (!spots.has(room) && this.allowsHandling(room) && this.spaceIn(room) >= 0) spots.add(room);
      for (const exit of this.model.rooms[room]!.exits) {
        if (exits.has(exit) || !this.isPassable(room, exit) || !this.canReturn(room, exit))
          continue;
        exits.add(exit);
        rooms.add(exit.to);
      }
    }
  }

  /** Whether the player can get at an item in a room that allows handling. */
  private isAtHand(item: number): boolean {
    const place = this.state[LOCATIONS + item]!;
    if (place === PLAYER) return this.spots.size > 0;
    return this.spots.has(place) || this.model.items[item]!.doorOf.some((it) => this.spots.has(it));
  }

  /** Pools a lid that swings freely, and its lock if the key is in the pool and can be picked up. */
  private addLid(item: number): void {
    const { state, pool } = this;
    const { open, locked, key, doorOf } = this.model.items[item]!;
    if (pool.has(locked) || (isSet(state, open) && isSet(state, locked))) return;
    const swings =
      this.reversibility.isUnwatchedLid[item]! ||
      (this.isAtHand(item) &&
        doorOf.every((it) => this.allowsHandling(it)) &&
        this.isUnruled(SWINGING, item));
    if (!swings) return;
    if (locked !== NONE && key !== NONE && this.hasItem(key) && this.isAtHand(item)) {
      const canFetch =
        !isSet(state, locked) || state[LOCATIONS + key] === PLAYER || this.space() > 0;
      if (canFetch && this.isUnruled(LOCKING, item, key)) {
        pool.add(locked);
        state[locked] = 0;
      }
    }
    if (open === NONE || isSet(state, locked)) return;
    pool.add(open);
    state[open] = 1;
  }

  /** Pools each item at hand that can be taken and put back with no rule coming into it. */
  private gather(isPoolable: readonly boolean[]): void {
    const { model, state } = this;
    for (const holder of this.reversibility.holders) {
      const isOpen = model.items[holder]!.kind === "supporter" || !isShut(model, state, holder);
      const place = inside(model, holder);
      if (isOpen && this.isAtHand(holder) && this.spaceIn(place) >= 0) this.spots.add(place);
    }
    for (const item of model.items.keys()) {
      if (!isPoolable[LOCATIONS + item] || this.hasItem(item)) continue;
      if (this.isSpotFor(item, state[LOCATIONS + item]!) && this.canWait(item))
        this.pool.add(LOCATIONS + item);
    }
  }

  /**
   * Whether an item can be left on a floor while the others are moved, and be picked up last. One
   * that cannot be left wherever the lamp ends up needs a floor that has light without it.
   */
  private canWait(item: number): boolean {
    for (const spot of this.spots) {
      if (!this.rooms.has(spot) || !this.isSpotFor(item, spot)) continue;
      if (this.known.isDark(spot) === false || this.isUnruled(CARRYING, item)) return true;
    }
    return false;
  }
}
