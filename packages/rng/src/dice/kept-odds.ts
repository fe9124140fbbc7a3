// The sum of the dice that are kept, without listing the rolls. Faces are visited from one end, and
// for each we ask how many of the dice not yet placed show it, which is binomial. The dice are thus
// placed in sorted order, and all that matters of those before is how many there are and what the
// kept ones add up to. Once the last kept place is filled, the other dice no longer matter.
//
// An exploding pool has two kinds of dice, those that exploded and those that did not. No face
// belongs to both, so the two are placed side by side, each with its own count.

import type { Budget } from "./budget.js";
import { type Distribution, Tally, certainly } from "./distribution.js";

/** What making and finishing a small tally costs, in steps. */
const TALLY_STEPS = 1000;

/** A face that dice of one kind can show. */
export interface RankedFace {
  readonly worth: number;
  /** In proportion to the other faces of its kind. */
  readonly chance: number;
  readonly explodes: boolean;
}

/** A number of dice of each kind. */
export interface Hand {
  readonly stopped: number;
  readonly exploded: number;
}

/** The kept dice so far, when these dice are still to be placed. */
interface Placing extends Hand {
  readonly sums: Distribution;
}

/** The chance of each number of hits in `count` tries, at the odds of `hit` to `miss`. */
function binomialRow(count: number, hit: number, miss: number): number[] {
  const row = new Array<number>(count + 1).fill(0);
  // Working outwards from the likeliest count, nothing overflows.
  const mode = Math.min(count, Math.floor(((count + 1) * hit) / (hit + miss)));
  row[mode] = 1;
  for (let hits = mode; hits < count; hits++) {
    row[hits + 1] = (row[hits]! * (count - hits) * hit) / ((hits + 1) * miss);
  }
  for (let hits = mode; hits > 0; hits--) {
    row[hits - 1] = (row[hits]! * hits * miss) / ((count - hits + 1) * hit);
  }
  const sum = row.reduce((total, chance) => total + chance);
  return row.map((chance) => chance / sum);
}

/** For each face, the chance of all the later faces of its kind, or nothing if it is the last. */
function laterChances(faces: readonly RankedFace[]): (number | undefined)[] {
  const sums = new Map<boolean, number>();
  const backwards = faces.toReversed().map(({ chance, explodes }) => {
    const later = sums.get(explodes);
    sums.set(explodes, (later ?? 0) + chance);
    return later;
  });
  return backwards.reverse();
}

/** The odds of the dice in places `from` up to `to`, when sorted in the order of `faces`. */
function placeDice(
  faces: readonly RankedFace[],
  hand: Hand,
  [from, to]: readonly [number, number],
  budget: Budget,
): Distribution {
  const size = hand.stopped + hand.exploded;
  const keptAmong = (placed: number): number => Math.max(0, Math.min(placed, to) - from);
  const least = faces.reduce((min, { worth }) => Math.min(min, worth), Infinity);
  const most = faces.reduce((max, { worth }) => Math.max(max, worth), -Infinity);
  const finished = new Tally((to - from) * least, (to - from) * most, budget);
  const later = laterChances(faces);

  let placings: Placing[] = [{ ...hand, sums: certainly(0) }];
  let [leastSoFar, mostSoFar] = [Infinity, -Infinity];
  faces.forEach(({ worth, chance, explodes }, rank) => {
    leastSoFar = Math.min(leastSoFar, worth);
    mostSoFar = Math.max(mostSoFar, worth);
    const next = new Map<number, Hand & { tally: Tally }>();
    const tallyFor = (stopped: number, exploded: number): Tally => {
      const key = exploded * (size + 1) + stopped;
      if (!next.has(key)) {
        const kept = keptAmong(size - stopped - exploded);
        budget.spend(TALLY_STEPS);
        const tally = new Tally(kept * leastSoFar, kept * mostSoFar, budget);
        next.set(key, { stopped, exploded, tally });
      }
      return next.get(key)!.tally;
    };

    for (const { stopped, exploded, sums } of placings) {
      const left = explodes ? exploded : stopped;
      const placed = size - stopped - exploded;
      const miss = later[rank];
      const row = binomialRow(left, chance, miss ?? 0);
      // On the last face of a kind, every die of that kind must be placed.
      let hits = miss === undefined ? left : 0;
      budget.spend(10 * left + (sums.totals.length + 10) * (Math.min(left, to - placed) + 1));
      const added = (): number => (keptAmong(placed + hits) - keptAmong(placed)) * worth;
      for (; hits <= left && placed + hits < to; hits++) {
        const tally = explodes ? tallyFor(stopped, left - hits) : tallyFor(left - hits, exploded);
        tally.add(sums, added(), row[hits]!);
      }
      if (hits > left) continue;
      const enough = row.slice(hits).reduce((total, each) => total + each);
      finished.add(sums, added(), enough);
    }
    placings = Array.from(next.values(), ({ stopped, exploded, tally }) => ({
      stopped,
      exploded,
      sums: tally.finish(),
    }));
  });
  return finished.finish();
}

/** The odds of a hand without its `low` lowest and `high` highest dice. `faces` are ascending. */
export function keptOdds(
  faces: readonly RankedFace[],
  hand: Hand,
  [low, high]: readonly [number, number],
  budget: Budget,
): Distribution {
  const size = hand.stopped + hand.exploded;
  const kept = size - low - high;
  const worths = new Set(faces.map(({ worth }) => worth)).size;
  budget.foresee((faces.length * (worths - 1) * kept * (kept - 1) * (kept + 15)) / 12);
  // Start from the end that reaches the last kept die sooner.
  return low <= high
    ? placeDice(faces, hand, [low, size - high], budget)
    : placeDice(faces.toReversed(), hand, [high, size - low], budget);
}
