import type { Ending, Problem, Report, Step } from "@games/story/check";
import { printVerdict } from "../checks/verdict.js";
import { count } from "../terminal/count.js";
import type { Terminal } from "../terminal/terminal.js";

/** A longer path loses its middle. `--json` has it all. */
const MOST_STEPS = 80;
const MOST_ENDINGS = 50;
const MOST_UNSEEN = 20;

/** Outcomes are counted from 1 here, as choices are. */
function chance(outcomes: readonly number[]): string {
  return `(chance: ${outcomes.map((outcome) => outcome + 1).join(", ")})`;
}

function stepText(terminal: Terminal, step: Step): string {
  if (typeof step === "string") return JSON.stringify(step);
  const text = `${terminal.style("cyan", `${step.choice + 1}`)} ${step.label.replace(/\s+/g, " ")}`;
  return step.outcomes?.length ? `${text} ${terminal.style("dim", chance(step.outcomes))}` : text;
}

function routeSteps(terminal: Terminal, { path = [], opening }: Problem | Ending): string[] {
  const steps = path.map((step) => stepText(terminal, step));
  const extra = steps.length - MOST_STEPS;
  if (extra > 1) steps.splice(MOST_STEPS / 2, extra, `… ${count(extra, "more answer")} …`);
  return opening ? [terminal.style("dim", chance(opening)), ...steps] : steps;
}

function printProblem(terminal: Terminal, problem: Problem & { readonly line?: string }): void {
  const kind = terminal.style(
    problem.kind === "unreachable" ? "yellow" : "red",
    problem.kind.replace("-", " "),
  );
  const where = terminal.style("bold", problem.where) + (problem.line ? ` (${problem.line})` : "");
  terminal.say(`${kind} at ${where}: ${problem.message}`);
  if (!problem.path) return;
  const steps = routeSteps(terminal, problem);
  for (const step of steps.length > 0 ? steps : ["(as the story opens)"])
    terminal.say(`    ${step}`);
}

function printEndings(terminal: Terminal, endings: readonly Ending[]): void {
  terminal.print(endings.length > 0 ? "Endings:" : "No ending was reached.");
  for (const ending of endings.slice(0, MOST_ENDINGS)) {
    terminal.say(
      `  ${terminal.style("green", ending.name)}, in ${count(ending.path.length, "answer")}`,
    );
    const steps = routeSteps(terminal, ending);
    if (steps.length > 0) terminal.say(`    ${steps.join(" > ")}`);
  }
  const extra = endings.length - MOST_ENDINGS;
  if (extra > 0) terminal.say(`  … and ${count(extra, "more ending")}, which --json lists.`);
}

function printConclusion(terminal: Terminal, report: Report): void {
  const { complete, coverage } = report;
  const seen = `${coverage.seen.toLocaleString("en")} of ${count(coverage.total, "passage")} seen`;
  printVerdict(terminal, report, seen);
  if (complete) return;
  const unseen = coverage.unseen.slice(0, MOST_UNSEEN);
  if (coverage.unseen.length > MOST_UNSEEN)
    unseen.push(`and ${coverage.unseen.length - MOST_UNSEEN} more`);
  if (unseen.length > 0) terminal.say(`  Not seen: ${unseen.join(", ")}.`);
}

/** A check's report for people. What most needs reading comes last, where a terminal leaves it. */
export function printReport(terminal: Terminal, title: string, report: Report): void {
  terminal.print(terminal.style("bold", title), "");
  printEndings(terminal, report.endings);
  const unreachable = report.problems.filter(({ path }) => !path);
  if (unreachable.length > 0) terminal.print("");
  for (const problem of unreachable) printProblem(terminal, problem);
  if (unreachable.length > 0 && report.problems.some(({ kind }) => kind === "error"))
    terminal.say(terminal.style("dim", "Mend the errors first: they may be what cuts this off."));
  for (const problem of report.problems.filter(({ path }) => path)) {
    terminal.print("");
    printProblem(terminal, problem);
  }
  terminal.print("");
  printConclusion(terminal, report);
}
