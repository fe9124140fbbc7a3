import { type Budget, MOST_OUTCOMES } from "./budget.js";

/** What an entry in a `Map` costs, in steps. */
const MAP_STEPS = 400;

/** What making and finishing one cell of a tally costs, in steps. */
const CELL_STEPS = 5;

/** Every total that can happen, ascending, and its chance, which may have underflowed to 0. */
export interface Distribution {
  readonly totals: Float64Array;
  readonly chances: Float64Array;
}

/** A distribution that leaves out long chains of explosions. */
export interface CutDistribution extends Distribution {
  /** The chance of what is left out. */
  readonly tail: number;
}

/**
 * Chances being added up, one cell for each total in a range. A cell starts as -0, which adding any
 * chance makes positive, so a total too unlikely for a number is still told from an impossible one.
 */
export class Tally {
  private readonly cells: Float64Array;

  constructor(
    private readonly min: number,
    max: number,
    budget: Budget,
  ) {
    budget.allowOutcomes(max - min + 1);
    budget.spend(CELL_STEPS * (max - min + 1));
    this.cells = new Float64Array(max - min + 1).fill(-0);
  }

  /** Adds a distribution, with `shift` added to its totals and its chances times `weight`. */
  add({ totals, chances }: Distribution, shift: number, weight: number): void {
    const { cells } = this;
    const offset = shift - this.min;
    const count = totals.length;
    if (totals[count - 1]! - totals[0]! === count - 1) {
      const first = (totals[0]! + offset) | 0;
      for (let at = 0; at < count; at++) cells[first + at]! += chances[at]! * weight;
    } else {
      for (let at = 0; at < count; at++) {
        cells[(totals[at]! + offset) | 0]! += chances[at]! * weight;
      }
    }
  }

  /** What has been added up. This uses up the tally. */
  finish(): Distribution {
    const { cells, min } = this;
    const totals = new Float64Array(cells.length);
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      if (Object.is(cells[at], -0)) continue;
      totals[count] = min + at;
      cells[count++] = cells[at]!;
    }
    return { totals: totals.subarray(0, count), chances: cells.subarray(0, count) };
  }
}

/** The distribution that gives each of these totals its chance. */
export function fromMap(chances: ReadonlyMap<number, number>): Distribution {
  const totals = Float64Array.from(chances.keys()).sort();
  return { totals, chances: totals.map((total) => chances.get(total)!) };
}

export const lowest = ({ totals }: Distribution): number => totals[0]!;

export const highest = ({ totals }: Distribution): number => totals.at(-1)!;

export const mass = ({ chances }: Distribution): number =>
  chances.reduce((sum, chance) => sum + chance, 0);

export const certainly = (total: number): Distribution => fromMap(new Map([[total, 1]]));

/** The chance that either of two independent things is left out. */
export const eitherTail = (first: number, second: number): number =>
  first + second - first * second;

/** The distribution of any function of two independent totals. */
export function combine(
  first: Distribution,
  second: Distribution,
  operate: (first: number, second: number) => number,
  budget: Budget,
): Distribution {
  budget.spend(first.totals.length * second.totals.length * MAP_STEPS);
  const tally = new Map<number, number>();
  first.totals.forEach((left, row) => {
    second.totals.forEach((right, column) => {
      const total = operate(left, right);
      tally.set(total, (tally.get(total) ?? 0) + first.chances[row]! * second.chances[column]!);
    });
    budget.allowOutcomes(tally.size);
  });
  return fromMap(tally);
}

/** The distribution of the sum of two independent totals. */
export function convolve(first: Distribution, second: Distribution, budget: Budget): Distribution {
  const min = lowest(first) + lowest(second);
  const max = highest(first) + highest(second);
  const pairs = first.totals.length * second.totals.length;
  const isSparse = max - min >= Math.min(MOST_OUTCOMES, 10 * pairs);
  if (isSparse) return combine(first, second, (left, right) => left + right, budget);

  budget.spend(pairs);
  const tally = new Tally(min, max, budget);
  second.totals.forEach((total, at) => tally.add(first, total, second.chances[at]!));
  return tally.finish();
}

/** Moves the highest totals into the tail, as long as their chances add up to less than `cut`. */
export function trim({ totals, chances, tail }: CutDistribution, cut: number): CutDistribution {
  let length = totals.length;
  let trimmed = 0;
  while (trimmed + chances[length - 1]! < cut) trimmed += chances[--length]!;
  return {
    totals: totals.slice(0, length),
    chances: chances.slice(0, length),
    tail: tail + trimmed,
  };
}

/** The sum of `count` independent totals, by doubling. Each partial sum is trimmed by `cut`. */
export function repeat(
  one: CutDistribution,
  count: number,
  cut: number,
  budget: Budget,
): CutDistribution {
  if (count === 1) return one;
  // Untrimmed, half of the sum has at least this many totals, and is paired with the other half.
  if (cut === 0) budget.foresee(((count >> 1) * (one.totals.length - 1)) ** 2);
  const add = (first: CutDistribution, second: CutDistribution): CutDistribution =>
    trim({ ...convolve(first, second, budget), tail: eitherTail(first.tail, second.tail) }, cut);
  const half = repeat(one, count >> 1, cut, budget);
  const even = add(half, half);
  return count % 2 === 0 ? even : add(even, one);
}

export function negate({ totals, chances }: Distribution): Distribution {
  return { totals: totals.map((total) => 0 - total).reverse(), chances: chances.toReversed() };
}
