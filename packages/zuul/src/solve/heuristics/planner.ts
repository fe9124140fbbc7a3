// FF's heuristic. It spreads truth through a relaxed world from one state, a move at a time, then
// traces a goal back to that state. The steps on the way are a relaxed plan.
import { NONE } from "../../model/numbers.js";
import type { State } from "../../model/state.js";
import { FALSE } from "./graph.js";
import type { Relaxation } from "./relaxation.js";
import { GIVEN, Truth } from "./truth.js";

/** Going through this much of a graph takes about as long as making and storing a state. */
const GRAPH_PER_STATE = 400;

export interface RelaxedPlan {
  /** How many moves it has, and how many of those do more than walk or light a lamp. */
  readonly moves: number;
  readonly deeds: number;
  /** The facts that it brings about. */
  readonly gains: ReadonlySet<number>;
  /** Every node that it relies on. */
  readonly nodes: ReadonlySet<number>;
}

export class Planner {
  /** The cause of a fact that a step gave is that step's `when`, as `-2 - when`. */
  private readonly truth: Truth;
  /** The facts that an errand brings about on its way: a room, a lit lamp, a marker moved. */
  private readonly incidental: ReadonlySet<number>;

  constructor(readonly relaxation: Relaxation) {
    const { model, facts, graph } = relaxation;
    this.truth = new Truth(graph);
    const switches = model.lights.map((lamp) => model.items[lamp]!.on).filter((it) => it !== NONE);
    const markers = facts.where.things.filter((_, item) => model.items[item]!.isMarker);
    const marks = markers.flatMap(({ astray, at }) => [astray, ...at.values()]);
    this.incidental = new Set([
      ...facts.where.rooms,
      ...marks,
      ...switches.map((it) => facts.of(it, 1)),
    ]);
  }

  /** What one spread costs, in states. */
  get price(): number {
    return this.relaxation.graph.size / GRAPH_PER_STATE;
  }

  /** Spreads truth from these facts until the goal holds, if it can without the one that is barred. */
  spread(facts: readonly number[], goal = FALSE, barred?: number): boolean {
    const { truth } = this;
    truth.clear(barred);
    for (const fact of facts) truth.grant(fact, GIVEN);
    for (let layer = 0; layer < truth.size;) {
      truth.infer(layer);
      if (truth.holds(goal)) return true;
      layer = this.step(layer);
    }
    return false;
  }

  spreadFrom(state: State, goal = FALSE): boolean {
    return this.spread(this.relaxation.facts.ofState(state), goal);
  }

  /** Whether it is certain that the game cannot be won from this state. */
  isDeadEnd(state: State): boolean {
    return !this.spreadFrom(state, this.relaxation.facts.won);
  }

  /**
   * Whether a fact or a watched node came to hold in the last spread. A spread that fails to reach
   * its goal misses none.
   */
  hasReached(node: number): boolean {
    return this.truth.holds(node);
  }

  /** How many nodes came to hold before this one, which must have. */
  turnOf(node: number): number {
    return this.truth.trail.indexOf(node);
  }

  /** The facts that steps gave in the last spread, the last first. */
  gains(): number[] {
    const { trail, size, cause } = this.truth;
    return [...trail.subarray(0, size)].filter((node) => cause[node]! < GIVEN).reverse();
  }

  /** A plan for goals that the last spread reached. */
  planFor(goals: readonly number[]): RelaxedPlan {
    const { needs, inputs } = this.relaxation.graph;
    const nodes = new Set(goals);
    const gains = new Set<number>();
    const moves = new Set<number>();
    const deeds = new Set<number>();
    for (const node of nodes) {
      const reason = this.truth.cause[node]!;
      if (reason === GIVEN) continue;
      if (reason < 0) {
        nodes.add(-2 - reason);
        gains.add(node);
        moves.add(reason);
        if (!this.incidental.has(node)) deeds.add(reason);
      } else if (needs[node]! > 1) for (const input of inputs.get(node)) nodes.add(input);
      else nodes.add(reason);
    }
    return { moves: moves.size, deeds: deeds.size, gains, nodes };
  }

  /** Takes the steps that wait for one layer of the trail, and says where the next begins. */
  private step(layer: number): number {
    const { first, next, values } = this.relaxation.graph.gifts;
    const { truth } = this;
    const { trail, size } = truth;
    for (let turn = layer; turn < size; turn++) {
      const when = trail[turn]!;
      for (let at = first[when]!; at !== NONE; at = next[at]!) truth.grant(values[at]!, -2 - when);
    }
    return size;
  }
}
