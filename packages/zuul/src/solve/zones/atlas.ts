// The graph of a world's zones, joined by events. It has every zone that can be reached, and perhaps
// a few that cannot, so a zone from which it shows no way to a win has none. Some of its edges are
// certain as well as possible, and a zone from which those lead to a win has one.
import { type Action, NONE } from "../../model/model.js";
import { LOCATIONS, OUTCOME, PLAYING, type State, WON } from "../../model/state.js";
import { type Budget, priceOfState } from "../budget.js";
import type { Estimator } from "../relaxation/estimate.js";
import { FALSE } from "../relaxation/graph.js";
import { after, canType } from "../search/paths.js";
import { StateSet } from "../search/state-set.js";
import {
  type Arrangement,
  allArrangements,
  arrangementsFor,
  isLockedUp,
  singleLocks,
} from "./arrangements.js";
import { isBenign } from "./benign.js";
import { type Event, eventsOf } from "./events.js";
import { Lore } from "./lore.js";
import { Zone } from "./zone.js";

/** The number that stands for every won game. */
export const VICTORY = -2;
/** Working out a zone costs about a state for each of this many rooms and items. */
const PARTS_PER_STATE = 4;

/** How a zone was first entered. */
interface Entrance {
  readonly from: number;
  readonly event: Event;
  readonly arrangement: Arrangement;
}

/** An event on a route, with the zone that it leads to. */
export interface Leg extends Entrance {
  readonly to: number;
}

/** Hears of all that can happen. With one, zones that cannot be won are explored like the others. */
export interface Witness {
  entered(zone: Zone): void;
  tried(state: State, action: Action): void;
}

interface Page {
  readonly state: State;
  /** The zones that might lead here, and those that certainly do. */
  readonly possibleFrom: Set<number>;
  readonly certainFrom: Set<number>;
  /** How many pieces of work on this zone are still to do. */
  unfinished: number;
  entrance?: Entrance;
  /** Whether there is certainly a way here from the start. */
  isReached: boolean;
}

export class Atlas {
  readonly lore: Lore;
  private readonly names: StateSet;
  private readonly pages: Page[] = [];
  private readonly victory: Page;
  /** What working out one zone costs, in states. */
  readonly price: number;
  private readonly work: Generator<number, void>;
  private isDone = false;
  /** Events whose outcome depends on the whole pool. They are costly, so they are left till last. */
  private readonly postponed: { id: number; event: Event; outcomes: State[] }[] = [];

  constructor(
    private readonly estimator: Estimator,
    start: State,
    private readonly witness?: Witness,
  ) {
    const { model } = estimator.relaxation;
    this.lore = new Lore(model);
    this.names = new StateSet(Zone.of(this.lore, start).name().length);
    this.price = (model.rooms.length + model.items.length) / PARTS_PER_STATE + priceOfState(model);
    this.victory = {
      state: [],
      possibleFrom: new Set(),
      certainFrom: new Set(),
      unfinished: 0,
      isReached: false,
    };
    this.work = this.chart(start);
  }

  /** Goes on exploring until all is explored, the budget is spent, or there is no need. */
  explore(budget: Budget, isEnough: () => boolean = () => false): void {
    while (!this.isDone && !budget.isSpent && !isEnough()) {
      const { done, value } = this.work.next();
      if (done) this.isDone = true;
      else budget.spend(value);
    }
  }

  get isComplete(): boolean {
    return this.isDone;
  }

  get hasFoundWin(): boolean {
    return this.victory.isReached;
  }

  /** Whether it is proved that the game can be won from every state that can be reached. */
  isAlwaysWinnable(): boolean {
    return this.isDone && this.winnableZones().size === this.pages.length;
  }

  /** The zones that are proved to have a way to a win. */
  winnableZones(): Set<number> {
    return this.leadingTo([], "certainFrom");
  }

  /** The zones that are proved to have no way to a win. */
  hopelessZones(): Set<number> {
    const ids = [...this.pages.keys()];
    const hopeful = this.leadingTo(
      ids.filter((id) => this.pages[id]!.unfinished > 0),
      "possibleFrom",
    );
    return new Set(ids.filter((id) => !hopeful.has(id)));
  }

  /** The number of a state's zone, `VICTORY`, or `NONE` if the game is lost or the zone unknown. */
  find(state: State): number {
    if (state[OUTCOME] !== PLAYING) return state[OUTCOME] === WON ? VICTORY : NONE;
    return this.names.find(Zone.of(this.lore, state).name());
  }

  /** The event that first led to a zone, if one certainly does. */
  entranceTo(id: number): Entrance | undefined {
    return this.page(id).entrance;
  }

  /** The events that certainly lead to a zone from the start. */
  routeTo(id: number): Leg[] | undefined {
    const route = [];
    if (!this.page(id).isReached) return undefined;
    for (let to = id; to !== 0; to = route.at(-1)!.from)
      route.push({ ...this.page(to).entrance!, to });
    return route.reverse();
  }

  private page(id: number): Page {
    return id === VICTORY ? this.victory : this.pages[id]!;
  }

  private leadingTo(goals: readonly number[], edges: "possibleFrom" | "certainFrom"): Set<number> {
    const found = new Set([...goals, ...this.victory[edges]]);
    for (const id of found) for (const from of this.pages[id]![edges]) found.add(from);
    return found;
  }

  private enter(state: State, zone: Zone): number {
    const id = this.names.add(zone.name());
    this.pages[id] ??= {
      state,
      possibleFrom: new Set(),
      certainFrom: new Set(),
      unfinished: 1,
      isReached: id === 0,
    };
    return id;
  }

  /** Does all the work, and yields the price of each piece. */
  private *chart(start: State): Generator<number, void> {
    const { lore, pages, postponed, estimator, witness } = this;
    this.enter(start, Zone.of(lore, start));
    // New zones come first, then a quick look at each postponed event, and last the whole of one.
    for (let [id, probed, waited] = [0, 0, 0]; id < pages.length || waited < postponed.length;) {
      yield estimator.price + this.price;
      if (id < pages.length) {
        const { state } = pages[id]!;
        if (witness || !estimator.isHopeless(state))
          yield* this.tryEvents(id, Zone.of(lore, state));
        pages[id++]!.unfinished--;
        continue;
      }
      const isProbe = probed < postponed.length;
      const { id: from, event, outcomes } = postponed[isProbe ? probed++ : waited++]!;
      const zone = Zone.of(lore, pages[from]!.state);
      const arrange = isProbe ? singleLocks : allArrangements;
      for (const arrangement of arrange(zone, event, this.livePlaces(zone, outcomes))) {
        yield this.attempt(from, zone, event, arrangement).price;
      }
      if (!isProbe) pages[from]!.unfinished--;
    }
  }

  /** Tries each event of a zone, and postpones those that a few arrangements do not settle. */
  private *tryEvents(id: number, zone: Zone): Generator<number, void> {
    this.witness?.entered(zone);
    yield (zone.rooms.size * this.lore.model.items.length) / PARTS_PER_STATE;
    for (const event of eventsOf(zone)) {
      const outcomes = [];
      for (const arrangement of arrangementsFor(zone, event)) {
        const { price, next, entered } = this.attempt(id, zone, event, arrangement);
        yield price;
        if (entered && zone.pool.size > 0 && !isBenign(zone, arrangement, next!, entered))
          outcomes.push(next!);
      }
      if (outcomes.length === 0) continue;
      this.pages[id]!.unfinished++;
      this.postponed.push({ id, event, outcomes });
    }
  }

  /** Whether an arrangement is certainly, possibly or not at all one of a zone's states. */
  private membership(
    id: number,
    zone: Zone,
    arrangement: Arrangement,
  ): "certain" | "possible" | "not" {
    const { lore, names } = this;
    const { state, isOverfull } = arrangement;
    if (!isLockedUp(zone, arrangement)) return isOverfull ? "possible" : "certain";
    if (!isOverfull && names.find(Zone.of(lore, state).name()) === id) return "certain";
    if (!lore.hasLimits) return "not";
    const { pool } = Zone.of(lore, state, false);
    return [...zone.pool].every((slot) => pool.has(slot)) ? "possible" : "not";
  }

  /** Makes an event in one arrangement, and draws the edge to wherever it leads. */
  private attempt(
    id: number,
    zone: Zone,
    event: Event,
    arrangement: Arrangement,
  ): { price: number; next?: State; entered?: Zone } {
    const { model } = this.lore;
    const { state } = arrangement;
    let price = 3 * priceOfState(model);
    if (!canType(model, state, event.action)) return { price };
    const next = after(model, state, event.action);
    const isSame = next.every((value, slot) => value === state[slot]);
    if (isSame && !this.witness) return { price };
    price += this.price * (isLockedUp(zone, arrangement) ? 2 : 1);
    const membership = this.membership(id, zone, arrangement);
    if (membership === "not") return { price };
    this.witness?.tried(state, event.action);
    if (isSame || (next[OUTCOME] !== PLAYING && next[OUTCOME] !== WON)) return { price };

    const entered = next[OUTCOME] === PLAYING ? Zone.of(this.lore, next) : undefined;
    const page = entered ? this.pages[this.enter(next, entered)]! : this.victory;
    page.possibleFrom.add(id);
    if (membership === "certain") page.certainFrom.add(id);
    if (membership === "certain" && !page.isReached && this.pages[id]!.isReached) {
      page.isReached = true;
      page.entrance = { from: id, event, arrangement };
    }
    return { price, next, entered };
  }

  /** The places that might be seen again after an event, wherever the pool's items were. */
  private livePlaces(zone: Zone, outcomes: readonly State[]): (place: number) => boolean {
    const { estimator } = this;
    const { facts, model } = estimator.relaxation;
    const { where } = facts;
    const options = [...zone.pool].flatMap((slot) => {
      const thing = where.things[slot - LOCATIONS];
      if (!thing) return [facts.of(slot, 0), facts.of(slot, 1)];
      return [
        thing.astray,
        where.held(slot - LOCATIONS),
        ...thing.tested.map((it) => facts.of(slot, it)),
      ];
    });
    estimator.canReach([...outcomes.flatMap((state) => facts.ofState(state)), ...options], FALSE);
    const live = where.rooms.map((room) => estimator.hasReached(room));
    return (place) =>
      live[place] ??
      where.anchorsOf(place - model.rooms.length)?.some((room) => live[room]) ??
      true;
  }
}
