import { HERE, type Model, type ModelEffect, NONE, PLAYER, type Test } from "../../model/model.js";
import { LOCATIONS, ROOM, type State, valueAt } from "../../model/state.js";
import { partsOf, testsOf } from "../mentions.js";
import { FALSE, type Graph, type Step, TRUE } from "./graph.js";
import { Whereabouts } from "./whereabouts.js";

/** A value up to this has a fact for each number. A larger one has a fact for each tested range. */
const MOST_COUNTED = 32;

/** The numbers of one value that no test tells apart. */
interface Range {
  readonly low: number;
  readonly high: number;
  readonly fact: number;
}

/** Turns a world's states, tests and effects into a graph's facts, nodes and steps. */
export class Facts {
  readonly where: Whereabouts;
  readonly won: number;
  private readonly ranges = new Map<number, Range[]>();
  private readonly litRooms = new Map<number, number>();
  private readonly anywhere = new Map<boolean, number>();

  constructor(
    private readonly model: Model,
    private readonly graph: Graph,
  ) {
    this.won = graph.node();
    this.divideValues();
    this.where = new Whereabouts(model, graph, this);
    this.where.hangDoors();
  }

  /** The fact that a slot holds a number, or `NONE` for the slot of the outcome. */
  of(slot: number, value: number): number {
    const item = slot - LOCATIONS;
    if (item < 0) return slot === ROOM ? this.where.rooms[value]! : NONE;
    if (item < this.model.items.length) return this.where.at(item, value);
    const ranges = this.ranges.get(slot)!;
    return (ranges[value]?.low === value ? ranges[value] : ranges.find((it) => it.high >= value)!)
      .fact;
  }

  /** All that is true in a state. */
  ofState(state: State): number[] {
    const facts = [TRUE, this.of(ROOM, state[ROOM]!)];
    for (let slot = LOCATIONS; slot < state.length; slot++) facts.push(this.of(slot, state[slot]!));
    return facts;
  }

  /** What each fact is about, other than the player: an item, or the slot of a flag or counter. */
  subjects(): Map<number, number> {
    const subjects = new Map<number, number>();
    this.where.things.forEach(({ astray, at }, item) => {
      for (const fact of [astray, ...at.values()]) subjects.set(fact, item);
    });
    for (const { slot, item } of this.model.values) {
      for (const { fact } of this.ranges.get(slot)!)
        subjects.set(fact, item === NONE ? slot : item);
    }
    return subjects;
  }

  /** That an item's state is 0 or 1. One that the item lacks is 0. */
  is(slot: number, value: number): number {
    if (slot === NONE) return value === 0 ? TRUE : FALSE;
    return this.of(slot, value);
  }

  notShut(item: number): number {
    const { open, locked } = this.model.items[item]!;
    return open === NONE ? this.is(locked, 0) : this.is(open, 1);
  }

  /** That a player in this room could see. */
  lit(room: number): number {
    const { graph, model, litRooms } = this;
    const { dark } = model.rooms[room]!;
    if (!dark) return TRUE;
    if (!litRooms.has(room)) {
      const lit = graph.node();
      litRooms.set(room, lit);
      graph.link(this.test(dark, false, room), lit);
      for (const item of model.lights) {
        const shines = this.test(model.items[item]!.light, true, room);
        graph.link(graph.all([shines, this.where.near(item, room)]), lit);
      }
    }
    return litRooms.get(room)!;
  }

  /** That the player is in the dark, or is not: in this room, if it is known. */
  darkness(isDark: boolean, room: number): number {
    const { graph, model, anywhere } = this;
    if (room !== NONE) {
      const { dark } = model.rooms[room]!;
      if (!isDark) return this.lit(room);
      return dark ? this.test(dark, true, room) : FALSE;
    }
    if (!model.rooms.some(({ dark }) => dark)) return isDark ? FALSE : TRUE;
    if (!anywhere.has(isDark)) {
      const rooms = this.where.rooms.map((at, it) => graph.all([at, this.darkness(isDark, it)]));
      anywhere.set(isDark, graph.any(rooms));
    }
    return anywhere.get(isDark)!;
  }

  /** That a test comes out as wanted: for a player in this room, if it is known. */
  test(test: Test | undefined, wanted: boolean, room: number): number {
    if (!test) return wanted ? TRUE : FALSE;
    const { graph } = this;
    const { at, placed, atLeast, dark, not, any } = test;
    const known = room === NONE && at?.length === 1 ? at[0]! : room;
    const parts = [
      ...placed.map(({ item, place }) => this.placement(item, place, wanted, known)),
      ...atLeast.map(({ slot, amount }) =>
        graph.any(
          this.ranges.get(slot)!.flatMap((it) => (it.low >= amount === wanted ? it.fact : [])),
        ),
      ),
    ];
    if (at) parts.push(this.location(at, wanted, room));
    if (dark) parts.push(this.darkness(wanted, known));
    if (not) parts.push(this.test(not, !wanted, known));
    if (any) {
      const options = any.map((option) => this.test(option, wanted, known));
      parts.push(wanted ? graph.any(options) : graph.all(options));
    }
    return wanted ? graph.all(parts) : graph.any(parts);
  }

  /** The steps of an effect, which fires in one of these rooms if they are known. */
  effect(effect: ModelEffect, when: number, rooms: readonly number[] | undefined): Step[] {
    const { graph, model, where } = this;
    const steps = effect.move.flatMap(({ item, place }) => {
      const { worn } = model.items[item]!;
      const doffed = worn === NONE || place === PLAYER ? [] : graph.step(when, this.of(worn, 0));
      if (place !== HERE) return [...doffed, ...graph.step(when, where.at(item, place))];
      return [...doffed, ...this.putDown(item, when, rooms)];
    });
    if (effect.playerTo !== NONE) steps.push(...graph.step(when, where.rooms[effect.playerTo]!));
    for (const { slot, amount } of effect.set) {
      const added = effect.add.find((it) => it.slot === slot)?.amount ?? 0;
      const value = this.clamp(slot, this.clamp(slot, amount) + added);
      steps.push(...graph.step(when, this.of(slot, value)));
    }
    for (const { slot, amount } of effect.add) {
      if (!effect.set.some((it) => it.slot === slot)) steps.push(...this.add(slot, amount, when));
    }
    return effect.end === "won" ? [...steps, ...graph.step(when, this.won)] : steps;
  }

  /** The steps by which an item comes to lie at the player's feet. */
  putDown(item: number, when: number, rooms: readonly number[] | undefined): Step[] {
    const { graph, where } = this;
    const { astray, tested } = where.things[item]!;
    const floors = (rooms ?? tested.filter((place) => place < where.rooms.length)).flatMap((room) =>
      graph.step(graph.all([when, where.rooms[room]!]), where.at(item, room)),
    );
    return rooms ? floors : [...floors, ...graph.step(when, astray)];
  }

  add(slot: number, amount: number, when: number): Step[] {
    const ranges = this.ranges.get(slot)!;
    return ranges.flatMap((from) => {
      const [low, high] = [
        this.clamp(slot, from.low + amount),
        this.clamp(slot, from.high + amount),
      ];
      return ranges
        .filter((to) => to !== from && to.high >= low && to.low <= high)
        .flatMap((to) => this.graph.step(this.graph.all([when, from.fact]), to.fact));
    });
  }

  private clamp(slot: number, value: number): number {
    return Math.max(0, Math.min(valueAt(this.model, slot).max, value));
  }

  private location(at: readonly number[], wanted: boolean, room: number): number {
    const { rooms } = this.where;
    if (room !== NONE) return at.includes(room) === wanted ? TRUE : FALSE;
    if (wanted) return this.graph.any(at.map((it) => rooms[it]!));
    return this.graph.any(rooms.filter((_, it) => !at.includes(it)));
  }

  private placement(item: number, place: number, wanted: boolean, room: number): number {
    const { where } = this;
    if (!wanted) return where.awayFrom(item, place);
    if (place !== HERE) return where.at(item, place);
    const { astray, underfoot } = where.things[item]!;
    return room === NONE ? underfoot : this.graph.any([astray, where.at(item, room)]);
  }

  private divideValues(): void {
    const { model } = this;
    const cuts = new Map(model.values.map(({ slot }) => [slot, [0]]));
    const tested = testsOf(model)
      .flatMap(partsOf)
      .flatMap(({ atLeast }) => atLeast);
    for (const { slot, amount } of tested) cuts.get(slot)!.push(amount);
    for (const { slot, bound } of model.timers) cuts.get(slot)!.push(bound, bound + 1);
    for (const { slot, max } of model.values) {
      const wanted = max <= MOST_COUNTED ? [...Array(max + 1).keys()] : cuts.get(slot)!;
      const lows = [...new Set(wanted)]
        .filter((low) => low >= 0 && low <= max)
        .sort((a, b) => a - b);
      const ranges = lows.map((low, at) => ({
        low,
        high: (lows[at + 1] ?? max + 1) - 1,
        fact: this.graph.node(),
      }));
      this.ranges.set(slot, ranges);
    }
  }
}
