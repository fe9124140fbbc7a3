import { Lists } from "../structures/lists.js";

/** Holds from the start. */
export const TRUE = 0;
/** Never holds. */
export const FALSE = 1;

/** Something that a move can do: once one node holds, it makes a fact hold. */
export interface Step {
  readonly when: number;
  readonly gives: number;
}

/**
 * Statements that only ever turn from false to true. A fact is made true by a state or by a step.
 * Any other node follows from its inputs: from all of them, or from any one. Truth is only passed on
 * to the nodes that are watched. Those include all that a step or a watched node depends on.
 */
export class Graph {
  /** How many of a node's inputs must hold. There is room to spare, for nodes to come. */
  needs = new Int32Array(64).fill(1);
  readonly inputs = new Lists();
  /** The watched nodes that each node is an input of. */
  readonly outputs = new Lists();
  /** The facts that are given by the steps that wait for each node. */
  readonly gifts = new Lists();
  /** What can make each node hold: its inputs, and what the steps that give it wait for. */
  readonly sources = new Lists();
  /** The watched nodes, their links and the steps: nearly all the work of spreading truth once. */
  size = 0;
  private readonly watched = new Set<number>();
  private readonly known = new Map<string, number>();
  private readonly steps = new Map<string, Step>();

  constructor() {
    for (let node = TRUE; node <= FALSE; node++) this.node();
  }

  /** A fact, or an "any" whose inputs are linked to it later. */
  node(): number {
    for (const lists of [this.inputs, this.outputs, this.gifts, this.sources]) lists.open();
    const node = this.inputs.first.length - 1;
    if (node === this.needs.length) {
      const { needs } = this;
      this.needs = new Int32Array(2 * node).fill(1);
      this.needs.set(needs);
    }
    return node;
  }

  link(input: number, node: number): void {
    if (input === FALSE) return;
    this.inputs.append(node, input);
    this.sources.append(node, input);
    if (!this.watched.has(node)) return;
    this.wire(input, node);
    this.watch(input);
  }

  /** From the next spread on, truth reaches this node. */
  watch(node: number): void {
    for (const open = [node]; open.length > 0;) {
      const next = open.pop()!;
      if (this.watched.has(next)) continue;
      this.watched.add(next);
      this.size++;
      for (const input of this.inputs.get(next)) {
        this.wire(input, next);
        open.push(input);
      }
    }
  }

  all(nodes: readonly number[]): number {
    return nodes.includes(FALSE) ? FALSE : this.join("all", nodes, TRUE);
  }

  any(nodes: readonly number[]): number {
    return nodes.includes(TRUE) ? TRUE : this.join("any", nodes, FALSE);
  }

  /** The step, in a list that is empty if it could never be taken. */
  step(when: number, gives: number): Step[] {
    if (when === FALSE) return [];
    const key = `${when} ${gives}`;
    let step = this.steps.get(key);
    if (!step) {
      this.size++;
      this.steps.set(key, (step = { when, gives }));
      this.watch(when);
      this.gifts.append(when, gives);
      this.sources.append(gives, when);
    }
    return [step];
  }

  private wire(input: number, node: number): void {
    this.size++;
    this.outputs.append(input, node);
  }

  private join(kind: "all" | "any", nodes: readonly number[], neutral: number): number {
    const inputs = [...new Set(nodes)].filter((node) => node !== neutral);
    if (inputs.length < 2) return inputs[0] ?? neutral;
    const key = kind + inputs.join();
    let node = this.known.get(key);
    if (node === undefined) {
      this.known.set(key, (node = this.node()));
      if (kind === "all") this.needs[node] = inputs.length;
      for (const input of inputs) this.link(input, node);
    }
    return node;
  }
}
