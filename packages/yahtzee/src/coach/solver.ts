// Backward induction: the value of a state is the points still to come under optimal play, and it
// follows from the values of the states with one more box filled.
import { Batch } from "./batch.js";
import type { OnProgress } from "./progress.js";
import type { States } from "./states.js";
import { type Member, type Strip, stripsOf } from "./strip.js";

const STRIPS_BETWEEN_REPORTS = 64;

/** The groups to solve, by the number of turns that they have left, from 1. */
function roundsOf(states: States): Member[][] {
  const rounds = states.book.boxes.map((): Member[] => []);
  const lanesByWidth: number[][] = [];
  for (const group of states.groups()) {
    if (states.isFull(group) || states.savedIn(group) < states.mostSaved(group)) continue;
    const width = states.widthOf(group);
    const lanes = (lanesByWidth[width] ??= [...Array(width).keys()]);
    rounds[states.turnsLeft(group) - 1]!.push({ group, lanes });
  }
  return rounds;
}

/**
 * Also solves the same cards with fewer rolls saved, since a turn passes through those. Gives how
 * many states that makes.
 */
function solveStrip(
  states: States,
  batch: Batch,
  values: Float64Array,
  strip: Strip<Member>,
): number {
  const saved = states.savedIn(strip.head);
  batch.solve(strip);
  for (let fewer = 0; fewer <= saved; fewer++) {
    for (const { member, first, end, turn } of strip.parts) {
      const start = states.startOf(member.group - fewer * states.savedUnit);
      for (let lane = first; lane < end; lane++)
        values[start + lane] = batch.worth(strip.opening.rolls - fewer, turn + lane - first);
    }
  }
  return strip.count * (1 + saved);
}

/** The points still to come from every state, at the state's place in the table. */
export function solveValues(states: States, onProgress?: OnProgress): Float64Array {
  const values = new Float64Array(states.count);
  const batch = new Batch(states.entries);
  let [strips, done] = [0, 0];
  for (const round of roundsOf(states)) {
    for (const strip of stripsOf(states, { values, scale: 1, offset: 0 }, round)) {
      if (strips++ % STRIPS_BETWEEN_REPORTS === 0) onProgress?.(done, states.count);
      done += solveStrip(states, batch, values, strip);
    }
  }
  onProgress?.(states.count, states.count);
  return values;
}
