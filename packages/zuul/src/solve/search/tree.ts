import { NONE } from "../../model/numbers.js";
import type { Move } from "./simulator.js";

/** Paths that share their beginnings. Each is a number, and the empty one is 0. */
export class Tree {
  private readonly parents: number[] = [NONE];
  private readonly moves: (Move | undefined)[] = [undefined];

  get size(): number {
    return this.parents.length;
  }

  /** Makes a path that is another and one more move: a new one, unless `id` says which. */
  attach(parent: number, move: Move, id = this.size): number {
    this.parents[id] = parent;
    this.moves[id] = move;
    return id;
  }

  pathTo(id: number): Move[] {
    const path: Move[] = [];
    for (let at = id; at !== 0; at = this.parents[at]!) path.push(this.moves[at]!);
    return path.reverse();
  }
}
