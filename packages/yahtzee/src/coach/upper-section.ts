// What the upper boxes of one column mean for the rest of a game. Subtotals that face the same
// future share one lane, and so one place in a table. Lane 0 is for a bonus that is settled, because
// it is won or out of reach.
import type { CardBox, Rulebook } from "../rulebook.js";

/** What an entry does to each lane. */
export interface Passage {
  /** The lane that it leads to. */
  readonly lanes: Int32Array;
  /** The upper bonus that it earns. */
  readonly bonuses: Int32Array;
}

export class UpperSection {
  readonly boxes: readonly CardBox[];
  /** For each set of filled boxes, one subtotal for each lane. */
  private readonly subtotals: (readonly number[])[] = [];
  /** For each set of filled boxes, the lane of each subtotal up to the threshold. */
  private readonly lanes: Uint16Array[] = [];
  private readonly threshold: number;
  /** What the bonus adds to the total. */
  readonly bonus: number;

  constructor(
    book: Rulebook,
    readonly column: number,
  ) {
    const { threshold, points } = book.rules.upperBonus;
    this.boxes = book.upper.filter((box) => box.column === column);
    this.threshold = points > 0 ? threshold : 0;
    this.bonus = this.threshold > 0 ? points * column : 0;

    // For each set of boxes, the sums that they can hold, lowest first and capped at the threshold.
    const sums = [[0]];
    for (const box of this.boxes) {
      for (const without of [...sums]) {
        const reached = book
          .possiblePoints(box)
          .flatMap((points) => without.map((sum) => Math.min(sum + points, this.threshold)));
        sums.push([...new Set(reached)].sort((low, high) => low - high));
      }
    }
    sums.forEach((subtotals, filled) => this.assignLanes(subtotals, sums.at(-1 - filled)!));
  }

  /** Two subtotals face the same future when the same least sum of the open boxes earns the bonus. */
  private assignLanes(subtotals: readonly number[], openSums: readonly number[]): void {
    const kept = [this.threshold];
    const lanes = new Uint16Array(this.threshold + 1);
    let previousNeed: number | undefined;
    for (const subtotal of subtotals.toReversed()) {
      const need = openSums.find((sum) => subtotal + sum >= this.threshold);
      if (!need) continue;
      if (need !== previousNeed) kept.push(subtotal);
      previousNeed = need;
      lanes[subtotal] = kept.length - 1;
    }
    this.subtotals.push(kept);
    this.lanes.push(lanes);
  }

  /** How many lanes all the sets of filled boxes have together. */
  get laneCount(): number {
    return this.subtotals.reduce((count, { length }) => count + length, 0);
  }

  get widest(): number {
    return Math.max(...this.subtotals.map(({ length }) => length));
  }

  widthOf(filled: number): number {
    return this.subtotals[filled]!.length;
  }

  laneOf(filled: number, subtotal: number): number {
    return this.lanes[filled]![Math.min(subtotal, this.threshold)]!;
  }

  /** What it does to put some points in a box. */
  passage(filled: number, box: CardBox, points: number): Passage {
    const subtotals = this.subtotals[filled]!;
    const next = filled | (1 << this.boxes.indexOf(box));
    const lanes = new Int32Array(subtotals.length);
    const bonuses = new Int32Array(subtotals.length);
    for (let lane = 0; lane < lanes.length; lane++) {
      const subtotal = subtotals[lane]! + points;
      lanes[lane] = this.laneOf(next, subtotal);
      if (lane > 0 && subtotal >= this.threshold) bonuses[lane] = this.bonus;
    }
    return { lanes, bonuses };
  }
}
