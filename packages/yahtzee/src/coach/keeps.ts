// The 462 sets of none to five dice, numbered by size, so that every set comes after its subsets.
// The last 252, of five dice, are the rolls.
import { DICE_COUNT, type Dice, FACES, combinations } from "../dice.js";

export const KEEPS: readonly Dice[] = [0, 1, 2, 3, 4, 5].flatMap((size) => combinations(size));
export const FIRST_ROLL = KEEPS.findIndex((keep) => keep.length === DICE_COUNT);
export const ROLLS: readonly Dice[] = KEEPS.slice(FIRST_ROLL);

/** The count of each face, as one digit of a number in base 6. */
function signature(dice: Dice): number {
  return dice.reduce((digits, face) => digits + 6 ** (face - 1), 0);
}

const BY_SIGNATURE = new Map(KEEPS.map((keep, index) => [signature(keep), index]));

export function keepIndex(dice: Dice): number {
  return BY_SIGNATURE.get(signature(dice))!;
}

/** At `6 * keep + face - 1`, the set with one more die of that face. */
export const WITH_DIE = Int32Array.from(
  KEEPS.slice(0, FIRST_ROLL).flatMap((keep) => FACES.map((face) => keepIndex([...keep, face]))),
);

/** For each set, the different sets with one die fewer. */
const SUBSETS: readonly (readonly number[])[] = KEEPS.map((keep) => [
  ...new Set(keep.map((_, place) => keepIndex(keep.toSpliced(place, 1)))),
]);

/** `SUBSETS` end to end, for hot loops: those of a set run from its start to the next one's. */
export const WITHOUT_DIE = Int32Array.from(SUBSETS.flat());
export const WITHOUT_DIE_START = new Int32Array(KEEPS.length + 1);
SUBSETS.forEach(
  ({ length }, keep) => (WITHOUT_DIE_START[keep + 1] = WITHOUT_DIE_START[keep]! + length),
);

/** The six rolls that are five of a kind, as indexes into `KEEPS`. */
export const FIVES_OF_A_KIND = FACES.map((face) => keepIndex(Array<number>(DICE_COUNT).fill(face)));

/** Every different choice of some of a roll's dice, but not all, with the largest first. */
export function keepsOf(roll: number): number[] {
  const keeps = new Set(SUBSETS[roll]);
  for (const keep of keeps) SUBSETS[keep]!.forEach((subset) => keeps.add(subset));
  return [...keeps];
}
