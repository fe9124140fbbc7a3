// The alias method (Walker, 1977; built as in Vose, 1991). The weights are cut and stacked into one
// column of equal height for each item, holding that item and at most one other. A pick is then a
// random column and a random height in it, however many items there are.

import { checkNotNegative, checkRng, lengthOf, refuse } from "../arguments.js";
import type { Rng } from "../rng.js";

interface AliasTable {
  /** How much of each column belongs to its own item. */
  readonly shares: Float64Array;
  /** The item that has the rest of it. */
  readonly aliases: Uint32Array;
}

function aliasTable(weights: readonly number[]): AliasTable {
  // Dividing by the largest keeps the sum of huge weights finite, and that of tiny ones precise.
  const largest = weights.reduce((most, weight) => Math.max(most, weight));
  const sum = weights.reduce((total, weight) => total + weight / largest, 0);
  const shares = Float64Array.from(weights, (weight) => (weight / largest / sum) * weights.length);
  // A column that rounding leaves over is its own alias, so it still gives an item.
  const aliases = Uint32Array.from(weights.keys());

  const short: number[] = [];
  const tall: number[] = [];
  shares.forEach((share, column) => (share < 1 ? short : tall).push(column));
  while (short.length > 0 && tall.length > 0) {
    const column = short.pop()!;
    const donor = tall.pop()!;
    aliases[column] = donor;
    shares[donor] = shares[donor]! + shares[column]! - 1;
    (shares[donor] < 1 ? short : tall).push(donor);
  }
  return { shares, aliases };
}

/**
 * A function that picks an item in proportion to its weight, in constant time. Make it once, and
 * call it for each pick. Weights need not add up to anything, and an item of weight 0 is never
 * picked. Later changes to the lists do not affect it.
 *
 * @throws {@link RngError} unless each item has one finite weight, none negative and not all 0.
 *
 * @example
 * ```ts
 * import { createRng, weighted } from "@games/rng";
 *
 * const loot = weighted(["copper", "silver", "gold"], [80, 19, 1]);
 * loot(createRng(42)); // => "copper"
 * ```
 */
export function weighted<const Item>(
  items: ArrayLike<Item>,
  weights: ArrayLike<number>,
): (rng: Rng) => Item {
  const count = lengthOf("weighted: items", items);
  if (count < 1) refuse("weighted: the number of items", "at least 1", count);
  if (lengthOf("weighted: weights", weights) !== count) {
    refuse("weighted: the number of weights", `${count}, one for each item`, weights.length);
  }

  const candidates: Item[] = [];
  const positiveWeights: number[] = [];
  for (let at = 0; at < count; at++) {
    const weight = weights[at]!;
    checkNotNegative(`weighted: weights[${at}]`, weight);
    if (weight === 0) continue;
    candidates.push(items[at]!);
    positiveWeights.push(weight);
  }
  if (candidates.length === 0) refuse("weighted: the sum of the weights", "above 0", 0);

  const { shares, aliases } = aliasTable(positiveWeights);
  return (rng) => {
    checkRng("weighted: rng", rng);
    const point = rng.random() * candidates.length;
    const column = point | 0;
    return candidates[point - column < shares[column]! ? column : aliases[column]!]!;
  };
}
