import type { Distribution, Outcome } from "@games/yahtzee/coach";
import { bar } from "../terminal/bar.js";
import type { Terminal } from "../terminal/terminal.js";
import { alignColumns, percent } from "./wording.js";

const BAND_WIDTHS = [1, 2, 5, 10, 25, 50];
const MOST_BANDS = 16;
/** The scores at either end that together have less than this chance share a row. */
const UNLIKELY = 0.005;
const BAR_WIDTH = { least: 8, most: 36 };

/** Neighbouring scores in bands of a round width, few enough for a small chart. */
function bandsOf(outcomes: readonly Outcome[]): { label: string; band: Outcome[] }[] {
  const low = outcomes.findLast(({ atLeast }) => atLeast > 1 - UNLIKELY)!.total;
  const high = outcomes.findLast(({ atLeast }) => atLeast >= UNLIKELY)!.total;
  const isFew = outcomes.length <= MOST_BANDS;
  const width = isFew ? 1 : (BAND_WIDTHS.find((width) => (high - low) / width < MOST_BANDS) ?? 100);
  const startOf = (total: number): number => total - (total % width);

  const bands = new Map<number, Outcome[]>();
  for (const outcome of outcomes) {
    const start = isFew ? outcome.total : startOf(Math.max(low, Math.min(high, outcome.total)));
    bands.set(start, [...(bands.get(start) ?? []), outcome]);
  }
  return [...bands].map(([start, band], at) => {
    const from = at === 0 ? band[0]!.total : start;
    const to = at === bands.size - 1 ? band.at(-1)!.total : start + width - 1;
    return { label: from === to ? `${from}` : `${from} to ${to}`, band };
  });
}

export function printChart(terminal: Terminal, { mean, sd, outcomes }: Distribution): void {
  const bands = bandsOf(outcomes);
  const chances = bands.map(({ band }) =>
    band.reduce((sum, { probability }) => sum + probability, 0),
  );
  const [heading, ...lines] = alignColumns([
    ["score", "chance", "at least"],
    ...bands.map(({ label, band }, at) => [
      label,
      percent(chances[at]!),
      percent(band[0]!.atLeast),
    ]),
  ]);
  const width = Math.max(
    BAR_WIDTH.least,
    Math.min(BAR_WIDTH.most, terminal.columns - heading!.length - 3),
  );
  const tallest = Math.max(...chances);
  terminal.say(
    `With best play, the final score has mean ${mean.toFixed(1)} and standard deviation ${sd.toFixed(1)}.`,
  );
  terminal.print(
    terminal.style("dim", heading!),
    ...lines.map((line, at) =>
      `${line}  ${bar(terminal, chances[at]! / tallest, width)}`.trimEnd(),
    ),
  );
}
