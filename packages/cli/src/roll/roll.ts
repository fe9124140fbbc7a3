import { type Rng, RngError } from "@games/rng";
import {
  type Die,
  type DieStatus,
  type Roll,
  diceOdds,
  formatRoll,
  rollDice,
} from "@games/rng/dice";
import { UsageError } from "../errors.js";
import { rngFromSeed } from "../session/seed.js";
import type { Style } from "../terminal/safe-text.js";
import type { Terminal } from "../terminal/terminal.js";
import { printOdds } from "./chart.js";

export interface RollOptions {
  readonly odds?: boolean;
  readonly times?: number;
  readonly seed?: string;
  readonly json?: boolean;
}

const STYLES: Record<DieStatus, Style> = {
  kept: "cyan",
  dropped: "dim",
  rerolled: "dim",
  success: "green",
  failure: "red",
};

const MOST_DICE = 1_000_000;

/** How much of the notation is shown on each side of a mistake. */
const CONTEXT = 36;

function printRoll(terminal: Terminal, roll: Roll): void {
  const colour = (text: string, { status, exploded }: Die): string =>
    terminal.style(exploded && status === "kept" ? "yellow" : STYLES[status], text);
  const sum = formatRoll(roll, colour).replace(/\S+$/, (total) => terminal.style("bold", total));
  terminal.print(`${roll.notation}: ${sum}`);
}

/** The notation around a column, with a mark under that column. */
function pointAt(notation: string, column: number): string {
  const start = Math.max(0, column - 1 - CONTEXT);
  const excerpt = notation.slice(start, column + CONTEXT).replace(/\s/g, " ");
  return `  ${excerpt}\n  ${"^".padStart(column - start)}`;
}

function rollTimes(rng: Rng, notation: string, times: number): Roll[] {
  let dice = 0;
  return Array.from({ length: times }, () => {
    const roll = rollDice(rng, notation);
    for (const group of roll.groups) dice += group.dice.length;
    if (dice <= MOST_DICE) return roll;
    throw new UsageError("These rolls come to over 1,000,000 dice. Use fewer, or see the --odds.");
  });
}

function run(terminal: Terminal, notation: string, options: RollOptions): void {
  if (options.odds) {
    const odds = diceOdds(notation);
    return options.json ? terminal.printJson(odds) : printOdds(terminal, odds);
  }
  const rolls = rollTimes(rngFromSeed(options.seed), notation, options.times ?? 1);
  if (options.json) terminal.printJson(options.times === undefined ? rolls[0] : rolls);
  else for (const each of rolls) printRoll(terminal, each);
}

export function roll(terminal: Terminal, notation: string, options: RollOptions): void {
  try {
    run(terminal, notation, options);
  } catch (error) {
    if (!(error instanceof RngError) || error.column === undefined) throw error;
    throw new UsageError(`${error.message}\n${pointAt(notation, error.column)}`, { cause: error });
  }
}
