import { type Board } from "./board.js";
import { type History } from "./history.js";

/** All that a strategy learns, as blocks of numbers, so that one piece of code saves any bot. */
export class Memory {
  readonly blocks: Float64Array[] = [];

  /** A new block, full of zeros. */
  allocate(length: number): Float64Array {
    const block = new Float64Array(length);
    this.blocks.push(block);
    return block;
  }
}

/** What a strategy is built on. Whatever it keeps outside `memory` follows from `history`. */
export interface Setting {
  readonly board: Board;
  readonly history: History;
  readonly memory: Memory;
}

/** A way to play, in which a move is its index. */
export interface Strategy {
  choose(random: () => number): number;
  /** Hears a round, just before the history does. */
  learn?(ours: number, theirs: number): void;
}

/** One of `count` indexes, each as likely as the next, from one draw. */
export function anyOf(count: number, random: () => number): number {
  return Math.floor(random() * count);
}

/** An index by its chance, from one draw. */
export function sample(chances: ArrayLike<number>, random: () => number): number {
  let rest = random();
  let chosen = 0;
  for (let index = 0; index < chances.length && rest >= 0; index++) {
    if (chances[index]! > 0) chosen = index;
    rest -= chances[index]!;
  }
  return chosen;
}

/** The index of the greatest value; the first, if several are equal. */
export function greatest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if (values[index]! > values[best]!) best = index;
  }
  return best;
}
