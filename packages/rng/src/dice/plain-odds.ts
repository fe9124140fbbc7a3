// The sum of plain dice. Adding a die replaces each chance by the mean of a window of the old ones.
// Cut into blocks as long as the window, every window is the end of one block and the start of the
// next (van Herk, 1992), so a die costs two passes however many sides it has. Unlike a running sum,
// this never subtracts, and a chance of 1e-200 keeps its precision.

import type { Budget } from "./budget.js";
import type { Distribution } from "./distribution.js";
import { type Faces, countFaces } from "./pool.js";

export function plainOdds(count: number, faces: Faces, budget: Budget): Distribution {
  const sides = countFaces(faces);
  const outcomes = count * (sides - 1) + 1;
  budget.allowOutcomes(outcomes);
  budget.spend(2 * count * outcomes);

  let chances = new Float64Array(outcomes + 2 * sides);
  let next = new Float64Array(outcomes + 2 * sides);
  chances[0] = 1;
  for (let die = 0; die < count; die++) {
    next.fill(0, 0, sides);
    for (let block = 0; block < (die + 1) * (sides - 1) + 1; block += sides) {
      let start = 0;
      for (let at = block; at < block + sides; at++) {
        start += chances[at]!;
        next[at] = (next[at]! + start) / sides;
      }
      let end = 0;
      for (let at = block + sides - 1; at >= block; at--) {
        next[at + sides] = end;
        end += chances[at]!;
      }
    }
    [chances, next] = [next, chances];
  }
  return {
    totals: new Float64Array(outcomes).map((_, at) => count * faces.min + at),
    chances: chances.subarray(0, outcomes),
  };
}
