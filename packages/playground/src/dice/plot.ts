import { type Odds, diceOdds } from "@games/rng/dice";

const MOST_BARS = 120;
/** Among many totals, those at either end that together have less than this chance get no bar. */
const UNSEEN = 1e-5;
const FEW_TOTALS = 40;

/** The totals that share a bar: one, unless there are too many to draw. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly probability: number;
  /** The chance of `from` or more. */
  readonly atLeast: number;
}

/** Odds that are small enough to send to the page and draw. */
export interface Plot extends Omit<Odds, "outcomes"> {
  readonly bars: readonly Bar[];
  /** Whether some totals were too unlikely to draw. */
  readonly isCropped: boolean;
}

export function plotOdds(notation: string): Plot {
  const { outcomes, ...summary } = diceOdds(notation);
  const shown = outcomes.filter(
    ({ probability, atLeast }) =>
      outcomes.length <= FEW_TOTALS || (atLeast > UNSEEN && atLeast - probability < 1 - UNSEEN),
  );
  const lowest = shown[0]!.total;
  const span = Math.ceil((shown.at(-1)!.total - lowest + 1) / MOST_BARS);
  const bars: Bar[] = [];
  for (const { total, probability, atLeast } of shown) {
    const open = bars.at(-1);
    if (open && total <= open.to) {
      bars[bars.length - 1] = { ...open, probability: open.probability + probability };
    } else {
      const from = total - ((total - lowest) % span);
      bars.push({ from, to: from + span - 1, probability, atLeast });
    }
  }
  return { ...summary, bars, isCropped: shown.length < outcomes.length };
}
