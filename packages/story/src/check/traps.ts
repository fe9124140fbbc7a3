import { type StateNode, goesOn } from "./search.js";

const STATES_TO_DESCRIBE = 2000;

/** For each state, a way to visit those that lead to it. The edges are reversed into one list. */
function reverse(nodes: readonly StateNode[]): (id: number) => Int32Array {
  const starts = new Int32Array(nodes.length + 1);
  for (const { next } of nodes) for (const id of next) starts[id]!++;
  for (let id = 1; id < starts.length; id++) starts[id]! += starts[id - 1]!;
  const sources = new Int32Array(starts.at(-1)!);
  nodes.forEach(({ next }, source) => {
    for (const id of next) sources[--starts[id]!] = source;
  });
  return (id) => sources.subarray(starts[id], starts[id + 1]);
}

type Sources = ReturnType<typeof reverse>;

/** The states from which no goal can be reached. One that the budget left open might lead to any. */
function cutOffFrom(
  nodes: readonly StateNode[],
  sourcesOf: Sources,
  isGoal: (kind: StateNode["kind"]) => boolean,
): Set<number> {
  const cutOff = new Set<number>();
  const hopeful: number[] = [];
  nodes.forEach(({ kind, isOpen }, id) => {
    if (isOpen || isGoal(kind)) hopeful.push(id);
    else cutOff.add(id);
  });
  for (const id of hopeful) {
    for (const source of sourcesOf(id)) if (cutOff.delete(source)) hopeful.push(source);
  }
  return cutOff;
}

/**
 * The states that go on for ever. In a `loop` the story only draws chance, and never asks again. In
 * a `trap` the player goes on, but can reach no ending. A state that can only run into dead ends,
 * errors and loops is left to those.
 */
export function findEndless(nodes: readonly StateNode[]): Record<"loop" | "trap", Set<number>> {
  const sourcesOf = reverse(nodes);
  const looping = cutOffFrom(nodes, sourcesOf, (kind) => kind !== "draw");
  const trapped = cutOffFrom(nodes, sourcesOf, (kind) => kind === "ending");

  const waysOn = Int32Array.from(nodes, ({ next }, id) => (looping.has(id) ? 0 : next.length));
  const stopping = [...trapped].filter((id) => waysOn[id] === 0);
  for (const id of stopping) {
    trapped.delete(id);
    for (const source of sourcesOf(id)) {
      if (--waysOn[source]! === 0 && trapped.has(source)) stopping.push(source);
    }
  }
  return { loop: looping, trap: trapped };
}

/** The scenes that a player can go round from a trapped state, nearest first. */
export function scenesWithin(nodes: readonly StateNode[], entry: number): string[] {
  const reached = new Set([entry]);
  for (const id of reached) {
    if (reached.size > STATES_TO_DESCRIBE) break;
    for (const next of nodes[id]!.next) if (goesOn(nodes[next]!.kind)) reached.add(next);
  }
  return [...new Set([...reached].map((id) => nodes[id]!.scene))];
}
