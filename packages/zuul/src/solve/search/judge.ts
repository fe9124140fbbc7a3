// How promising a state is, by two relaxed plans. The first is for the goal. The second is for the
// aims, which are all that has not been done yet, since a relaxed world often overlooks a need.
import { PLAYER } from "../../model/numbers.js";
import { LOCATIONS, ROOM, type State, valueAt } from "../../model/state.js";
import { alarmsOf } from "../analysis/clocks.js";
import type { Planner, RelaxedPlan } from "../heuristics/planner.js";
import { FEW_PLACES } from "./guide.js";
import { type Move, type Simulator, changedSlots } from "./simulator.js";

/** A goal, where to seek it from, and with what. */
export interface Quest {
  readonly simulator: Simulator;
  readonly planner: Planner;
  readonly start: State;
  readonly goal: {
    /** Nodes of the relaxed world. Whenever the goal is met, one of them holds. */
    nodes(): readonly number[];
    isMet(state: State): boolean;
  };
}

/** A state, and the way to it: some moves from another position, or none at the start. */
export interface Position {
  readonly state: State;
  readonly before?: Position;
  readonly moves: readonly Move[];
  readonly cost: number;
  /** The aims that were not met on the way, the nearest to the start last. */
  readonly aims: readonly number[];
}

export interface Judgement {
  readonly position: Position;
  /** The aims that can still be met. The others are lost. */
  readonly open: readonly number[];
  readonly lost: number;
  readonly forGoal: RelaxedPlan;
}

export function pathTo(position: Position): Move[] {
  const legs = [];
  for (let at: Position | undefined = position; at; at = at.before) legs.push(at.moves);
  return legs.reverse().flat();
}

/** All that is worth doing once: each fact that can come about, but not just anywhere or by a clock. */
function aimsOf({ planner, start }: Quest): number[] {
  const { facts, model } = planner.relaxation;
  const [meanings, alarms] = [facts.meanings(), alarmsOf(model)];
  const isWorthDoing = (slot: number, value: number): boolean => {
    const item = model.items[slot - LOCATIONS];
    if (slot === ROOM) return true;
    if (!item)
      return valueAt(model, slot).max === 1 && !facts.raisedIn.has(slot) && !alarms.has(slot);
    if (item.isMarker) return false;
    if (value < 0) return item.fixed || value === PLAYER;
    const { at, tested } = facts.where.things[slot - LOCATIONS]!;
    const places = item.fixed ? at : tested;
    return places.has(value) && places.size <= FEW_PLACES;
  };
  planner.spreadFrom(start);
  return planner.gains().filter((it) => meanings.has(it) && isWorthDoing(...meanings.get(it)!));
}

export class Judge {
  readonly start: Position;
  /** The facts that some move has brought about. */
  readonly managed = new Set<number>();

  constructor(readonly quest: Quest) {
    this.start = { state: quest.start, moves: [], cost: 0, aims: aimsOf(quest) };
  }

  /** The position that some moves lead to. */
  after(before: Position, moves: readonly Move[]): Position {
    const { simulator, planner } = this.quest;
    const met = new Set<number>();
    let { state, cost } = before;
    for (const move of moves) {
      const next = simulator.after(state, move);
      for (const slot of changedSlots(state, next))
        met.add(planner.relaxation.facts.of(slot, next[slot]!));
      cost += simulator.costOf(state, move, next);
      state = next;
    }
    for (const fact of met) this.managed.add(fact);
    return { state, before, moves, cost, aims: before.aims.filter((it) => !met.has(it)) };
  }

  /** Spreads the planner from a position. Nothing, if the goal is out of reach. */
  of(position: Position): Judgement | undefined {
    const { planner, goal } = this.quest;
    planner.spreadFrom(position.state);
    const goals = goal.nodes().filter((node) => planner.hasReached(node));
    if (goals.length === 0) return undefined;
    const nearest = goals.reduce((one, other) =>
      planner.turnOf(other) < planner.turnOf(one) ? other : one,
    );
    const open = position.aims.filter((aim) => planner.hasReached(aim));
    const lost = position.aims.length - open.length;
    return { position, open, lost, forGoal: planner.planFor([nearest]) };
  }
}
