import type { Model } from "../../model/model.js";
import { HERE, NONE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, ROOM, type State, inside } from "../../model/state.js";
import { DARK, NEVER, type Test, all, shut } from "../../model/test.js";
import { clocksOf, fleetingFlagsOf } from "../analysis/clocks.js";
import { atomsOf, ownTests } from "../analysis/footprint.js";
import { FALSE, type Graph, TRUE } from "./graph.js";
import { Whereabouts } from "./whereabouts.js";

/**
 * A value up to this has a fact for each number. A larger one has a fact for each tested range and,
 * unless it is a clock, for each number below a test of up to twice this.
 */
const MOST_COUNTED = 32;

/** Some numbers that a value may have, and the node that says that it does. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly fact: number;
}

/** What is known at some point of a move. */
export interface Scope {
  /** The player's room, or `NONE`. */
  readonly room: number;
  /** The values of which more is known than their facts say, since the move has set or tested them. */
  readonly values?: ReadonlyMap<number, readonly Range[]>;
  /** The items that a test has just found in one of a few places, which may be `HERE`. */
  readonly places?: ReadonlyMap<number, readonly number[]>;
}

/** Turns a world's states into a graph's facts, and its tests into nodes. */
export class Facts {
  readonly where: Whereabouts;
  readonly won: number;
  /** For each fleeting flag, the fact that it is on while the player is in each room. */
  readonly raisedIn = new Map<number, readonly number[]>();
  private readonly ranges = new Map<number, Range[]>();
  private readonly litRooms = new Map<number, number>();
  private readonly anywhere = new Map<boolean, number>();

  constructor(
    private readonly model: Model,
    private readonly graph: Graph,
  ) {
    this.won = graph.node();
    this.divideValues();
    for (const slot of fleetingFlagsOf(model))
      this.raisedIn.set(
        slot,
        model.rooms.map(() => graph.node()),
      );
    this.where = new Whereabouts(model, graph, this);
  }

  /** The fact that a slot holds a number, or `NONE` for the slot of the outcome. */
  of(slot: number, value: number): number {
    const item = slot - LOCATIONS;
    if (item < 0) return slot === ROOM ? this.where.rooms[value]! : NONE;
    if (item < this.model.items.length) return this.where.at(item, value);
    return this.rangeOf(slot, value).fact;
  }

  rangeOf(slot: number, value: number): Range {
    const ranges = this.ranges.get(slot)!;
    return ranges[value]?.low === value ? ranges[value] : ranges.find((it) => it.high >= value)!;
  }

  /** All that is true in a state. */
  ofState(state: State): number[] {
    const facts = [TRUE, this.of(ROOM, state[ROOM]!)];
    for (let slot = LOCATIONS; slot < state.length; slot++) facts.push(this.of(slot, state[slot]!));
    return facts;
  }

  /** The numbers that a value may have, in groups that no test tells apart. */
  rangesOf(slot: number, scope?: Scope): readonly Range[] {
    const ranges = this.ranges.get(slot)!;
    const raised = this.raisedIn.get(slot)?.[scope?.room ?? NONE];
    return (
      scope?.values?.get(slot) ??
      (raised ? [ranges[0]!, { low: 1, high: 1, fact: raised }] : ranges)
    );
  }

  /** The slot that each fact is about, and a number that it says the slot holds. */
  meanings(): Map<number, [slot: number, value: number]> {
    const meanings = new Map<number, [number, number]>();
    this.where.rooms.forEach((fact, room) => meanings.set(fact, [ROOM, room]));
    this.where.things.forEach(({ at }, item) => {
      for (const [place, fact] of at) meanings.set(fact, [LOCATIONS + item, place]);
    });
    for (const [slot, ranges] of this.ranges) {
      for (const { fact, low } of ranges) meanings.set(fact, [slot, low]);
    }
    return meanings;
  }

  /** What each fact is about, other than the player: an item, or the slot of a flag or counter. */
  subjects(): Map<number, number> {
    const subjects = new Map<number, number>();
    this.where.things.forEach(({ astray, at }, item) => {
      for (const fact of [astray, ...at.values()]) subjects.set(fact, item);
    });
    for (const { slot, item } of this.model.values) {
      for (const { fact } of this.rangesOf(slot)) subjects.set(fact, item === NONE ? slot : item);
    }
    return subjects;
  }

  /** That a test comes out as wanted. With the room known, it never asks for that room's fact. */
  test(test: Test, wanted: boolean, scope: Scope): number {
    const { graph, where, model } = this;
    const { room } = scope;
    switch (test.kind) {
      case "all":
      case "any": {
        const parts = test.tests.map((part) => this.test(part, wanted, scope));
        if ((test.kind === "all") !== wanted) return graph.any(parts);
        if (wanted && room === NONE) parts.push(this.inOneRoom(test.tests, scope));
        return graph.all(parts);
      }
      case "not":
        return this.test(test.test, !wanted, scope);
      case "at":
        if (room !== NONE) return test.rooms.includes(room) === wanted ? TRUE : FALSE;
        if (wanted) return graph.any(test.rooms.map((it) => where.rooms[it]!));
        return graph.any(where.rooms.filter((_, it) => !test.rooms.includes(it)));
      case "placed":
        return where.placed(test.item, test.place, wanted, room);
      case "between": {
        const fits = ({ low, high }: Range): boolean =>
          wanted ? high >= test.least && low <= test.most : low < test.least || high > test.most;
        return graph.any(
          this.rangesOf(test.slot, scope).flatMap((it) => (fits(it) ? it.fact : [])),
        );
      }
      case "dark":
        return this.darkness(wanted, room);
      case "inView":
        if (!wanted) return TRUE;
        return room === NONE ? where.things[test.item]!.inView : where.near(test.item, room);
      case "carried":
        return wanted ? where.things[test.item]!.roaming : TRUE;
      case "owned":
        return wanted ? TRUE : where.things[test.item]!.unowned;
      case "within":
        return wanted ? TRUE : where.placed(test.item, inside(model, test.outer), false, room);
      case "load":
        if (test.least <= 0) return wanted ? TRUE : FALSE;
        return test.place === PLAYER ? this.load(test.least, wanted) : TRUE;
    }
  }

  showsContents(item: number): number {
    const holder = this.model.items[item]!;
    if (holder.kind === "supporter" || holder.transparent) return TRUE;
    return this.test(shut(holder), false, { room: NONE });
  }

  /** That a player in this room could see. */
  lit(room: number): number {
    const { graph, model, litRooms } = this;
    const { dark } = model.rooms[room]!;
    if (dark === NEVER) return TRUE;
    if (!litRooms.has(room)) {
      const lit = graph.node();
      litRooms.set(room, lit);
      graph.link(this.test(dark, false, { room }), lit);
      for (const item of model.lights) {
        const shines = this.test(model.items[item]!.light, true, { room });
        graph.link(graph.all([shines, this.where.near(item, room)]), lit);
      }
    }
    return litRooms.get(room)!;
  }

  /** What is asked of the room that an item lies in must hold of that room: a guard is by his gold. */
  private inOneRoom(parts: readonly Test[], scope: Scope): number {
    const isHere = (it: Test): boolean => it.kind === "placed" && it.place === HERE;
    const anchor = parts.find(isHere);
    const rest = all(parts.filter((it) => it !== anchor));
    const isLocal = atomsOf(rest).some((it) => isHere(it) || it.kind === "at");
    if (anchor?.kind !== "placed" || !isLocal) return TRUE;
    const holdsIn = (room: number): number => this.test(rest, true, { ...scope, room });
    return this.where.underfootWhere(anchor.item, holdsIn);
  }

  /** Of a load, only empty hands are told. The drops that a limit of one forces are counted elsewhere. */
  private load(least: number, isReached: boolean): number {
    const { graph, model, where } = this;
    if (!isReached && (least > 1 || model.carryLimit === 1)) return TRUE;
    const portable = [...model.items.keys()].filter((item) => !model.items[item]!.fixed);
    if (isReached) return graph.any(portable.map((item) => where.held(item)));
    const unworn = portable.filter((item) => model.items[item]!.worn === NONE);
    return graph.all(unworn.map((item) => where.placed(item, PLAYER, false, NONE)));
  }

  private darkness(isDark: boolean, room: number): number {
    const { graph, model, anywhere } = this;
    if (room !== NONE)
      return isDark ? this.test(model.rooms[room]!.dark, true, { room }) : this.lit(room);
    if (model.rooms.every(({ dark }) => dark === NEVER)) return isDark ? FALSE : TRUE;
    if (!anywhere.has(isDark)) {
      const each = this.where.rooms.map((at, room) =>
        graph.all([at, this.test(DARK, isDark, { room })]),
      );
      anywhere.set(isDark, graph.any(each));
    }
    return anywhere.get(isDark)!;
  }

  private divideValues(): void {
    const { model } = this;
    const cuts = new Map(model.values.map(({ slot }) => [slot, [0]]));
    for (const atom of ownTests(model).flatMap(atomsOf)) {
      if (atom.kind === "between") cuts.get(atom.slot)!.push(atom.least, atom.most + 1);
    }
    for (const { slot, max } of model.values) {
      const tested = cuts.get(slot)!;
      const steps = clocksOf(model).has(slot) ? [0] : tested.filter((it) => it <= 2 * MOST_COUNTED);
      const counted = max <= MOST_COUNTED ? max : Math.max(...new Set(steps));
      const wanted = [...Array(counted + 1).keys(), ...tested];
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
