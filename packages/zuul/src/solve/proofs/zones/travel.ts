// The graph of zones says which events lead where, but not which free moves set each one up. Those
// are found here, by search, so that whatever is reported has been played.
import { PLAYER } from "../../../model/numbers.js";
import { LOCATIONS, OUTCOME, PLAYING, ROOM, type State } from "../../../model/state.js";
import { workingActions } from "../../../rules/choices.js";
import { itemsInView } from "../../../rules/senses.js";
import { canType } from "../../analysis/moves.js";
import { type Budget, SCHEDULE } from "../../budget.js";
import { aStar } from "../../search/a-star.js";
import { type Move, changedSlots } from "../../search/simulator.js";
import type { Entrance, ZoneGraph } from "./zone-graph.js";
import { Zone } from "./zone.js";

/** How many moves a slot that is not yet as it should be is taken to cost. */
const MOVES_PER_SLOT = 2;
const WEIGHT = 8;

function freeMoves({ simulator }: ZoneGraph, zone: Zone, state: State): Move[] {
  const { model } = zone;
  const isFree = (move: Move): boolean => {
    const next = simulator.after(state, move);
    return changedSlots(state, next).every((slot) => {
      if (slot === ROOM) return zone.rooms.has(next[ROOM]!);
      const item = slot - LOCATIONS;
      return zone.pool.has(slot) && (!(item in model.items) || zone.isSpotFor(item, next[slot]!));
    });
  };
  const working = workingActions(model, state, itemsInView(model, state));
  return working.map(({ action }) => action).filter(isFree);
}

/** A guess at the moves that it takes to make some slots as they are in another state. */
function distance({ planner }: ZoneGraph, state: State, target: State, slots: number[]): number {
  const { facts, model } = planner.relaxation;
  const wrong = slots.filter((slot) => state[slot] !== target[slot]);
  // To put an item on a floor is to hold it, and to be there.
  const goals = wrong.flatMap((slot) =>
    slot - LOCATIONS in model.items && target[slot]! in model.rooms
      ? [facts.of(slot, PLAYER), facts.of(ROOM, target[slot]!)]
      : facts.of(slot, target[slot]!),
  );
  planner.spreadFrom(state);
  const plan = planner.planFor(goals.filter((node) => planner.hasReached(node)));
  return plan.moves + MOVES_PER_SLOT * wrong.length;
}

/** Free moves from a state, then an event that leads where it did in the graph. */
function enter(
  zones: ZoneGraph,
  from: State,
  entrance: Entrance,
  budget: Budget,
): Move[] | undefined {
  const { simulator, planner, reversibility } = zones;
  const { arrangement, move, to } = entrance;
  const [zone, target] = [Zone.of(reversibility, from), arrangement.state];
  const path: Move[] = [];
  const search = (slots: number[], isGoal: (state: State) => boolean, turn: Budget): boolean => {
    const start = simulator.statesAlong(from, path).at(-1)!;
    const actions = (state: State): Move[] => freeMoves(zones, zone, state);
    const heuristic = (state: State): number | undefined =>
      turn.spend(planner.price) ? distance(zones, state, target, slots) : undefined;
    const problem = { start, mostMoves: Infinity, weight: WEIGHT, isGoal, actions, heuristic };
    const found = isGoal(start) ? [] : aStar(simulator, problem, turn).path;
    path.push(...(found ?? []));
    return found !== undefined;
  };
  const isReady = (state: State): boolean => {
    if (state[ROOM] !== target[ROOM] || !canType(zone.model, state, move)) return false;
    const next = simulator.after(state, move);
    return next[OUTCOME] === PLAYING && (zones.find(next) === to || planner.isDeadEnd(next));
  };

  const { items } = zone.model;
  const lids = arrangement.chosen.flatMap((item) => [items[item]!.open, items[item]!.locked]);
  const places = arrangement.chosen.map((item) => LOCATIONS + item);
  const slots = [...lids, ...places].filter((slot) => zone.pool.has(slot));
  if (search([ROOM, ...slots], isReady, budget.shareOfRest(SCHEDULE.preparation)))
    return [...path, move];
  // In a large zone, one slot at a time: first the event's room, so as to lock each door from there.
  for (const slot of [ROOM, ...slots, ROOM])
    search([slot], (it) => it[slot] === target[slot], budget.shareOfRest(SCHEDULE.preparation));
  return search([ROOM, ...slots], isReady, budget) ? [...path, move] : undefined;
}

/** Real moves to a zone or, if they come to one first, to a dead end. Nothing, if none are found. */
export function travel(zones: ZoneGraph, to: number, budget: Budget): Move[] | undefined {
  const { simulator, planner } = zones;
  const route: Entrance[] = [];
  for (let last = zones.entranceTo(to); last; last = zones.entranceTo(last.from)) route.push(last);
  const path: Move[] = [];
  let state = [...simulator.model.start];
  for (const entrance of route.reverse()) {
    const moves = enter(zones, state, entrance, budget);
    if (!moves) return undefined;
    path.push(...moves);
    state = simulator.statesAlong(state, moves).at(-1)!;
    if (planner.isDeadEnd(state)) break;
  }
  return route.length > 0 ? path : undefined;
}
