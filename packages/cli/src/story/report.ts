import { count } from "@games/internal";
import {
  type Ending,
  type Passage,
  type Place,
  type Problem,
  type Report,
  type Route,
  type Warning,
  describeRoute,
} from "@games/story/check";
import { printVerdict } from "../checks/verdict.js";
import type { Terminal } from "../terminal/terminal.js";
import type { OpenStory } from "./open.js";

/** A longer path loses its middle. `--json` has it all. */
const MOST_STEPS = 80;
const MOST_ENDINGS = 50;
const MOST_UNSEEN = 50;

export function routeSteps(terminal: Terminal, route: Partial<Route>): string[] {
  const aside = (text: string): string => terminal.style("dim", text);
  const steps = describeRoute(route, {
    choice: (label, index) => `${terminal.style("cyan", `${index + 1}`)} ${label}`,
    aside,
  });
  const extra = steps.length - MOST_STEPS;
  if (extra > 1) steps.splice(MOST_STEPS / 2, extra, `… ${count(extra, "more answer")} …`);
  if (route.mayBeShorter) steps.push(aside("(not proved shortest)"));
  return steps.length > 0 ? steps : ["(as the story opens)"];
}

/** The faults, and then the warnings. */
export const routedIn = ({ problems, warnings = [] }: Report): (Problem | Warning)[] => [
  ...problems.filter(({ path }) => path),
  ...warnings,
];

export const isWarning = (finding: Problem | Warning): boolean =>
  finding.kind === "unreachable" || finding.kind === "division-by-zero" || "runtime" in finding;

/** The `file:line` of a place, where that is known. */
export function lineOf(open: OpenStory, { inkPath }: Place): string | undefined {
  const source = inkPath === undefined ? undefined : open.lineOf?.(inkPath);
  return source && `${source.file}:${source.line}`;
}

export function headline(terminal: Terminal, open: OpenStory, finding: Problem | Warning): string {
  const { kind, where, message } = finding;
  const colour = isWarning(finding) ? "yellow" : "red";
  const line = lineOf(open, finding);
  const place = terminal.style("bold", where) + (line ? ` (${line})` : "");
  return `${terminal.style(colour, kind.replaceAll("-", " "))} at ${place}: ${message}`;
}

function printEndings(terminal: Terminal, endings: readonly Ending[]): void {
  terminal.print(endings.length > 0 ? "Endings:" : "No ending was reached.");
  for (const ending of endings.slice(0, MOST_ENDINGS)) {
    terminal.say(
      `  ${terminal.style("green", ending.name)}, in ${count(ending.path.length, "answer")}`,
    );
    terminal.say(`    ${routeSteps(terminal, ending).join(" > ")}`);
  }
  const extra = endings.length - MOST_ENDINGS;
  if (extra > 0) terminal.say(`  … and ${count(extra, "more ending")}, which --json lists.`);
}

/** They come grouped by their causes. */
function printUnreachable(terminal: Terminal, open: OpenStory, { problems }: Report): void {
  const unreachable = problems.filter(({ path }) => !path);
  for (const [index, problem] of unreachable.entries()) {
    const { cause } = problem;
    if (index === 0 || cause !== unreachable[index - 1]!.cause) {
      terminal.print("");
      if (cause) terminal.say(cause.message, "dim");
    }
    terminal.say((cause ? "  " : "") + headline(terminal, open, problem));
  }
  if (unreachable.some(({ cause }) => !cause) && problems.some(({ kind }) => kind === "error")) {
    terminal.say("Mend the errors first: they may be what cuts this off.", "dim");
  }
}

function printUnseen(terminal: Terminal, open: OpenStory, missed: readonly Passage[] = []): void {
  for (const passage of missed.slice(0, MOST_UNSEEN)) {
    terminal.say(`  Not seen: ${lineOf(open, passage) ?? passage.where}: ${passage.name}`);
  }
  const extra = missed.length - MOST_UNSEEN;
  if (extra > 0) terminal.say(`  … and ${extra} more, which --json and --format list.`);
}

export function printConclusion(terminal: Terminal, report: Report): void {
  const { seen, total } = report.coverage;
  printVerdict(
    terminal,
    { ...report, states: report.statesCovered ?? report.states },
    `${seen.toLocaleString("en")} of ${count(total, "passage")} seen`,
  );
  for (const assumption of report.assumptions ?? []) terminal.say(`  Assumed: ${assumption}`);
}

/** A check's report for people. */
export function printReport(terminal: Terminal, open: OpenStory, report: Report): void {
  terminal.print(terminal.style("bold", open.story.title), "");
  printEndings(terminal, report.endings);
  for (const finding of routedIn(report)) {
    terminal.print("");
    terminal.say(headline(terminal, open, finding));
    for (const step of routeSteps(terminal, finding)) terminal.say(`    ${step}`);
  }
  printUnreachable(terminal, open, report);
  terminal.print("");
  printConclusion(terminal, report);
  if (!report.complete) printUnseen(terminal, open, report.coverage.missed);
}
