// Between turns, all that matters to the rest of a game is which boxes are filled, the upper total
// capped at 63, and whether another Yahtzee would earn a bonus. A state packs those in one number:
//
//     | earns a Yahtzee bonus | a bit for each filled box, ones lowest | 6 bits of upper total |
//
// The part above the total is the state's group. Totals that face the same future share one lane
// of their group, and so one place in a table.
import { type Box, isUpper, upperBoxes } from "../boxes.js";
import type { Rules } from "../rules.js";
import { type Card, addUp, earnsYahtzeeBonus, possiblePoints } from "../scorecard.js";

export type State = number;

export const TOTAL_BITS = 6;
/** The upper total of a state whose upper bonus is settled, because it is won or out of reach. */
export const SETTLED = 2 ** TOTAL_BITS - 1;
export const MOST_LANES = SETTLED + 1;
const UPPER_SETS = 2 ** upperBoxes.length;
/** The bits of a state that describe its upper section. */
const UPPER_SECTION = UPPER_SETS * 2 ** TOTAL_BITS - 1;

/** For each set of upper boxes, the sums that they can hold, lowest first and capped at 63. */
function upperSums(rules: Rules): number[][] {
  const sums = [[0]];
  for (const box of upperBoxes) {
    for (const without of [...sums]) {
      const reached = possiblePoints(rules, box).flatMap((points) =>
        without.map((total) => Math.min(total + points, SETTLED)),
      );
      sums.push([...new Set(reached)].sort((low, high) => low - high));
    }
  }
  return sums;
}

/** The states of one rule set, and the place of each in a table. */
export class States {
  /** The group bits of a full card. */
  readonly allFilled: number;
  /** The group bit for earning a Yahtzee bonus. */
  readonly bonusBit: number;
  /** Every group that can occur, each after all that can follow it. */
  readonly groups: number[] = [];
  /** The length of a table. */
  readonly count: number;
  private readonly totalsByUpperSet: number[][];
  private readonly lanes = new Uint8Array(UPPER_SECTION + 1);
  private readonly sectionCounts = new Uint16Array(UPPER_SECTION + 1);
  private readonly starts: Int32Array;
  /** A copy, since V8 is slow to search and filter the rules' frozen list. */
  private readonly boxes: readonly Box[];

  constructor(readonly rules: Rules) {
    this.boxes = [...rules.boxes];
    this.bonusBit = 2 ** rules.boxes.length;
    this.allFilled = this.bonusBit - 1;
    const sums = upperSums(rules);
    this.totalsByUpperSet = sums.map((totals, filled) =>
      this.assignLanes(filled, totals, sums.at(-1 - filled)!),
    );

    const yahtzeeBit = rules.yahtzeeBonus > 0 ? 1 << rules.boxes.indexOf("yahtzee") : 0;
    this.starts = new Int32Array(2 * this.bonusBit);
    let count = 0;
    for (let filled = this.allFilled; filled >= 0; filled--) {
      for (const group of filled & yahtzeeBit ? [filled, filled | this.bonusBit] : [filled]) {
        this.groups.push(group);
        this.starts[group] = count;
        count += this.totalsOf(group).length;
      }
    }
    this.count = count;
  }

  /**
   * Two totals face the same future when the least sum of the open boxes that lifts them to 63 is
   * the same. Those that need nothing, and those that nothing can lift, share the first lane.
   */
  private assignLanes(
    filled: number,
    totals: readonly number[],
    openSums: readonly number[],
  ): number[] {
    const laneTotals = [SETTLED];
    let previousNeed: number | undefined;
    for (const total of totals.toReversed()) {
      const need = openSums.find((sum) => total + sum >= SETTLED);
      if (!need) continue;
      if (need !== previousNeed) laneTotals.push(total);
      previousNeed = need;
      this.lanes[(filled << TOTAL_BITS) | total] = laneTotals.length - 1;
    }
    return laneTotals;
  }

  /** One upper total for each lane of a group. */
  totalsOf(group: number): readonly number[] {
    return this.totalsByUpperSet[group & (UPPER_SETS - 1)]!;
  }

  /** Where a group's first lane is in a table. */
  startOf(group: number): number {
    return this.starts[group]!;
  }

  laneOf(state: State): number {
    return this.lanes[state & UPPER_SECTION]!;
  }

  indexOf(state: State): number {
    return this.starts[state >> TOTAL_BITS]! + this.lanes[state & UPPER_SECTION]!;
  }

  of(card: Card): State {
    const { rules } = this;
    let group = earnsYahtzeeBonus(rules, card) ? this.bonusBit : 0;
    rules.boxes.forEach((box, bit) => (group |= card[box] === undefined ? 0 : 1 << bit));
    return (group << TOTAL_BITS) | Math.min(addUp(rules, card).upper, SETTLED);
  }

  /** How many places of the table play can reach from a state, its own included. */
  countFrom(state: State): number {
    const upperSections = (this.sectionCounts[state & UPPER_SECTION] ||= this.countSections(state));
    const lower = this.openBoxes(state).filter((box) => !isUpper(box));
    const mayEarnBonus = this.rules.yahtzeeBonus > 0 && lower.includes("yahtzee");
    return upperSections * 2 ** lower.length * (mayEarnBonus ? 1.5 : 1);
  }

  /** How many lanes of all the sets of upper boxes play can reach from a state. */
  private countSections(state: State): number {
    const totalsBySet = Array.from({ length: UPPER_SETS }, () => new Map<number, number>());
    totalsBySet[(state & UPPER_SECTION) >> TOTAL_BITS]!.set(this.laneOf(state), state & SETTLED);
    let upperSections = 0;
    totalsBySet.forEach((totals, filled) => {
      upperSections += totals.size;
      upperBoxes.forEach((box, bit) => {
        const next = filled | (1 << bit);
        if (next === filled) return;
        for (const points of possiblePoints(this.rules, box)) {
          for (const total of totals.values()) {
            const reached = Math.min(total + points, SETTLED);
            totalsBySet[next]!.set(this.laneOf((next << TOTAL_BITS) | reached), reached);
          }
        }
      });
    });
    return upperSections;
  }

  isFull(state: State): boolean {
    return ((state >> TOTAL_BITS) & this.allFilled) === this.allFilled;
  }

  openBoxes(state: State): Box[] {
    return this.boxes.filter((_, bit) => !((state >> TOTAL_BITS) & (1 << bit)));
  }
}
