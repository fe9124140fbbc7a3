import { ROOM, type State } from "../../model/state.js";

/** Remembers which values each slot has had at each estimate, alone and in each room. */
export class Novelty {
  private readonly seen = new Map<number, Set<number>>();

  /** 0 if a slot's new value is new at this estimate, 1 if it is new in this room, and otherwise 2. */
  of(estimate: number, state: State, changed: readonly number[]): number {
    let seen = this.seen.get(estimate);
    if (!seen) this.seen.set(estimate, (seen = new Set()));
    let novelty = 2;
    for (const slot of changed) {
      const atom = Math.imul(slot, 0x10001 * 31) + state[slot]!;
      const pair = Math.imul(atom ^ (atom >>> 13), 0x9e3779b1) + state[ROOM]!;
      if (seen.size < seen.add(pair >> 0).size) novelty = Math.min(novelty, 1);
      if (seen.size < seen.add(atom >> 0).size) novelty = 0;
    }
    return novelty;
  }
}
