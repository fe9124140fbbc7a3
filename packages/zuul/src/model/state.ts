import type { Model, ModelValue } from "./model.js";
import { NONE } from "./numbers.js";

/**
 * All that the rules read and write: the room, the outcome, each item's place, then each value.
 * Every entry fits 16 signed bits. Moves and points are not here, since no rule can test them.
 */
export type State = number[];

/** The slot of the player's room. */
export const ROOM = 0;
/** The slot that holds `PLAYING`, `WON` or `LOST`. */
export const OUTCOME = 1;
/** Item `i` has its place at slot `LOCATIONS + i`. */
export const LOCATIONS = 2;

export const PLAYING = 0;
export const WON = 1;
export const LOST = 2;

/** The place of whatever is in or on an item. */
export function inside(model: Model, item: number): number {
  return model.rooms.length + item;
}

export function valueAt(model: Model, slot: number): ModelValue {
  return model.values[slot - LOCATIONS - model.items.length]!;
}

/** The item that this one is directly in or on, or `NONE`. */
export function holderOf(model: Model, state: Readonly<State>, item: number): number {
  const holder = state[LOCATIONS + item]! - model.rooms.length;
  return holder < 0 ? NONE : holder;
}
