// Local search on a path. Its deeds are left out, moved and swapped, and the walks between them found
// afresh. A new order is kept if it is played and ends well.
import { NONE } from "../../model/numbers.js";
import { OUTCOME, PLAYING, ROOM, type State } from "../../model/state.js";
import type { Budget } from "../budget.js";
import { type Deed, type Tour, afterDeed, roomFor, tourOf } from "./deeds.js";
import { type Pick, picker } from "./picker.js";
import { Repertoire } from "./repertoire.js";
import { Routes } from "./routes.js";
import type { Move, Simulator } from "./simulator.js";

/** It gives up after this many tries for each pair of deeds, if none of them was a gain. */
const TRIES_PER_PAIR = 20;
const LONGEST_RUN = 12;
/** Measuring an order of this many deeds takes about as long as making a state. */
const DEEDS_PER_STATE = 150;

function moved(deeds: readonly Deed[], from: number, count: number, to: number): Deed[] {
  return deeds.toSpliced(from, count).toSpliced(to, 0, ...deeds.slice(from, from + count));
}

/** The next deed that changes the same slot, such as dropping what this one takes. Or this one. */
function partnerOf(deeds: readonly Deed[], at: number): number {
  const partner = deeds.findIndex(({ slot }, it) => it > at && slot === deeds[at]!.slot);
  return partner < 0 ? at : partner;
}

/** Each makes a new order from the deed at some place in an old one. */
const EDITS: readonly ((deeds: readonly Deed[], at: number, pick: Pick) => Deed[])[] = [
  (deeds, at, pick) => moved(deeds, at, 1, pick(deeds.length)),
  (deeds, at, pick) => moved(deeds, at, 1 + pick(LONGEST_RUN), pick(deeds.length)),
  (deeds, at, pick) => moved(deeds, at, 1 + pick(deeds.length - at), pick(at)),
  (deeds, at, pick) => {
    const loosened = deeds.with(at, { ...deeds[at]!, room: NONE, to: NONE });
    return moved(loosened, at, 1, pick(2) === 0 ? at : pick(deeds.length));
  },
  (deeds, at, pick) => {
    const partner = partnerOf(deeds, at);
    const rest = deeds.filter((_, it) => it !== at && it !== partner);
    const to = pick(rest.length);
    const beside = rest.findIndex(({ room }, it) => it >= to && room === deeds[partner]!.room);
    const later = beside < 0 || pick(2) === 0 ? to + pick(rest.length - to) : beside;
    return rest.toSpliced(later, 0, deeds[partner]!).toSpliced(to, 0, deeds[at]!);
  },
  (deeds, at, pick) => {
    const other = pick(deeds.length);
    const [one, two] = [partnerOf(deeds, at), partnerOf(deeds, other)];
    const swapped = deeds.with(at, deeds[other]!).with(other, deeds[at]!);
    return swapped.with(one, deeds[two]!).with(two, deeds[one]!);
  },
];

class Reordering {
  private readonly routes: Routes;
  /** For the order last measured, the fewest moves from each deed on, once the player is there. */
  private readonly rest: number[];
  private tour: Tour;

  constructor(
    private readonly simulator: Simulator,
    start: State,
    path: readonly Move[],
    private readonly endsWell: (state: State) => boolean,
  ) {
    const states = simulator.statesAlong(start, path);
    this.tour = tourOf(simulator, states, path);
    this.rest = this.tour.deeds.map(() => 0);
    const [routes, repertoire] = [(this.routes = new Routes(simulator)), new Repertoire(simulator)];
    for (const state of states.slice(0, -1)) {
      for (const move of repertoire.actionsIn(state)) {
        const next = simulator.after(state, move);
        if (next[OUTCOME] === PLAYING) routes.add(state[ROOM]!, move, next[ROOM]!);
      }
    }
  }

  run(fewestMoves: number, budget: Budget): Move[] {
    const pick = picker();
    for (
      let [tries, length] = [0, Infinity];
      this.tour.path.length > fewestMoves && !budget.isSpent;
    ) {
      const { deeds, path } = this.tour;
      if (tries % deeds.length ** 2 === 0 && path.length < length) {
        length = path.length;
        this.prune(budget);
      }
      const { length: count } = this.tour.deeds;
      if (tries++ >= TRIES_PER_PAIR * count ** 2) break;
      this.attempt(EDITS[pick(EDITS.length)]!(this.tour.deeds, pick(count), pick), 0, budget);
      if (this.tour.path.length < path.length) tries = 0;
    }
    return [...this.tour.path];
  }

  /** Tries to do without each deed, and without those that then come to nothing. */
  private prune(budget: Budget): void {
    for (let at = this.tour.deeds.length - 1; at >= 0 && !budget.isSpent; at--) {
      this.attempt(this.tour.deeds.toSpliced(at, 1), Infinity, budget);
    }
  }

  /** Keeps an order if it ends well in no more moves, with no more than so many of its deeds skipped. */
  private attempt(order: readonly Deed[], skips: number, budget: Budget): void {
    const { tour, simulator } = this;
    const first = order.findIndex((deed, at) => deed !== tour.deeds[at]);
    const { work } = simulator;
    const isPromising = first >= 0 && this.measure(order, first) <= tour.path.length;
    const next = isPromising ? this.play(order, first, skips) : undefined;
    budget.spend(order.length / DEEDS_PER_STATE + simulator.priceSince(work));
    if (next) this.tour = next;
  }

  /** The fewest moves that an order can take, if it is played as the tour is up to some deed. */
  private measure(order: readonly Deed[], first: number): number {
    const { tour, routes, rest } = this;
    let moves = 0;
    let next = NONE;
    for (let at = order.length - 1; at >= first; at--) {
      const { room, to } = order[at]!;
      if (room !== NONE) moves += next === NONE ? 0 : routes.distance(to, next);
      if (room !== NONE) next = room;
      rest[at] = ++moves;
    }
    if (next !== NONE) moves += routes.distance(tour.states[first]![ROOM]!, next);
    return tour.marks[first]! + moves;
  }

  private play(order: readonly Deed[], first: number, skips: number): Tour | undefined {
    const { tour, routes, simulator, rest } = this;
    const states = tour.states.slice(0, first + 1);
    const marks = tour.marks.slice(0, first + 1);
    const deeds = order.slice(0, first);
    const path = tour.path.slice(0, marks[first]);
    for (let at = first; at < order.length; at++) {
      const state = states.at(-1)!;
      const deed = order[at]!;
      const spare = tour.path.length - path.length - (skips > 0 ? 1 : rest[at]!);
      const room = roomFor(simulator, state, deed);
      const there = routes.walk(state, room, spare, path);
      if (!there) return undefined;
      const next = afterDeed(simulator, there, deed);
      if (!next) {
        if (skips-- <= 0) return undefined;
        path.length = marks.at(-1)!;
        continue;
      }
      deeds.push(room === deed.room ? deed : { ...deed, room, to: next[ROOM]! });
      marks.push(path.push(deed.move));
      states.push(next);
      if (next[OUTCOME] !== PLAYING) break;
    }
    const isAsGood = path.length <= tour.path.length && this.endsWell(states.at(-1)!);
    return isAsGood ? { deeds, states, marks, path } : undefined;
  }
}

/** A path that ends well, and is no longer than this one. It stops early at `fewestMoves`. */
export function reorder(
  simulator: Simulator,
  start: State,
  path: readonly Move[],
  endsWell: (state: State) => boolean,
  budget: Budget,
  fewestMoves = 0,
): Move[] {
  const { work } = simulator;
  const reordering = new Reordering(simulator, start, path, endsWell);
  budget.spend(simulator.priceSince(work));
  return reordering.run(fewestMoves, budget);
}
