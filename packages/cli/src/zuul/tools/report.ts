import { count } from "@games/internal";
import type { Problem, Report } from "@games/zuul/solve";
import { printVerdict } from "../../checks/verdict.js";
import type { Terminal } from "../../terminal/terminal.js";

const WINNABLE = { no: "The game cannot be won.", unknown: "No win was found." };

/** With full stops between them, the lines can be pasted into a game. */
function showLines(terminal: Terminal, lines: readonly string[]): void {
  terminal.say(`    ${lines.join(". ")}`);
}

function showSolution(terminal: Terminal, report: Report): void {
  const {
    winnable,
    walkthrough = [],
    luck,
    closest,
    shortest,
    lowerBound = 0,
    spareMoves,
  } = report;
  if (closest?.path.length) {
    terminal.say(`${WINNABLE.unknown} The search got this far:`);
    showLines(terminal, closest.path);
    if (closest.missing.length) terminal.say(`It never managed to: ${closest.missing.join("; ")}.`);
    return;
  }
  if (winnable !== "yes") return terminal.say(WINNABLE[winnable]);
  const moves = count(walkthrough.length, "move");
  const spare = spareMoves === undefined ? "" : `, with ${spareMoves} to spare`;
  const least = lowerBound > 1 ? ` No win takes fewer than ${lowerBound}.` : "";
  const bound = shortest ? " No win is shorter." : least;
  terminal.say(`The game can be won in ${terminal.style("green", moves)}${spare}.${bound}`);
  showLines(terminal, walkthrough);
  if (luck?.length) terminal.say("That takes luck. --json gives the draws.");
  if (report.softLock === "no") terminal.print("", "There is no soft-lock.");
}

function showProblem(terminal: Terminal, problem: Problem): void {
  const { kind, where, message, path, luck, lost } = problem;
  const heading = terminal.style(kind === "unreachable" ? "yellow" : "red", kind);
  terminal.say(`${heading} at ${terminal.style("bold", where)}: ${message}`);
  if (path?.length) showLines(terminal, path);
  if (luck?.includes(0)) terminal.say("    That takes chance. --json gives the draws.");
  if (lost) terminal.say(`    What is lost: ${lost}`);
}

/** A check's report for people. What most needs reading comes last, where a terminal leaves it. */
export function showReport(terminal: Terminal, title: string, report: Report): void {
  terminal.print(terminal.style("bold", title), "");
  showSolution(terminal, report);
  const unreachable = report.problems.filter(({ kind }) => kind === "unreachable");
  if (unreachable.length > 0) terminal.print("");
  for (const problem of unreachable) showProblem(terminal, problem);
  for (const problem of report.problems.filter(({ kind }) => kind !== "unreachable")) {
    terminal.print("");
    showProblem(terminal, problem);
  }
  terminal.print("");
  printVerdict(terminal, report);
  if (!report.complete) terminal.say("A higher --max-states may settle it.");
}
