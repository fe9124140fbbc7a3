import type { Estimate, Standing, Tournament } from "@games/rps/arena";
import Table from "cli-table3";
import type { Terminal } from "../../terminal/terminal.js";

const LINES = ["top", "bottom", "left", "right", "mid"].flatMap((edge) => [
  edge,
  `${edge}-mid`,
  `${edge}-left`,
  `${edge}-right`,
]);
const NO_LINES = { ...Object.fromEntries(LINES.map((line) => [line, ""])), middle: " " };

/** Columns of plain text: a number, a name, then figures. */
function printTable(terminal: Terminal, head: readonly string[], rows: string[][]): void {
  const table = new Table({
    head: head.map((title) => terminal.style("bold", title)),
    colAligns: head.map((_, column) => (column === 1 ? "left" : "right")),
    chars: NO_LINES,
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  table.push(...rows);
  terminal.print(table.toString().replace(/ +$/gm, ""));
}

const whole = (points: number): string => `${Math.round(points)}`;

export function printResults(
  terminal: Terminal,
  { standings }: Tournament,
  { matches, rounds }: { readonly matches: number; readonly rounds: number },
): void {
  const labels = standings.map(({ name }, place) => [`${place + 1}`, name]);
  terminal.say(`${matches} matches of ${rounds} rounds for each pair.`);

  terminal.say("\nMean score of each row against each column:\n");
  const cells = standings.map((standing) =>
    standings.map(({ name }) => cell(terminal, standing, name)),
  );
  printTable(
    terminal,
    ["", "Bot", ...labels.map(([place]) => place!)],
    labels.map((label, row) => [...label, ...cells[row]!]),
  );

  terminal.say("\nPoints a match, with 95% confidence intervals:\n");
  const columns = (["return", "exploitability", "aggregate"] as const).map((measure) =>
    figures(
      terminal,
      standings.map((standing) => standing[measure]),
    ),
  );
  printTable(
    terminal,
    ["", "Bot", "Return", "Exploitability", "Aggregate"],
    labels.map((label, row) => [...label, ...columns.map((column) => column[row]!)]),
  );
}

/** A score is coloured once its interval is clear of 0. */
function cell(terminal: Terminal, { matchups }: Standing, name: string): string {
  const matchup = matchups.find(({ opponent }) => opponent === name);
  if (!matchup) return terminal.style("dim", "-");
  const { mean, low, high } = matchup;
  if (low <= 0 && high >= 0) return whole(mean);
  return terminal.style(mean > 0 ? "green" : "red", whole(mean));
}

/** A column of estimates, with the means under one another. */
function figures(terminal: Terminal, estimates: readonly Estimate[]): string[] {
  const intervals = estimates.map(({ low, high }) => `[${whole(low)}, ${whole(high)}]`);
  const width = Math.max(...intervals.map(({ length }) => length));
  return estimates.map(
    ({ mean }, row) => `${whole(mean)} ${terminal.style("dim", intervals[row]!.padEnd(width))}`,
  );
}

export function warnOfForfeits(terminal: Terminal, { forfeits, withdrawn }: Tournament): void {
  for (const { name, opponent, round, reason } of forfeits) {
    terminal.warn(`${name} forfeits to ${opponent} in round ${round}: ${reason}`);
  }
  for (const name of withdrawn) {
    terminal.warn(`${name} is withdrawn, and loses its remaining matches.`);
  }
}
