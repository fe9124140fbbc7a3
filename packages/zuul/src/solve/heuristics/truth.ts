import { NONE } from "../../model/numbers.js";
import type { Graph } from "./graph.js";

/** The cause of a fact that no step gave. */
export const GIVEN = -1;

/** Which nodes of a graph hold, as facts are added and taken back in last-in, first-out order. */
export class Truth {
  /** The nodes that hold, in the order in which they came to. Only the first `size` count. */
  trail = new Int32Array(0);
  size = 0;
  /** The input that made each node hold or, for a fact, whatever it was granted with. */
  cause = new Int32Array(0);
  /** How many more inputs each node waits for. It holds once that is 0 or less. */
  private waiting = new Int32Array(0);

  constructor(private readonly graph: Graph) {}

  /** Starts afresh in the graph as it has grown to be. Nothing will follow from a `barred` fact. */
  clear(barred?: number): void {
    const { needs } = this.graph;
    if (this.waiting.length < needs.length) {
      this.waiting = new Int32Array(needs.length);
      this.cause = new Int32Array(needs.length);
      this.trail = new Int32Array(needs.length);
    }
    this.waiting.set(needs);
    if (barred !== undefined) this.waiting[barred] = 0;
    this.size = 0;
  }

  holds(node: number): boolean {
    return this.waiting[node]! <= 0;
  }

  /** Makes a fact hold, with all that follows from it. */
  add(fact: number): void {
    const { size } = this;
    this.grant(fact, GIVEN);
    this.infer(size);
  }

  /** Makes a fact hold, and leaves what follows to `infer`. */
  grant(fact: number, cause: number): void {
    if (this.holds(fact)) return;
    this.waiting[fact] = 0;
    this.cause[fact] = cause;
    this.trail[this.size++] = fact;
  }

  /** Adds all that follows from the nodes from this place in the trail on. */
  infer(from: number): void {
    const { first, next, values } = this.graph.outputs;
    const { waiting, cause, trail } = this;
    for (let turn = from; turn < this.size; turn++) {
      const node = trail[turn]!;
      for (let at = first[node]!; at !== NONE; at = next[at]!) {
        const output = values[at]!;
        if (--waiting[output]! !== 0) continue;
        cause[output] = node;
        trail[this.size++] = output;
      }
    }
  }

  /** Takes back all that has come to hold since the trail was this long. */
  rewind(size: number): void {
    const { trail, waiting } = this;
    const { inputs, outputs } = this.graph;
    const { first, next, values } = outputs;
    while (this.size > size) {
      const node = trail[--this.size]!;
      for (let at = first[node]!; at !== NONE; at = next[at]!) waiting[values[at]!]!++;
      if (inputs.first[node] === NONE) waiting[node] = 1;
    }
  }
}
