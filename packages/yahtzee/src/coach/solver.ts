// Backward induction: the value of a state is the points still to come under optimal play, and it
// follows from the values of the states with one more box filled.
import { upperBoxes } from "../boxes.js";
import { ROLLS_PER_TURN } from "../dice.js";
import type { Entries, Entry } from "./entries.js";
import { FIRST_ROLL, FIVES_OF_A_KIND, KEEPS, ROLLS } from "./keeps.js";
import { averageLanes, chooseBest, chooseLanes } from "./lanes.js";
import type { OnProgress } from "./progress.js";
import { MOST_LANES, type States, TOTAL_BITS } from "./states.js";

const GROUPS_BETWEEN_REPORTS = 128;

class Solver {
  readonly values: Float64Array;
  private readonly sheet = new Float64Array(KEEPS.length * MOST_LANES);
  /** A row for what each entry is worth, and a last one for the best way to score nothing. */
  private readonly worths: Float64Array;
  private readonly picks: Int32Array;
  /** For each roll, the entries above 0 that it makes. */
  private readonly scoringEntries: readonly (readonly Entry[])[];

  constructor(
    private readonly states: States,
    private readonly entries: Entries,
  ) {
    this.values = new Float64Array(states.count);
    this.worths = new Float64Array((entries.all.length + 1) * MOST_LANES);
    this.picks = new Int32Array(entries.byBox.length + 1);
    this.scoringEntries = ROLLS.map((_, roll) =>
      entries.byBoxAndRoll
        .map((ids) => entries.all[ids[roll]!]!)
        .filter(({ points }) => points > 0),
    );
  }

  solveGroup(group: number): void {
    const { sheet, states } = this;
    const width = states.totalsOf(group).length;
    this.rateEntries(group, width);
    this.scoreRolls(group, width);
    this.scoreFivesOfAKind(group, width);
    for (let reroll = 1; reroll < ROLLS_PER_TURN; reroll++) {
      averageLanes(sheet, width);
      chooseLanes(sheet, width);
    }
    averageLanes(sheet, width);
    this.values.set(sheet.subarray(0, width), states.startOf(group));
  }

  private rateEntries(group: number, width: number): void {
    const { states, entries, values, worths, picks } = this;
    const totals = states.totalsOf(group);
    let lowestCount = 0;
    for (let bit = 0; bit < entries.byBox.length; bit++) {
      if (group & (1 << bit)) continue;
      picks[lowestCount++] = entries.byBox[bit]![0]!.id;
      for (const entry of entries.byBox[bit]!) {
        const row = entry.id * width;
        if (bit >= upperBoxes.length) {
          // A lower box leaves the upper section, and so the lanes, as they are.
          const start = states.startOf(group | (entry.sets >> TOTAL_BITS));
          for (let lane = 0; lane < width; lane++)
            worths[row + lane] = entry.points + values[start + lane]!;
          continue;
        }
        for (let lane = 0; lane < width; lane++) {
          const state = (group << TOTAL_BITS) | totals[lane]!;
          worths[row + lane] =
            entries.gain(state, entry) + values[states.indexOf(entries.next(state, entry))]!;
        }
      }
    }
    chooseBest(worths, entries.all.length * width, width, worths, picks, lowestCount);
  }

  /**
   * More points in a box are never worse than its lowest score. So the best of those lowest scores
   * is a floor for every roll, and only the few boxes where a roll scores need be compared with it.
   */
  private scoreRolls(group: number, width: number): void {
    const { sheet, worths, picks, scoringEntries } = this;
    const filled = (group & this.states.allFilled) << TOTAL_BITS;
    picks[0] = this.entries.all.length;
    for (let roll = 0; roll < scoringEntries.length; roll++) {
      let count = 1;
      for (const { id, sets } of scoringEntries[roll]!) if (!(sets & filled)) picks[count++] = id;
      chooseBest(sheet, (FIRST_ROLL + roll) * width, width, worths, picks, count);
    }
  }

  private scoreFivesOfAKind(group: number, width: number): void {
    const { sheet, entries, picks } = this;
    const state = group << TOTAL_BITS;
    const bonus = entries.yahtzeeBonus(state);
    entries.forFivesOfAKind(state).forEach((allowed, face) => {
      const row = FIVES_OF_A_KIND[face]! * width;
      allowed.forEach(({ id }, at) => (picks[at] = id));
      chooseBest(sheet, row, width, this.worths, picks, allowed.length);
      for (let lane = 0; lane < width; lane++) sheet[row + lane]! += bonus;
    });
  }
}

/** The points still to come from every state, at the state's place in the table. */
export function solveValues(
  states: States,
  entries: Entries,
  onProgress?: OnProgress,
): Float64Array {
  const solver = new Solver(states, entries);
  states.groups.forEach((group, at) => {
    if (at % GROUPS_BETWEEN_REPORTS === 0) onProgress?.(states.startOf(group), states.count);
    if (!states.isFull(group << TOTAL_BITS)) solver.solveGroup(group);
  });
  onProgress?.(states.count, states.count);
  return solver.values;
}
