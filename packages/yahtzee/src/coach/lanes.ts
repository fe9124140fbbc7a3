// The solver's hot loops. Choosing dice to keep is the same work for every state, so the states of
// a group are done together: a sheet has a row for each set of dice, and a column for each lane.
// Looking up a set's neighbours is then paid once for a row, and since neighbouring lanes mostly
// prefer the same dice, the processor predicts the comparisons.
import { FIRST_ROLL, KEEPS, WITHOUT_DIE, WITHOUT_DIE_START, WITH_DIE } from "./keeps.js";

/** Gives each set of under five dice the mean of the rolls that it can lead to. */
export function averageLanes(sheet: Float64Array, width: number): void {
  const withDie = WITH_DIE;
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    const row = keep * width;
    const one = withDie[6 * keep]! * width;
    const two = withDie[6 * keep + 1]! * width;
    const three = withDie[6 * keep + 2]! * width;
    const four = withDie[6 * keep + 3]! * width;
    const five = withDie[6 * keep + 4]! * width;
    const six = withDie[6 * keep + 5]! * width;
    for (let lane = 0; lane < width; lane++) {
      const low = sheet[(one + lane) | 0]! + sheet[(two + lane) | 0]! + sheet[(three + lane) | 0]!;
      const high = sheet[(four + lane) | 0]! + sheet[(five + lane) | 0]! + sheet[(six + lane) | 0]!;
      sheet[(row + lane) | 0] = (low + high) * (1 / 6);
    }
  }
}

/** Raises each set of dice to the best of its subsets, three of them in one pass. */
export function chooseLanes(sheet: Float64Array, width: number): void {
  const subsets = WITHOUT_DIE;
  const starts = WITHOUT_DIE_START;
  const count = KEEPS.length;
  for (let keep = 1; keep < count; keep++) {
    const row = keep * width;
    const last = starts[keep + 1]! - 1;
    for (let at = starts[keep]!; at <= last; at += 3) {
      const first = subsets[at]! * width;
      const second = subsets[Math.min(at + 1, last)]! * width;
      const third = subsets[Math.min(at + 2, last)]! * width;
      for (let lane = 0; lane < width; lane++) {
        let best = sheet[(row + lane) | 0]!;
        const a = sheet[(first + lane) | 0]!;
        const b = sheet[(second + lane) | 0]!;
        const c = sheet[(third + lane) | 0]!;
        if (a > best) best = a;
        if (b > best) best = b;
        if (c > best) best = c;
        sheet[(row + lane) | 0] = best;
      }
    }
  }
}

/** Sets a row of the sheet to the best of some rows of `options`, three of them in one pass. */
export function chooseBest(
  sheet: Float64Array,
  row: number,
  width: number,
  options: Float64Array,
  picks: Int32Array,
  count: number,
): void {
  const last = count - 1;
  for (let at = 0; at <= last; at += 3) {
    const first = picks[at]! * width;
    const second = picks[Math.min(at + 1, last)]! * width;
    const third = picks[Math.min(at + 2, last)]! * width;
    for (let lane = 0; lane < width; lane++) {
      let best = at === 0 ? 0 : sheet[(row + lane) | 0]!;
      const a = options[(first + lane) | 0]!;
      const b = options[(second + lane) | 0]!;
      const c = options[(third + lane) | 0]!;
      if (a > best) best = a;
      if (b > best) best = b;
      if (c > best) best = c;
      sheet[(row + lane) | 0] = best;
    }
  }
}
