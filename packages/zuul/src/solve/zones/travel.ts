import { type Action, PLAYER } from "../../model/model.js";
import { LOCATIONS, OUTCOME, PLAYING, ROOM, type State, WON } from "../../model/state.js";
import { workingActions } from "../../rules/choices.js";
import { itemsInView } from "../../rules/senses.js";
import type { Budget } from "../budget.js";
import type { Estimator } from "../relaxation/estimate.js";
import { TRUE } from "../relaxation/graph.js";
import type { Goal } from "../search/goal.js";
import { findWay } from "../search/greedy.js";
import { after, canType, changedSlots, statesAlong } from "../search/paths.js";
import { type Atlas, type Entrance, VICTORY } from "./atlas.js";
import { Zone } from "./zone.js";

/** How many moves a slot that is not yet as it should be is taken to cost. */
const MOVES_PER_SLOT = 2;

/** The aim of making free moves until an event would lead where it did in the atlas. */
function readiness(
  estimator: Estimator,
  zone: Zone,
  { event, arrangement }: Entrance,
  leadsOn: (state: State) => boolean,
): Goal {
  const { model, facts, graph } = estimator.relaxation;
  const target = arrangement.state;
  const slots = arrangement.chosen
    .flatMap((item) => [LOCATIONS + item, model.items[item]!.open, model.items[item]!.locked])
    .filter((slot) => zone.pool.has(slot));
  const nodes = slots.map((slot) => {
    const thing = facts.where.things[slot - LOCATIONS];
    const fact = facts.of(slot, target[slot]!);
    if (!thing || target[slot] === PLAYER) return fact;
    return graph.any([fact, graph.all([thing.astray, facts.where.rooms[target[slot]!] ?? TRUE])]);
  });
  const isFree = (state: State, action: Action): boolean => {
    const next = after(model, state, action);
    const stays = (slot: number): boolean => {
      if (slot === ROOM) return zone.rooms.has(next[ROOM]!);
      const isItem = slot < LOCATIONS + model.items.length;
      return zone.pool.has(slot) && (!isItem || zone.isSpotFor(slot - LOCATIONS, next[slot]!));
    };
    return next[OUTCOME] === WON || changedSlots(state, next).every(stays);
  };
  return {
    node: graph.all([facts.where.rooms[event.room]!, ...nodes]),
    isMet: (state) =>
      state[OUTCOME] === WON ||
      (state[ROOM] === event.room &&
        canType(model, state, event.action) &&
        leadsOn(after(model, state, event.action))),
    actions: (state) =>
      workingActions(model, state, itemsInView(model, state)).filter((it) => isFree(state, it)),
    distance: (state) => MOVES_PER_SLOT * slots.filter((it) => state[it] !== target[it]).length,
  };
}

/** Real moves that lead to a zone of the atlas, or to a win, if the budget lasts. */
export function travel(
  atlas: Atlas,
  estimator: Estimator,
  start: State,
  destination: number,
  budget: Budget,
): Action[] | undefined {
  const { model } = estimator.relaxation;
  const route = atlas.routeTo(destination);
  const path: Action[] = [];
  let state = start;
  for (const leg of route ?? []) {
    const zone = Zone.of(atlas.lore, state);
    const goal = readiness(estimator, zone, leg, (next) => atlas.find(next) === leg.to);
    const way = goal.isMet(state) ? [] : findWay(estimator, state, goal, budget);
    if (typeof way === "string") return undefined;
    state = statesAlong(model, state, way).at(-1)!;
    path.push(...way);
    if (state[OUTCOME] !== PLAYING) return destination === VICTORY ? path : undefined;
    state = after(model, state, leg.event.action);
    path.push(leg.event.action);
  }
  return route && path;
}
