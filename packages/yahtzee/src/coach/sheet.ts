// Where a batch keeps its numbers, and the kernel's programs over them. A sheet has a lane for each
// of eight turns, and a row for each set of dice and each entry:
//
//     | rolls | the other sets of dice, last first | entries, last box first | floor |
import type { Entries, Scoring } from "./entries.js";
import { CELL, ROW, WORD } from "./kernel/kernel.js";

/** The address of a row to write, and then what a function of the kernel asks for. */
type Step = readonly number[];

export interface Program {
  readonly start: number;
  readonly end: number;
}

export class Sheet {
  /** Where its parts begin. */
  readonly firstKeep: number;
  readonly firstEntry: number;
  readonly floor: number;
  /** By entry id. */
  readonly entryRows: Int32Array;
  /** Where a second sheet begins, of chances. */
  readonly chances: number;
  /** After that come a row of zeros, the shares that the programs multiply by, and their words. */
  private readonly zeros: number;
  private readonly shares: readonly number[];
  private readonly firstWord: number;
  private readonly words: number[] = [];
  /** Gives each set but the rolls the mean of the rolls that it can lead to. */
  readonly averaging: Program;
  /** The same for the set of no dice alone, which takes a fifth of the work. */
  readonly weighing: Program;
  /** Raises each set to the best of its subsets. */
  readonly choosing: Program;
  /** Hands the chance of each set but the rolls on to the rolls that it can lead to. */
  readonly spreading: Program;
  /** Gives each roll its best entry, jokers aside. */
  readonly scorings: ReadonlyMap<Scoring, Program>;

  constructor(private readonly entries: Entries) {
    const { all, keeps, scoring, servedScoring } = entries;
    this.firstKeep = this.rowOf(keeps.firstRoll - 1);
    this.firstEntry = keeps.all.length * ROW;
    this.floor = this.firstEntry + all.length * ROW;
    this.entryRows = new Int32Array(all.length);
    all
      .toSorted((first, second) => second.box.index - first.box.index)
      .forEach(({ id }, at) => (this.entryRows[id] = this.firstEntry + at * ROW));
    this.chances = this.floor + ROW;
    this.zeros = 2 * this.chances;
    const odds = keeps.odds();
    this.shares = [...new Set([1, 1 / 6, ...odds])];
    this.firstWord = this.zeros + ROW + this.shares.length * CELL;

    // Steps of one length follow each other, so that the processor foresees where each ends.
    const subsets = keeps.smaller
      .map((sets, keep) => ({ keep, sets, size: keeps.all[keep]!.length }))
      .sort((first, second) => first.size - second.size || first.sets.length - second.sets.length);
    this.averaging = this.add(
      keeps.larger.map((sets, keep) => this.rowsOf([keep, ...sets])).reverse(),
    );
    this.weighing = this.add(this.stepsToWeigh(odds));
    this.choosing = this.add(
      subsets.slice(1).map(({ keep, sets }) => this.rowsOf([keep, keep, ...sets])),
    );
    this.spreading = this.add(subsets.map(({ keep, sets }) => this.stepToSpread(keep, sets)));
    this.scorings = new Map(
      [scoring, servedScoring].map((one) => [one, this.add(this.stepsToScore(one))]),
    );
  }

  /** The first address that is free. */
  get end(): number {
    return this.firstWord + this.words.length * WORD;
  }

  writeTo(memory: ArrayBuffer): void {
    new Float64Array(memory, this.zeros + ROW).set(this.shares);
    new Int32Array(memory, this.firstWord).set(this.words);
  }

  rowOf(keep: number): number {
    return (this.entries.keeps.all.length - 1 - keep) * ROW;
  }

  private rowsOf(keeps: readonly number[]): number[] {
    return keeps.map((keep) => this.rowOf(keep));
  }

  private add(steps: readonly Step[]): Program {
    const start = this.end;
    for (const step of steps) this.words.push(this.end + (1 + step.length) * WORD, ...step);
    return { start, end: this.end };
  }

  private stepToSum(target: number, share: number, sources: readonly number[]): Step {
    const address = this.zeros + ROW + this.shares.indexOf(share) * CELL;
    return [target, address, ...sources, ...(sources.length > 1 ? [] : [this.zeros])];
  }

  /** The rolls of each chance are summed apart, in rows of the second sheet. */
  private stepsToWeigh(odds: readonly number[]): Step[] {
    const { firstRoll } = this.entries.keeps;
    const parts = [...new Set(odds)].map((share, at) => {
      const rolls = odds.flatMap((chance, roll) => (chance === share ? [firstRoll + roll] : []));
      return this.stepToSum(this.chances + at * ROW, share, this.rowsOf(rolls));
    });
    const rows = parts.map(([row]) => row!);
    return [...parts, this.stepToSum(this.rowOf(0), 1, rows)];
  }

  /** A set that is not a roll is left with a sixth of its chance, which is that of each next face. */
  private stepToSpread(keep: number, subsets: readonly number[]): Step {
    const rowOf = (set: number): number => this.chances + this.rowOf(set);
    return keep < this.entries.keeps.firstRoll
      ? this.stepToSum(rowOf(keep), 1 / 6, [keep, ...subsets].map(rowOf))
      : this.stepToSum(rowOf(keep), 1, subsets.map(rowOf));
  }

  /**
   * More points in a box are never worse than its lowest score. So the best of those lowest scores
   * is a floor for every roll, and only the few boxes where a roll scores need be compared with it.
   */
  private stepsToScore({ byBox, byBoxAndRoll }: Scoring): Step[] {
    const { keeps } = this.entries;
    const lowest = byBox.map(
      (all) => all.reduce((low, one) => (one.gain < low.gain ? one : low)).id,
    );
    const rows = (ids: readonly number[]): number[] => ids.map((id) => this.entryRows[id]!);
    const highestOf = (target: number, sources: Step): Step =>
      sources.length > 1 ? [target, ...sources] : [target, ...sources, ...sources];
    const rolls = keeps.all.slice(keeps.firstRoll).map((_, roll) => {
      const higher = byBoxAndRoll.map((ids) => ids[roll]!).filter((id) => !lowest.includes(id));
      return highestOf(this.rowOf(keeps.firstRoll + roll), [this.floor, ...rows(higher)]);
    });
    rolls.sort((first, second) => first.length - second.length);
    return [highestOf(this.floor, rows(lowest)), ...rolls];
  }
}
