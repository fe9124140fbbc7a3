import type { Odds, Outcome } from "@games/rng/dice";
import { bar } from "../terminal/bar.js";
import type { Terminal } from "../terminal/terminal.js";

/** A screen lists up to this many totals one by one, so that d% still fits. */
const MOST_ROWS = 100;
/** More than that are drawn in about this many bands. */
const BANDS = 30;
/** On a screen, the totals at either end that together have less than this chance share a row. */
const UNLIKELY = 0.00005;
const BAR_WIDTH = { least: 8, most: 48 };

/** Neighbouring totals that are drawn as one bar. */
type Band = readonly Outcome[];

/** The least of 1, 2, 5, 10, 20, … that is at least this wide. */
function roundWidth(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return [1, 2, 5, 10].map((step) => step * power).find((round) => round >= width)!;
}

function screenBands(outcomes: readonly Outcome[]): Band[] {
  const first = outcomes.findLastIndex(({ atLeast }) => atLeast > 1 - UNLIKELY);
  const last = outcomes.findLastIndex(({ atLeast }) => atLeast >= UNLIKELY);
  const [low, high] = [outcomes[first]!.total, outcomes[last]!.total];
  const width = last - first < MOST_ROWS ? 1 : roundWidth((high - low) / BANDS);
  const placeOf = (total: number): number => Math.floor(total / width);

  const bands = new Map<number, Outcome[]>();
  for (const outcome of outcomes) {
    const place = Math.max(placeOf(low) - 1, Math.min(placeOf(high) + 1, placeOf(outcome.total)));
    if (!bands.has(place)) bands.set(place, []);
    bands.get(place)!.push(outcome);
  }
  return [...bands.values()];
}

function label(band: Band): string {
  const [from, to] = [band[0]!.total, band.at(-1)!.total];
  return from === to ? `${from}` : `${from} to ${to}`;
}

/** A chance that is never rounded to impossible or to certain. */
function percent(chance: number, isCertain: boolean): string {
  if (isCertain) return "100.00%";
  if (chance >= 1 - UNLIKELY) return ">99.99%";
  if (chance >= UNLIKELY) return `${(100 * chance).toFixed(2)}%`;
  return chance > 1e-300 ? `${(100 * chance).toExponential(1)}%` : "<1e-298%";
}

function summary({ mean, sd, min, max, tail }: Odds): string {
  const short = (value: number): number => Number(value.toFixed(4));
  const range = `from ${min} to ${max}${tail > 0 ? " as listed" : ""}`;
  return `Mean ${short(mean)}, standard deviation ${short(sd)}, ${range}.`;
}

/** Draws the distribution. A pipe gets every total, and a screen as many rows as can be read. */
export function printOdds(terminal: Terminal, odds: Odds): void {
  const { outcomes } = odds;
  const bands = terminal.isScreen ? screenBands(outcomes) : outcomes.map((outcome) => [outcome]);
  const chances = bands.map((band) => band.reduce((sum, { probability }) => sum + probability, 0));
  const heading = ["total", "chance", "at least"];
  const rows = bands.map((band, at) => [
    label(band),
    percent(chances[at]!, bands.length === 1),
    percent(band[0]!.atLeast, at === 0),
  ]);

  const widths = heading.map((title, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]!.length), title.length),
  );
  const align = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padStart(widths[column]!)).join("  ");
  const room = terminal.columns - align(heading).length - 3;
  const barWidth = Math.max(BAR_WIDTH.least, Math.min(BAR_WIDTH.most, room));
  const tallest = chances.reduce((most, chance) => Math.max(most, chance));
  const lines = rows.map((row, at) =>
    `${align(row)}  ${bar(terminal, chances[at]! / tallest, barWidth)}`.trimEnd(),
  );

  terminal.print(terminal.style("bold", odds.notation));
  terminal.say(summary(odds));
  terminal.print("", terminal.style("dim", align(heading)), lines.join("\n"));
  if (odds.tail > 0) {
    const chance = odds.tail.toExponential(1);
    terminal.say(`\nLonger runs of explosions are left out. Together their chance is ${chance}.`);
  }
  if (bands.length < outcomes.length) {
    terminal.say(terminal.style("dim", "\nSome totals share a row. A pipe or --json lists each."));
  }
}
