// Turns changes into the steps of a relaxed world. It follows `Changer`, and errs only towards more.
import type { Case, Change } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { HERE, NONE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, ROOM } from "../../model/state.js";
import { NEVER, type Test, all } from "../../model/test.js";
import { isChosen } from "../analysis/assuming.js";
import {
  atomsOf,
  readByChange,
  slotsOf,
  slotsWrittenBy,
  writtenBy,
} from "../analysis/footprint.js";
import { isFatal, perilOf, perilsOnArrival } from "../analysis/perils.js";
import { placesOf } from "../analysis/places.js";
import { Counting } from "./counting.js";
import type { Facts, Range, Scope } from "./facts.js";
import type { Drop } from "./whereabouts.js";
import { FALSE, type Graph, type Step } from "./graph.js";

/** A case that can hold in no more rooms than this is relaxed for each of them. */
const MOST_ROOMS = 12;
/** So is one that puts a thing down beside another, until a world has had this many rooms of those. */
const MOST_BESIDE = 20_000;
const MOST_NESTED = 2;

/** Steps that are all tried at the same moment. */
export type Stage = readonly Step[];

/** A point in a move. */
export interface Moment extends Scope {
  /** That the move can get there. */
  readonly when: number;
  /** All that the move goes on to do, if that is known. */
  readonly sequel?: readonly Change[];
}

/** The stages of several things of which a move does only one. */
export function sideBySide(options: readonly (readonly Stage[])[]): Stage[] {
  const depth = options.reduce((most, { length }) => Math.max(most, length), 0);
  return Array.from({ length: depth }, (_, at) => options.flatMap((it) => it[at] ?? []));
}

/** For each slot, the last of some changes that reads or writes it. */
function lastUsesIn(model: Model, changes: readonly Change[]): Map<number, number> {
  const usedBy = (it: Change): number[] =>
    slotsOf([...readByChange(model, it), ...writtenBy(model, it)]);
  return new Map(changes.flatMap((it, at) => usedBy(it).map((slot) => [slot, at] as const)));
}

/** Where items are known to be once a test has held. */
function placesFound(test: Test, scope: Scope): Scope["places"] {
  const places = new Map(scope.places);
  for (const part of test.kind === "all" ? test.tests : [test]) {
    const options = part.kind === "any" ? part.tests : [part];
    const found = options.flatMap((it) => (it.kind === "placed" ? it : []));
    const isOneItem =
      found.length === options.length && new Set(found.map(({ item }) => item)).size === 1;
    if (isOneItem)
      places.set(
        found[0]!.item,
        found.map(({ place }) => place),
      );
  }
  return places;
}

/** Whether a thing is put down depending on what lies there, as an egg is on a cushion. */
function putsBeside(model: Model, test: Test, changes: readonly Change[]): boolean {
  const isPortableHere = (it: Change | Test): boolean =>
    (it.kind === "move" || it.kind === "placed") &&
    it.place === HERE &&
    !model.items[it.item]!.fixed;
  return changes.some(isPortableHere) && atomsOf(test).some(isPortableHere);
}

export class Effects {
  /** That each rule can fire, by its index in the world. */
  readonly fires = new Map<number, number>();
  /** The steps that bring an item to an unknown floor. */
  readonly drops = new Map<Step, Drop>();
  private readonly counting: Counting;
  private roomsBeside = 0;

  /** Unless `countsLosses`, a move that loses the game is taken to bring nothing about. */
  constructor(
    private readonly model: Model,
    private readonly graph: Graph,
    private readonly facts: Facts,
    private readonly countsLosses: boolean,
  ) {
    this.counting = new Counting(model, graph, facts);
  }

  /** The stages of the first case that holds. `given` is known to hold as well. */
  choose(cases: readonly Case[], moment: Moment, given: Test = all([])): Stage[] {
    const { graph, facts, model } = this;
    const options = cases.flatMap(({ test, changes, cause }, at) => {
      const chosen = isChosen(cases, at);
      const possible = placesOf(model).roomsWhere(all([given, test])) ?? [...model.rooms.keys()];
      const raises = (it: Change): boolean =>
        it.kind === "set" && it.value > 0 && facts.raisedIn.has(it.slot);
      const isFew = possible.length < model.rooms.length && possible.length <= MOST_ROOMS;
      const isBeside = this.roomsBeside < MOST_BESIDE && putsBeside(model, chosen, changes);
      if (isBeside && moment.room === NONE) this.roomsBeside += possible.length;
      const isSplit = moment.room === NONE && (isFew || changes.some(raises) || isBeside);
      return (isSplit ? possible : [moment.room]).map((room) => {
        const scope = { ...moment, room };
        const there = isSplit ? [facts.where.rooms[room]!, facts.test(given, true, scope)] : [];
        const when = graph.all([moment.when, ...there, facts.test(chosen, true, scope)]);
        if (cause?.kind === "rule") graph.link(when, this.firing(cause.index));
        return this.apply(changes, {
          ...scope,
          when,
          values: this.counting.given(test, scope),
          places: placesFound(test, scope),
        });
      });
    });
    return sideBySide(options);
  }

  firing(rule: number): number {
    if (!this.fires.has(rule)) this.fires.set(rule, this.graph.node());
    return this.fires.get(rule)!;
  }

  apply(changes: readonly Change[], moment: Moment): Stage[] {
    const { model, graph, facts, countsLosses } = this;
    if (moment.when === FALSE || (!countsLosses && isFatal(model, changes))) return [];
    const lastUses = lastUsesIn(model, changes);
    const stages: Step[][] = [[]];
    let now = moment;
    changes.forEach((change, at) => {
      const sequel = moment.sequel && [...changes.slice(at + 1), ...moment.sequel];
      const steps = this.make(change, { ...now, sequel });
      // What depends on no fact can share a stage with the changes before it.
      if (["move", "set", "end", "tell"].includes(change.kind))
        stages.at(-1)!.push(...steps.flat());
      else stages.push(...steps.map((it) => [...it]), []);
      const written = slotsWrittenBy(model, [change]);
      const isMoved = written.includes(ROOM);
      const peril = countsLosses ? NEVER : perilOf(model, change);
      now = {
        when: graph.all([now.when, facts.test(peril, false, now)]),
        room: change.kind === "movePlayer" ? change.room : isMoved ? NONE : now.room,
        values: this.counting.after(change, now, (slot) => lastUses.get(slot)! > at),
        places: new Map(
          [...(now.places ?? [])].filter(
            ([item]) => !isMoved && !written.includes(LOCATIONS + item),
          ),
        ),
      };
    });
    return stages.filter(({ length }) => length > 0);
  }

  private make(change: Change, moment: Moment): Stage[] {
    const { graph, facts } = this;
    const { when, sequel = [] } = moment;
    switch (change.kind) {
      case "move":
        return [this.move(change.item, change.place, moment)];
      case "movePlayer": {
        const { room } = change;
        const perils = this.countsLosses ? NEVER : perilsOnArrival(this.model, room, sequel);
        const survives = facts.test(perils, false, { room });
        return [graph.step(graph.all([when, survives]), facts.where.rooms[room]!)];
      }
      case "moveBeside":
        return [this.moveBeside(change.item, change.other, moment)];
      case "movePlayerTo":
        return [this.movePlayerTo(change.item, when)];
      case "swap": {
        const { item, other } = change;
        return [[...this.moveBeside(item, other, moment), ...this.moveBeside(other, item, moment)]];
      }
      case "swapPlayer":
        return [[...this.movePlayerTo(change.item, when), ...this.move(change.item, HERE, moment)]];
      case "swapValues": {
        const copy = (to: number, from: number): Step[] =>
          this.setTo(to, facts.rangesOf(from, moment), moment);
        return [[...copy(change.slot, change.other), ...copy(change.other, change.slot)]];
      }
      case "set":
      case "add":
        return [this.setTo(change.slot, this.counting.results(change, moment), moment)];
      case "end":
        return change.outcome === "won" ? [graph.step(when, facts.won)] : [];
      case "branch":
        return this.choose(change.cases, moment);
      case "tell":
        return [];
    }
  }

  private move(item: number, written: number, { when, room }: Moment, isUnderfoot = true): Step[] {
    const { graph, facts, model } = this;
    const { worn } = model.items[item]!;
    const doffed = worn === NONE || written === PLAYER ? [] : graph.step(when, facts.of(worn, 0));
    const place = written === HERE ? room : written;
    if (place !== NONE) return [...doffed, ...graph.step(when, facts.where.at(item, place))];
    const dropped = graph.step(when, facts.where.things[item]!.astray);
    for (const step of dropped)
      this.drops.set(step, {
        item,
        isUnderfoot: isUnderfoot && this.drops.get(step)?.isUnderfoot !== false,
      });
    return [...doffed, ...dropped];
  }

  private moveBeside(item: number, other: number, moment: Moment): Step[] {
    const { graph, facts, model } = this;
    const given = (there: number): Moment => ({ ...moment, when: graph.all([moment.when, there]) });
    const found = moment.places?.get(other);
    if (found) {
      return found.flatMap((place) =>
        this.move(item, place, given(facts.where.placed(other, place, true, moment.room))),
      );
    }
    // Even an item that has few places goes astray, if it is put down where the room is not known.
    return [...new Set([...placesOf(model).of(other), HERE])].flatMap((place) => {
      const there =
        place === HERE ? facts.where.things[other]!.displaced : facts.where.at(other, place);
      return this.move(item, place, { ...given(there), room: NONE }, false);
    });
  }

  private movePlayerTo(item: number, when: number, inner: readonly number[] = []): Step[] {
    const { graph, facts, model } = this;
    const { where } = facts;
    const places = [...placesOf(model).of(item)].flatMap((place) =>
      place === HERE ? [...model.rooms.keys()] : place,
    );
    return [...new Set(places)].flatMap((place) => {
      const holder = place - model.rooms.length;
      if (place < 0 || holder === item || inner.includes(holder)) return [];
      const isThere = graph.all([when, where.placed(item, place, true, NONE)]);
      if (holder < 0) return graph.step(isThere, where.rooms[place]!);
      // Holders may nest in too many orders to follow. Past a few, any room will do.
      return inner.length < MOST_NESTED
        ? this.movePlayerTo(holder, isThere, [...inner, item])
        : where.rooms.flatMap((room) => graph.step(isThere, room));
    });
  }

  private setTo(slot: number, values: readonly Range[], moment: Moment): Step[] {
    const { graph, facts } = this;
    const targets = [...facts.rangesOf(slot), ...this.raisings(slot, moment)];
    return values.flatMap(({ low, high, fact }) =>
      targets
        .filter((to) => to.fact !== fact && to.high >= low && to.low <= high)
        .flatMap((to) => graph.step(graph.all([moment.when, fact]), to.fact)),
    );
  }

  /** A fleeting flag is only ever on in the room where it is set, or one that the move goes on to. */
  private raisings(slot: number, { room, sequel }: Moment): Range[] {
    const raised = this.facts.raisedIn.get(slot);
    if (!raised) return [];
    const writes = sequel?.flatMap((it) => writtenBy(this.model, it));
    const rooms = [
      room,
      ...(writes?.flatMap((it) => (it.slot === ROOM ? it.place : [])) ?? [NONE]),
    ];
    const facts = rooms.some((it) => it < 0) ? raised : rooms.map((it) => raised[it]!);
    return facts.map((fact) => ({ low: 1, high: 1, fact }));
  }
}
