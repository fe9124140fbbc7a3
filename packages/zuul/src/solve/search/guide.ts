// What the two relaxed plans have to say about the errands from one state.
import { NONE, NOWHERE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, ROOM, type State } from "../../model/state.js";
import { clocksOf } from "../analysis/clocks.js";
import type { Planner, RelaxedPlan } from "../heuristics/planner.js";
import { changedSlots } from "./simulator.js";

/** An item that is looked for in more places than this belongs in none of them. */
export const FEW_PLACES = 4;

/** What a guide needs to know of an errand. */
interface Outcome {
  readonly state: State;
  readonly changed: readonly number[];
}

export class Guide {
  /** The items that either plan picks up. */
  readonly toFetch: readonly number[];
  private readonly needs = new Map<number, number>();

  /** It is of use until the planner next spreads. The plan that is `leader` has first call on the hands. */
  constructor(
    private readonly planner: Planner,
    readonly plans: readonly RelaxedPlan[],
    private readonly leader: number,
  ) {
    const { things } = planner.relaxation.facts.where;
    this.toFetch = [...things.keys()].filter((item) => this.isGained(things[item]!.at.get(PLAYER)));
  }

  /** The facts that an errand brings about. */
  factsOf({ state, changed }: Outcome): number[] {
    const { facts } = this.planner.relaxation;
    const brought = [];
    for (const slot of changed) {
      const value = state[slot]!;
      const thing = facts.where.things[slot - LOCATIONS];
      brought.push(thing ? (thing.at.get(value) ?? NONE) : facts.of(slot, value));
      if (thing && value === state[ROOM]) brought.push(thing.astray);
    }
    return brought;
  }

  /** Whether an errand does a step of the first plan. */
  isProgress(errand: Outcome): boolean {
    return this.factsOf(errand).some((fact) => this.plans[0]!.gains.has(fact));
  }

  /** How many facts that the first plan relies on an errand undoes. A step of that plan may use things up. */
  harmOf(before: State, errand: Outcome): number {
    const { facts, model } = this.planner.relaxation;
    const { nodes, gains } = this.plans[0]!;
    const { state } = errand;
    const isProgress = this.isProgress(errand);
    return changedSlots(before, state).filter((slot) => {
      if (slot === ROOM || clocksOf(model).has(slot)) return false;
      if (!nodes.has(facts.of(slot, before[slot]!))) return false;
      const isUsedUp = state[slot] === NOWHERE || !(slot - LOCATIONS in model.items);
      return (
        !(isProgress && isUsedUp) &&
        !this.factsOf({ state, changed: [slot] }).some((it) => gains.has(it))
      );
    }).length;
  }

  /** Whether the first plan counts on a value's changing. */
  awaits(slot: number): boolean {
    const { facts, model } = this.planner.relaxation;
    const { gains } = this.plans[0]!;
    return (
      slot >= LOCATIONS + model.items.length &&
      facts.rangesOf(slot).some((it) => gains.has(it.fact))
    );
  }

  /** Whether a plan wants an item in this very place, or tests look for it in few others. */
  isSoughtIn(item: number, place: number): boolean {
    const { tested, at } = this.planner.relaxation.facts.where.things[item]!;
    if (!tested.has(place)) return false;
    return tested.size <= FEW_PLACES || this.isGained(at.get(place));
  }

  /** How much an item is needed: more the sooner that a plan uses it, and most for the leader. */
  needFor(item: number): number {
    const { planner, plans, needs } = this;
    if (!needs.has(item)) {
      const { graph, facts } = planner.relaxation;
      const { inView, roaming } = facts.where.things[item]!;
      const own = [facts.where.held(item), inView, roaming];
      const uses = own.flatMap((it) => graph.outputs.get(it)).filter((it) => !own.includes(it));
      const turns = plans.map(({ nodes }) =>
        Math.min(...uses.filter((it) => nodes.has(it)).map((it) => planner.turnOf(it))),
      );
      const [led, other] = [turns[this.leader]!, turns[1 - this.leader]!];
      needs.set(item, led < Infinity ? 1 + 1 / led : 1 / other);
    }
    return needs.get(item)!;
  }

  /** Whether either plan brings a fact about. */
  private isGained(fact = NONE): boolean {
    return this.plans.some(({ gains }) => gains.has(fact));
  }
}
