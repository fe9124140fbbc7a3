// The alias method (Walker, 1977; built as in Vose, 1991). The weights are cut and stacked into one
// column of equal height for each item, holding that item and at most one other. A pick is then a
// random column and a random height in it, however many items there are.

import { checkRng, filledListOf, listOf, refuse } from "../arguments.js";
import type { Rng } from "../rng.js";

interface AliasTable {
  /** How much of each column belongs to its first item. */
  readonly shares: Float64Array;
  /** The places of each column's two items, side by side. */
  readonly pairs: Uint32Array;
}

/** Builds the table for the items at these places, whose weights are above 0. */
function aliasTable(places: readonly number[], weights: ArrayLike<number>): AliasTable {
  // Dividing by the largest keeps the sum of huge weights finite, and that of tiny ones precise.
  const largest = places.reduce((most, place) => Math.max(most, weights[place]!), 0);
  const sum = places.reduce((total, place) => total + weights[place]! / largest, 0);
  const shares = new Float64Array(places.length);
  const pairs = new Uint32Array(2 * places.length);
  const short: number[] = [];
  const tall: number[] = [];
  places.forEach((place, column) => {
    shares[column] = (weights[place]! / largest / sum) * places.length;
    // A column that rounding leaves over keeps its own item twice, so it still gives one.
    pairs[2 * column] = pairs[2 * column + 1] = place;
    (shares[column] < 1 ? short : tall).push(column);
  });
  while (short.length > 0 && tall.length > 0) {
    const column = short.pop()!;
    const donor = tall.pop()!;
    pairs[2 * column + 1] = places[donor]!;
    shares[donor] = shares[donor]! + shares[column]! - 1;
    (shares[donor] < 1 ? short : tall).push(donor);
  }
  return { shares, pairs };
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
  const copy = Array.from(filledListOf("weighted: items", items));
  const count = copy.length;
  if (listOf("weighted: weights", weights).length !== count) {
    refuse("weighted: weights.length", `${count}, one for each item`, weights.length);
  }

  const places = [];
  for (let place = 0; place < count; place++) {
    const weight = weights[place]!;
    if (Number.isFinite(weight) && weight > 0) places.push(place);
    else if (weight !== 0) refuse(`weighted: weights[${place}]`, "a finite number from 0", weight);
  }
  if (places.length === 0) refuse("weighted: the sum of the weights", "above 0", 0);

  const { shares, pairs } = aliasTable(places, weights);
  return (rng) => {
    checkRng("weighted: rng", rng);
    const point = rng.random() * shares.length;
    const column = point | 0;
    // Adding the comparison spares the processor a branch that it could not predict.
    return copy[pairs[2 * column + +(point - column >= shares[column]!)]!]!;
  };
}
