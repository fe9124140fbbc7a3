// One turn from one state, solved backward from what each way of ending it is worth. Rated in
// points, that gives the coach's advice; rated in chances of winning, the move that plays to win.
// A Turn is a workspace: planning it again overwrites the last plan.
import { ROLLS_PER_TURN } from "../dice.js";
import type { Move } from "../move.js";
import { NOT_ROLLED, type Roll } from "../roll.js";
import type { Entry } from "./entries.js";
import { FIRST_ROLL, FIVES_OF_A_KIND, KEEPS, keepIndex } from "./keeps.js";
import { type State, TOTAL_BITS } from "./states.js";
import type { Table } from "./table.js";
import { FIRST_THROW, averageRolls, chooseKeeps, keepDice, spreadRolls } from "./throws.js";

/** What it is worth to gain these points and go on from that state. */
export type Rate = (gain: number, next: State) => number;

/** One way for a turn to end. */
export interface Ending {
  /** The points gained, bonuses included. */
  readonly gain: number;
  readonly next: State;
  readonly chance: number;
}

export class Turn {
  private state: State = 0;
  private rate: Rate;
  private readonly ratePoints: Rate;
  /** By entry id. */
  private readonly entryWorths: Float64Array;
  private readonly entryChances: Float64Array;
  /** For each roll, the id of the best entry that it may make. */
  private readonly bestEntries = new Int32Array(KEEPS.length);
  /** By rolls left: the worth of throwing the dice that a set lacks, and of each roll after that. */
  private readonly worths = Array.from(
    { length: ROLLS_PER_TURN + 1 },
    () => new Float64Array(KEEPS.length),
  );
  /** By rolls left: the set to keep from each roll, which is the roll itself when it is scored. */
  private readonly choices = Array.from({ length: ROLLS_PER_TURN }, () =>
    Int32Array.from(KEEPS.keys()),
  );
  private readonly chances = new Float64Array(KEEPS.length);
  private readonly keptChances = new Float64Array(KEEPS.length);

  constructor(readonly table: Table) {
    this.rate = this.ratePoints = (gain, next) => gain + table.expected(next);
    this.entryWorths = new Float64Array(table.entries.all.length);
    this.entryChances = new Float64Array(table.entries.all.length);
  }

  /** Solves the turn from a state with an open box, for the most points unless told another rate. */
  plan(state: State, rate = this.ratePoints): this {
    this.state = state;
    this.rate = rate;
    const scored = this.worths[0]!;
    this.scoreRolls(scored);
    this.scoreFivesOfAKind(scored);

    const thrown = this.worths[1]!;
    thrown.set(scored);
    averageRolls(thrown);
    for (let rollsLeft = 1; rollsLeft < ROLLS_PER_TURN; rollsLeft++) {
      const earlier = this.worths[rollsLeft + 1]!;
      earlier.set(this.worths[rollsLeft]!);
      earlier.set(scored.subarray(FIRST_ROLL), FIRST_ROLL);
      chooseKeeps(earlier, this.choices[rollsLeft]!);
      averageRolls(earlier);
    }
    return this;
  }

  private scoreRolls(scored: Float64Array): void {
    const { state, entryWorths, bestEntries, rate } = this;
    const { entries } = this.table;
    const firstRoll = FIRST_ROLL;
    scored.fill(-Infinity, firstRoll);
    for (let bit = 0; bit < entries.byBox.length; bit++) {
      if ((state >> TOTAL_BITS) & (1 << bit)) continue;
      for (const entry of entries.byBox[bit]!) {
        entryWorths[entry.id] = rate(entries.gain(state, entry), entries.next(state, entry));
      }
      const ids = entries.byBoxAndRoll[bit]!;
      for (let roll = 0; roll < ids.length; roll++) {
        const id = ids[roll]!;
        const worth = entryWorths[id]!;
        if (worth > scored[firstRoll + roll]!) {
          scored[firstRoll + roll] = worth;
          bestEntries[firstRoll + roll] = id;
        }
      }
    }
  }

  private scoreFivesOfAKind(scored: Float64Array): void {
    this.table.entries.forFivesOfAKind(this.state).forEach((allowed, face) => {
      const roll = FIVES_OF_A_KIND[face]!;
      scored[roll] = -Infinity;
      for (const entry of allowed) {
        const worth = this.entryWorth(roll, entry);
        if (worth > scored[roll]) {
          scored[roll] = worth;
          this.bestEntries[roll] = entry.id;
        }
      }
    });
  }

  /** The worth of making an entry with a roll. */
  entryWorth(roll: number, entry: Entry): number {
    const { state } = this;
    const { entries } = this.table;
    const bonus = entries.yahtzeeBonus(state);
    if (bonus === 0 || !FIVES_OF_A_KIND.includes(roll)) return this.entryWorths[entry.id]!;
    return this.rate(entries.gain(state, entry) + bonus, entries.next(state, entry));
  }

  /** The worth of keeping a set of dice, and using up one of the rolls left on the others. */
  keepWorth(keep: number, rollsLeft: number): number {
    return this.worths[rollsLeft]![keep]!;
  }

  /** The worth of the best move. */
  worth({ dice, rollsLeft }: Roll): number {
    return dice.length > 0
      ? this.worths[rollsLeft + 1]![keepIndex(dice)]!
      : this.keepWorth(0, rollsLeft);
  }

  bestMove({ dice, rollsLeft }: Roll): Move {
    if (dice.length === 0) return { keep: [] };
    const roll = keepIndex(dice);
    const keep = this.choices[rollsLeft]![roll]!;
    return keep === roll
      ? { score: this.table.entries.all[this.bestEntries[roll]!]!.box }
      : { keep: [...KEEPS[keep]!] };
  }

  /** Every way that the turn can end when the plan is followed. */
  endings(from = NOT_ROLLED): Ending[] {
    const { state, entryChances, bestEntries } = this;
    const { entries } = this.table;
    const scoredChances = this.followPlan(from);
    const endings: Ending[] = [];
    const end = (entry: Entry, bonus: number, chance: number): void => {
      if (chance > 0)
        endings.push({
          gain: entries.gain(state, entry) + bonus,
          next: entries.next(state, entry),
          chance,
        });
    };

    const bonus = entries.yahtzeeBonus(state);
    for (const roll of bonus > 0 ? FIVES_OF_A_KIND : []) {
      end(entries.all[bestEntries[roll]!]!, bonus, scoredChances[roll]!);
      scoredChances[roll] = 0;
    }
    entryChances.fill(0);
    for (let roll = FIRST_ROLL; roll < scoredChances.length; roll++) {
      entryChances[bestEntries[roll]!]! += scoredChances[roll]!;
    }
    for (let id = 0; id < entryChances.length; id++) {
      if (entryChances[id]! > 0) end(entries.all[id]!, 0, entryChances[id]!);
    }
    return endings;
  }

  /** The chance of each roll being the one that is scored. */
  private followPlan({ dice, rollsLeft }: Roll): Float64Array {
    let chances = this.chances;
    if (dice.length > 0) chances.fill(0)[keepIndex(dice)] = 1;
    else chances.set(FIRST_THROW);
    for (let left = Math.min(rollsLeft, ROLLS_PER_TURN - 1); left > 0; left--) {
      // A roll that is best scored with two rolls left is still best scored with one.
      const kept = chances === this.chances ? this.keptChances : this.chances;
      keepDice(chances, this.choices[left]!, kept);
      spreadRolls(kept);
      chances = kept;
    }
    return chances;
  }
}
