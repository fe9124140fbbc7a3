// FF's heuristic. It spreads truth through a relaxed world from one state, a move at a time, then
// traces a goal back to that state. The steps on the way are a relaxed plan.
import { NONE } from "../../model/numbers.js";
import type { State } from "../../model/state.js";
import { FALSE } from "./graph.js";
import type { Relaxation } from "./relaxation.js";

/** Going through this much of a graph takes about as long as making and storing a state. */
const GRAPH_PER_STATE = 400;
/** The cause of a fact that held from the start. */
const GIVEN = -1;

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
  /** How many more inputs each node waits for. It holds once that is 0 or less. */
  private waiting = new Int32Array(0);
  /** The input that made each node hold, or the `when` of the step that did, as `-2 - when`. */
  private cause = new Int32Array(0);
  /** The nodes that hold, in the order in which they came to. */
  private queue = new Int32Array(0);
  private reached = 0;
  /** The facts that an errand brings about on its way: a room, a lit lamp, a marker moved. */
  private readonly incidental: ReadonlySet<number>;

  constructor(readonly relaxation: Relaxation) {
    const { model, facts } = relaxation;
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
    this.prepare();
    const { waiting, cause, queue } = this;
    if (barred !== undefined) waiting[barred] = 0;
    this.reached = 0;
    for (const fact of facts) {
      if (waiting[fact]! <= 0) continue;
      waiting[fact] = 0;
      cause[fact] = GIVEN;
      queue[this.reached++] = fact;
    }
    for (let layer = 0; layer < this.reached;) {
      this.infer(layer);
      if (waiting[goal]! <= 0) return true;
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
    return this.waiting[node]! <= 0;
  }

  /** How many nodes came to hold before this one, which must have. */
  turnOf(node: number): number {
    return this.queue.indexOf(node);
  }

  /** The facts that steps gave in the last spread, the last first. */
  gains(): number[] {
    const reached = [...this.queue.subarray(0, this.reached)];
    return reached.filter((node) => this.cause[node]! < GIVEN).reverse();
  }

  /** A plan for goals that the last spread reached. */
  planFor(goals: readonly number[]): RelaxedPlan {
    const { needs, inputs } = this.relaxation.graph;
    const nodes = new Set(goals);
    const gains = new Set<number>();
    const moves = new Set<number>();
    const deeds = new Set<number>();
    for (const node of nodes) {
      const reason = this.cause[node]!;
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

  /** Adds all that follows from the nodes from this place in the queue on. */
  private infer(layer: number): void {
    const { first, next, values } = this.relaxation.graph.outputs;
    const { waiting, cause, queue } = this;
    for (let turn = layer; turn < this.reached; turn++) {
      const node = queue[turn]!;
      for (let at = first[node]!; at !== NONE; at = next[at]!) {
        const output = values[at]!;
        if (--waiting[output]! !== 0) continue;
        cause[output] = node;
        queue[this.reached++] = output;
      }
    }
  }

  /** Takes the steps that wait for those nodes, and says where in the queue their facts begin. */
  private step(layer: number): number {
    const { first, next, values } = this.relaxation.graph.gifts;
    const { waiting, cause, queue, reached } = this;
    for (let turn = layer; turn < reached; turn++) {
      const when = queue[turn]!;
      for (let at = first[when]!; at !== NONE; at = next[at]!) {
        const fact = values[at]!;
        if (--waiting[fact]! !== 0) continue;
        cause[fact] = -2 - when;
        queue[this.reached++] = fact;
      }
    }
    return reached;
  }

  /** The graph grows when a state has an item in a new place. */
  private prepare(): void {
    const { needs } = this.relaxation.graph;
    if (this.waiting.length < needs.length) {
      this.waiting = new Int32Array(needs.length);
      this.cause = new Int32Array(needs.length);
      this.queue = new Int32Array(needs.length);
    }
    this.waiting.set(needs);
  }
}
