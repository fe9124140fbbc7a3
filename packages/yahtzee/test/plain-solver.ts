// The obvious solver, which the real one is tested and timed against. It handles one state at a
// time, over the 462 multisets of kept dice, and knows the rules through the public API alone.
import {
  type Box,
  type Card,
  type RulesName,
  legalScores,
  ruleSets,
  upperBoxes,
} from "@games/yahtzee";

const multisets = (size: number, lowest = 1): number[][] =>
  size === 0
    ? [[]]
    : [1, 2, 3, 4, 5, 6]
        .slice(lowest - 1)
        .flatMap((face) => multisets(size - 1, face).map((rest) => [face, ...rest]));

const KEEPS = [0, 1, 2, 3, 4, 5].flatMap((size) => multisets(size));
const INDEXES = new Map(KEEPS.map((keep, index) => [keep.join(""), index]));
const indexOf = (dice: number[]) => INDEXES.get(dice.toSorted().join(""))!;
const FIRST_ROLL = 210;
const LARGER = Int32Array.from(
  KEEPS.slice(0, FIRST_ROLL).flatMap((keep) =>
    [1, 2, 3, 4, 5, 6].map((face) => indexOf([...keep, face])),
  ),
);
const SMALLER = KEEPS.map((keep) => [
  ...new Set(keep.map((_, at) => indexOf(keep.toSpliced(at, 1)))),
]);

const SMALLER_FLAT = Int32Array.from(SMALLER.flat());
const SMALLER_COUNT = Int32Array.from(SMALLER, (smaller) => smaller.length);

function average(worth: Float64Array) {
  for (let keep = FIRST_ROLL - 1; keep >= 0; keep--) {
    let sum = 0;
    for (let face = 0; face < 6; face++) sum += worth[LARGER[6 * keep + face]!]!;
    worth[keep] = sum / 6;
  }
}

function choose(worth: Float64Array) {
  for (let keep = 1, at = 0; keep < worth.length; keep++) {
    let best = worth[keep]!;
    for (const end = at + SMALLER_COUNT[keep]!; at < end; at++) {
      const other = worth[SMALLER_FLAT[at]!]!;
      if (other > best) best = other;
    }
    worth[keep] = best;
  }
}

/** Solves every state that can follow a card, and gives the points to come from that card. */
export function plainSolve(name: RulesName, start: Card = {}): number {
  const { boxes, upperBonus, yahtzeeBonus } = ruleSets[name];
  const yahtzee = boxes.indexOf("yahtzee");
  const values = new Float64Array(2 ** boxes.length * 128).fill(-1);
  const worth = new Float64Array(KEEPS.length);
  const futuresByDepth = boxes.map(() => new Float64Array(boxes.length * 64));
  const openByFilled = Array.from({ length: 2 ** boxes.length }, (_, filled) =>
    [...boxes.keys()].filter((bit) => !(filled & (1 << bit))),
  );

  /** The points of each roll in each box, or -1 where it may not go. */
  const row = (card: Card, dice: number[]) => {
    const scores = legalScores(card, dice, name);
    return Int32Array.from(boxes, (box) => scores[box] ?? -1);
  };
  const plainRows = KEEPS.map((dice) => (dice.length === 5 ? row({}, dice) : new Int32Array()));
  const rowsByFilled = new Map<number, Int32Array[]>();
  function rowsFor(filled: number) {
    if (!rowsByFilled.has(filled)) {
      const lowest = (box: Box) => [box, box === "chance" ? 5 : 0];
      const card = Object.fromEntries(boxes.filter((_, bit) => filled & (1 << bit)).map(lowest));
      const isAlike = (dice: number[]) => dice.length === 5 && dice[0] === dice[4];
      rowsByFilled.set(
        filled,
        KEEPS.map((dice, at) => (isAlike(dice) ? row(card, dice) : plainRows[at]!)),
      );
    }
    return rowsByFilled.get(filled)!;
  }

  function solve(filled: number, upper: number, has50: number): number {
    const at = filled * 128 + upper * 2 + has50;
    if (values[at]! >= 0) return values[at]!;
    const open = openByFilled[filled]!;
    if (open.length === 0) return (values[at] = 0);

    // What the future is worth, for each box and each score in it that changes the future.
    const futures = futuresByDepth[open.length - 1]!;
    for (const bit of open) {
      const next = filled | (1 << bit);
      if (bit < upperBoxes.length) {
        for (let points = 0; points <= 5 * (bit + 1); points += bit + 1) {
          const bonus = upper < 63 && upper + points >= 63 ? upperBonus.points : 0;
          futures[bit * 64 + points] = bonus + solve(next, Math.min(63, upper + points), has50);
        }
      } else {
        futures.fill(solve(next, upper, has50), bit * 64, bit * 64 + 64);
        if (bit === yahtzee && yahtzeeBonus > 0) futures[bit * 64 + 50] = solve(next, upper, 1);
      }
    }

    const rows = rowsFor(filled);
    for (let roll = FIRST_ROLL; roll < worth.length; roll++) {
      const scores = rows[roll]!;
      let best = 0;
      for (let place = 0; place < open.length; place++) {
        const bit = open[place]!;
        const points = scores[bit]!;
        if (points >= 0 && points + futures[bit * 64 + points]! > best)
          best = points + futures[bit * 64 + points]!;
      }
      worth[roll] = best + (has50 && scores !== plainRows[roll] ? yahtzeeBonus : 0);
    }
    average(worth);
    choose(worth);
    average(worth);
    choose(worth);
    average(worth);
    return (values[at] = worth[0]!);
  }

  const filled = boxes.reduce((bits, box, bit) => (box in start ? bits | (1 << bit) : bits), 0);
  const upper = upperBoxes.reduce((sum, box) => sum + (start[box] ?? 0), 0);
  return solve(filled, Math.min(63, upper), yahtzeeBonus > 0 && start.yahtzee === 50 ? 1 : 0);
}
