// With no win, how far the search got.
import type { Model } from "../model/model.js";
import { PLAYER } from "../model/numbers.js";
import { LOCATIONS, ROOM, valueAt } from "../model/state.js";
import { luckIn, scriptOf } from "./lines.js";
import type { Beginning } from "./proofs/beginnings.js";

/** How far a search got that found no win. It proves nothing, but shows where to look. */
export interface Closest {
  /** The lines that lead to the position with the least left to do. */
  readonly path: readonly string[];
  /** In a world with chance, the draws that the path needs. */
  readonly luck?: readonly number[];
  /** What a win from there seems to need, and the search never managed, such as `"reach Attic"`. */
  readonly missing: readonly string[];
}

function wordGoal(model: Model, slot: number, value: number): string | [] {
  const { rooms, items } = model;
  if (slot === ROOM) return `reach ${rooms[value]!.source.name}`;
  const item = items[slot - LOCATIONS];
  if (!item) {
    const { id, isHidden } = valueAt(model, slot);
    return isHidden ? [] : `set ${id} to ${value}`;
  }
  const name = item.source.name || item.id;
  if (value === PLAYER) return `get ${name}`;
  const place = rooms[value] ?? items[value - rooms.length];
  return place ? `bring ${name} to ${place.source.name}` : `remove ${name}`;
}

export function closestOf(model: Model, { opening, solver }: Beginning): Closest {
  const { planner, search } = solver;
  const script = scriptOf(model, opening, search.closestPath);
  const meanings = planner.relaxation.facts.meanings();
  const missing = search.neverManaged.flatMap((fact) => {
    const meaning = meanings.get(fact);
    return meaning ? wordGoal(model, ...meaning) : [];
  });
  return { path: script.lines, ...luckIn(script), missing };
}
