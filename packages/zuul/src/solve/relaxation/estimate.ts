// Spreads truth through a relaxed world from one state, a move at a time, then traces the goal back
// to that state. The steps on the way are a rough plan, and their number a guess at the moves left.
import { NONE, PLAYER } from "../../model/model.js";
import { LOCATIONS, type State } from "../../model/state.js";
import type { Relaxation } from "./relaxation.js";

/** Going through this much of a graph takes about as long as making and storing a state. */
const GRAPH_PER_STATE = 400;

/** What a plan still has to do. */
export interface Chores {
  /** Items to pick up. */
  readonly fetches: number;
  /** All else. */
  readonly puzzles: number;
}

export class Estimator {
  /** How many more inputs each node waits for. It holds once that is 0 or less. */
  private waiting = new Int32Array(0);
  private needs = new Int32Array(0);
  /** The input that made each node hold, or the `when` of the step that did, as `-2 - when`. */
  private cause = new Int32Array(0);
  private queue = new Int32Array(0);
  /** The number of the last estimate whose plan had each node in it. */
  private planned = new Int32Array(0);
  private counted = new Int32Array(0);
  private round = 0;
  private reached = 0;

  /** The facts that an errand brings about on its way: being in a room, and a lamp being lit. */
  private readonly incidental: ReadonlySet<number>;

  constructor(readonly relaxation: Relaxation) {
    const { model, facts } = relaxation;
    const lit = model.lights.map((lamp) => facts.is(model.items[lamp]!.on, 1));
    this.incidental = new Set([...facts.where.rooms, ...lit]);
  }

  /** What one estimate costs, in states. */
  get price(): number {
    return this.relaxation.graph.size / GRAPH_PER_STATE;
  }

  /** Whether the goal can come about from these facts, without the one that is barred. */
  canReach(facts: readonly number[], goal: number, barred?: number): boolean {
    const { outputs, stepsFrom } = this.relaxation.graph;
    this.prepare();
    const { waiting, cause, queue } = this;
    if (barred !== undefined) waiting[barred] = 0;
    let end = 0;
    for (const fact of facts) {
      if (waiting[fact]! <= 0) continue;
      waiting[fact] = 0;
      cause[fact] = -1;
      queue[end++] = fact;
    }
    for (let layer = 0; layer < end;) {
      for (let next = layer; next < end; next++) {
        const node = queue[next]!;
        for (const output of outputs[node]!) {
          if (--waiting[output]! !== 0) continue;
          cause[output] = node;
          queue[end++] = output;
        }
      }
      this.reached = end;
      if (waiting[goal]! <= 0) return true;
      for (const last = end; layer < last; layer++) {
        for (const { when, gives } of stepsFrom[queue[layer]!]!) {
          if (--waiting[gives]! !== 0) continue;
          cause[gives] = -2 - when;
          queue[end++] = gives;
        }
      }
    }
    return false;
  }

  /** Whether a node came to hold in the last spread. One that fails to reach its goal misses none. */
  hasReached(node: number): boolean {
    return this.waiting[node]! <= 0;
  }

  /** Whether it is certain that the game cannot be won from this state. */
  isHopeless(state: State): boolean {
    const { facts } = this.relaxation;
    return !this.canReach(facts.ofState(state), facts.won);
  }

  /** A guess at how many moves the goal is away. `Infinity` is certain. */
  estimate(state: State, goal: number): number {
    return this.plan(state, goal)?.length ?? Infinity;
  }

  /** The plan's moves, but for walking and lighting lamps. Nothing, if there is certainly no way. */
  chores(state: State, goal: number): Chores | undefined {
    const plan = this.plan(state, goal)?.filter((fact) => !this.incidental.has(fact));
    if (!plan) return undefined;
    const { things } = this.relaxation.facts.where;
    const isFetched = (item: number): boolean =>
      state[LOCATIONS + item]! >= 0 && this.isPlanned(things[item]!.at.get(PLAYER) ?? NONE);
    const fetches = things.filter((_, item) => isFetched(item)).length;
    return { puzzles: Math.max(0, plan.length - fetches), fetches };
  }

  /** For each move of a rough plan, a fact that it is made for. */
  private plan(state: State, goal: number): number[] | undefined {
    if (!this.canReach(this.relaxation.facts.ofState(state), goal)) return undefined;
    const { needs, inputs } = this.relaxation.graph;
    const { cause, planned, counted } = this;
    const round = ++this.round;
    const open = [goal];
    const plan = [];
    for (let node = open.pop(); node !== undefined; node = open.pop()) {
      const reason = cause[node]!;
      if (planned[node] === round || reason === -1) continue;
      planned[node] = round;
      if (reason < 0) {
        const when = -2 - reason;
        if (counted[when] !== round) plan.push(node);
        counted[when] = round;
        open.push(when);
      } else if (needs[node]! > 1) open.push(...inputs[node]!);
      else open.push(reason);
    }
    return plan;
  }

  /** Whether the last estimate's plan wants a slot to take this value. */
  wants(slot: number, value: number): boolean {
    const { facts } = this.relaxation;
    const astray = value >= 0 ? facts.where.things[slot - LOCATIONS]?.astray : undefined;
    return (
      this.isPlanned(facts.of(slot, value)) || (astray !== undefined && this.isPlanned(astray))
    );
  }

  /** How late the last plan first uses an item that is held. `Infinity` if it has no use for it. */
  firstUseOf(item: number): number {
    const { graph, facts } = this.relaxation;
    const { inView, roaming } = facts.where.things[item]!;
    const nodes = [facts.where.held(item), inView, roaming];
    const uses = nodes
      .flatMap((node) => graph.outputs[node]!)
      .filter((it) => !nodes.includes(it) && this.isPlanned(it));
    return Math.min(...uses.map((use) => this.queue.indexOf(use)));
  }

  /** The facts that steps gave in the last spread, the last first. */
  givenFacts(): number[] {
    const reached = [...this.queue.subarray(0, this.reached)];
    return reached.filter((node) => this.cause[node]! < -1).reverse();
  }

  /** Those of them that are in the last estimate's plan. */
  plannedFacts(): number[] {
    return this.givenFacts().filter((fact) => this.isPlanned(fact));
  }

  private isPlanned(node: number): boolean {
    return this.planned[node] === this.round;
  }

  /** The graph grows when a state has an item in a new place. */
  private prepare(): void {
    const { needs } = this.relaxation.graph;
    if (this.needs.length !== needs.length) {
      this.needs = Int32Array.from(needs);
      this.waiting = new Int32Array(needs.length);
      this.cause = new Int32Array(needs.length);
      this.queue = new Int32Array(needs.length);
      this.planned = new Int32Array(needs.length);
      this.counted = new Int32Array(needs.length);
    }
    this.waiting.set(this.needs);
  }
}
