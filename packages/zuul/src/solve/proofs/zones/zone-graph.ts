// The graph of a world's zones, joined by events. It has every zone that can be reached, and perhaps
// a few that cannot, so a zone from which it shows no way to a win has none. Some of its edges are
// certain as well as possible, and a zone from which those lead to a win has one.
import { NONE } from "../../../model/numbers.js";
import { LOCATIONS, OUTCOME, PLAYING, type State, WON } from "../../../model/state.js";
import { canType } from "../../analysis/moves.js";
import { placesOf } from "../../analysis/places.js";
import { type Budget, priceOfState } from "../../budget.js";
import type { Planner } from "../../heuristics/planner.js";
import type { Checklist } from "../../search/checklist.js";
import { type Move, Simulator, isUnchanged } from "../../search/simulator.js";
import { StateSet } from "../../structures/state-set.js";
import { type Arrangement, arrangementsFor, isLockedUp, pooledItems } from "./arrangements.js";
import { isBenign } from "./benign.js";
import { type Event, eventsOf } from "./events.js";
import { Reversibility } from "./reversibility.js";
import { Zone } from "./zone.js";

/** The number that stands for every won game, and that of the first zone. */
const VICTORY = 0;
export const START = 1;
/** Working out a zone costs about a state for each of this many rooms and items. */
const PARTS_PER_STATE = 4;

/** The event by which a zone was first entered, on a way from the start that is certain. */
export interface Entrance {
  readonly from: number;
  readonly to: number;
  readonly move: Move;
  readonly arrangement: Arrangement;
}

interface Vertex {
  readonly state: State;
  /** The zones that might lead here, and those that certainly do. */
  readonly possibleFrom: Set<number>;
  readonly certainFrom: Set<number>;
  /** How many pieces of work on this zone are still to do. */
  unfinished: number;
  entrance?: Entrance;
}

export class ZoneGraph {
  readonly reversibility: Reversibility;
  readonly simulator: Simulator;
  /** Makes an event again to tick off what it meets, once it is known that it could happen. */
  private readonly witness: Simulator | undefined;
  private readonly names: StateSet;
  private readonly vertices: Vertex[] = [];
  /** What working out one zone costs, in states. */
  readonly price: number;
  isComplete = false;
  private readonly work = this.chart();
  /** Events whose outcome depends on the whole pool. They are costly, so they are left till last. */
  private readonly postponed: { id: number; event: Event; outcomes: State[] }[] = [];

  /** It ticks all that can happen off `unseen`. With that, it also explores zones that have no win. */
  constructor(
    readonly planner: Planner,
    private readonly unseen?: Checklist,
  ) {
    const { model } = planner.relaxation;
    const start = [...model.start];
    this.reversibility = new Reversibility(model);
    this.simulator = new Simulator(model);
    this.witness = unseen && new Simulator(model, unseen);
    const zone = Zone.of(this.reversibility, start);
    this.names = new StateSet(zone.name().length);
    this.price = (model.rooms.length + model.items.length) / PARTS_PER_STATE + priceOfState(model);
    // Victory is a vertex like any other, with a name that no zone has and nothing to explore.
    this.vertices[this.enter([], zone.name().fill(NONE))]!.unfinished = 0;
    this.enter(start, zone.name());
  }

  /** Goes on exploring until all is explored, the budget is spent, or there is no need. */
  explore(budget: Budget, isEnough: () => boolean = () => false): void {
    while (!this.isComplete && !budget.isSpent && !isEnough()) {
      const { done, value } = this.work.next();
      if (done) this.isComplete = true;
      else budget.spend(value);
    }
  }

  get hasFoundWin(): boolean {
    return this.entranceTo(VICTORY) !== undefined;
  }

  /** Whether it is proved that the game can be won from every state that can be reached. */
  isAlwaysWinnable(): boolean {
    return this.isComplete && this.winnableZones().size === this.vertices.length;
  }

  /** The zones that are proved to have a way to a win. */
  winnableZones(): Set<number> {
    return this.leadingTo([], "certainFrom");
  }

  /** The zones that are proved to have no way to a win. */
  hopelessZones(): Set<number> {
    const ids = [...this.vertices.keys()];
    const hopeful = this.leadingTo(
      ids.filter((id) => this.vertices[id]!.unfinished > 0),
      "possibleFrom",
    );
    return new Set(ids.filter((id) => !hopeful.has(id)));
  }

  /** The number of the zone of a game that is not over, or `NONE` if that has not been met. */
  find(state: State): number {
    return this.names.find(Zone.of(this.reversibility, state).name());
  }

  entranceTo(id: number): Entrance | undefined {
    return this.vertices[id]!.entrance;
  }

  private leadingTo(goals: readonly number[], edges: "possibleFrom" | "certainFrom"): Set<number> {
    const found = new Set([VICTORY, ...goals]);
    for (const id of found) for (const from of this.vertices[id]![edges]) found.add(from);
    return found;
  }

  private enter(state: State, name: State): number {
    const id = this.names.add(name);
    this.vertices[id] ??= { state, possibleFrom: new Set(), certainFrom: new Set(), unfinished: 1 };
    return id;
  }

  /** Does all the work, and yields the price of each piece. */
  private *chart(): Generator<number, void> {
    const { reversibility, vertices, postponed, planner, unseen } = this;
    let [id, probed, waited] = [START, 0, 0];
    // New zones come first, then a quick look at each postponed event, and last the whole of one.
    while (id < vertices.length || waited < postponed.length) {
      yield planner.price + this.price;
      if (id < vertices.length) {
        const { state } = vertices[id]!;
        if (unseen || !planner.isDeadEnd(state))
          yield* this.tryEvents(id, Zone.of(reversibility, state));
        vertices[id++]!.unfinished--;
        continue;
      }
      const isProbe = probed < postponed.length;
      const { id: from, event, outcomes } = postponed[isProbe ? probed++ : waited++]!;
      const zone = Zone.of(reversibility, vertices[from]!.state);
      // Most traps take only one lock and its key.
      const others = isProbe ? zone.locks.map((lock) => [lock]) : [pooledItems(zone)];
      const isLive = this.livePlaces(zone, outcomes);
      for (const arrangement of arrangementsFor(zone, event, others, isLive)) {
        if (arrangement) yield* this.attempt(from, zone, event, arrangement);
        else yield priceOfState(zone.model);
      }
      if (!isProbe) vertices[from]!.unfinished--;
    }
  }

  /** Tries each event of a zone, and postpones those that a few arrangements do not settle. */
  private *tryEvents(id: number, zone: Zone): Generator<number, void> {
    for (const index of zone.rooms) this.unseen?.tick({ kind: "room", index });
    for (const slot of zone.pool) this.unseen?.tick({ kind: "item", index: slot - LOCATIONS });
    yield (zone.rooms.size * this.reversibility.model.items.length) / PARTS_PER_STATE;
    for (const event of eventsOf(zone)) {
      const outcomes = [];
      for (const arrangement of arrangementsFor(zone, event)) {
        if (!arrangement) {
          yield priceOfState(zone.model);
          continue;
        }
        const entered = yield* this.attempt(id, zone, event, arrangement);
        for (const [next, after] of zone.pool.size > 0 ? entered : [])
          if (!isBenign(zone, arrangement, next, after)) outcomes.push(next);
      }
      if (outcomes.length === 0) continue;
      this.vertices[id]!.unfinished++;
      this.postponed.push({ id, event, outcomes });
    }
  }

  /** Whether an arrangement is certainly, possibly or not at all one of a zone's states. */
  private membership(
    id: number,
    zone: Zone,
    arrangement: Arrangement,
  ): "certain" | "possible" | "not" {
    const { reversibility } = this;
    const { state, isOverfull } = arrangement;
    if (!isLockedUp(zone, arrangement)) return isOverfull ? "possible" : "certain";
    if (!isOverfull && this.find(state) === id) return "certain";
    if (!reversibility.hasLimits) return "not";
    const { pool } = Zone.of(reversibility, state, false);
    return [...zone.pool].every((slot) => pool.has(slot)) ? "possible" : "not";
  }

  /** Makes an event in one arrangement, and draws the edges to wherever it can lead. */
  private *attempt(
    id: number,
    zone: Zone,
    event: Event,
    arrangement: Arrangement,
  ): Generator<number, [State, Zone][]> {
    const { model } = zone;
    const { state } = arrangement;
    const outcomes: [State, Zone][] = [];
    yield 2 * priceOfState(model);
    const actions = canType(model, state, event.action) ? [event.action] : [];
    for (const [move, next] of this.simulator.outcomes(state, actions)) {
      yield priceOfState(model);
      const isSame = isUnchanged(state, next);
      if (isSame && !this.unseen) continue;
      yield this.price * (isLockedUp(zone, arrangement) ? 2 : 1);
      const membership = this.membership(id, zone, arrangement);
      if (membership === "not") break;
      this.witness?.after(state, move);
      if (isSame || (next[OUTCOME] !== PLAYING && next[OUTCOME] !== WON)) continue;

      const entered = next[OUTCOME] === PLAYING ? Zone.of(this.reversibility, next) : undefined;
      const to = entered ? this.enter(next, entered.name()) : VICTORY;
      const vertex = this.vertices[to]!;
      if (entered) outcomes.push([next, entered]);
      vertex.possibleFrom.add(id);
      if (membership !== "certain") continue;
      vertex.certainFrom.add(id);
      if (to !== START && (id === START || this.entranceTo(id)))
        vertex.entrance ??= { from: id, to, move, arrangement };
    }
    return outcomes;
  }

  /** The places that might be seen again after an event, wherever the pool's items were. */
  private livePlaces(zone: Zone, outcomes: readonly State[]): (place: number) => boolean {
    const { planner } = this;
    const { facts, model } = planner.relaxation;
    const { where } = facts;
    const options = [...zone.pool].flatMap((slot) => {
      const thing = where.things[slot - LOCATIONS];
      if (!thing) return [facts.of(slot, 0), facts.of(slot, 1)];
      return [
        thing.astray,
        where.held(slot - LOCATIONS),
        ...[...thing.tested].map((it) => facts.of(slot, it)),
      ];
    });
    planner.spread([...outcomes.flatMap((state) => facts.ofState(state)), ...options]);
    const live = where.rooms.map((room) => planner.hasReached(room));
    return (place) =>
      live[place] ??
      placesOf(model)
        .seenFrom(place - model.rooms.length)
        ?.some((room) => live[room]) ??
      true;
  }
}
