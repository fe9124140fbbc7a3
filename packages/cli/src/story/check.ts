import { check } from "@games/story/check";
import { statusOfCheck } from "../exit-status.js";
import type { Terminal } from "../terminal/terminal.js";
import { inStory, openStory } from "./open.js";
import { showReport } from "./report.js";

export interface CheckOptions {
  readonly maxStates?: number;
  readonly allowUnreachable?: boolean;
  readonly json?: boolean;
}

export async function checkStory(
  terminal: Terminal,
  given: string | undefined,
  { maxStates, allowUnreachable, json }: CheckOptions,
): Promise<void> {
  const { story, name, lineOf } = await openStory(given);
  const found = await terminal.withProgress("Checking", (onProgress) =>
    inStory(name, () => check(story, { maxStates, onProgress })),
  );
  const report = {
    ...found,
    problems: found.problems.map((problem) => ({
      ...problem,
      line: problem.inkPath === undefined ? undefined : lineOf?.(problem.inkPath),
    })),
  };
  if (json) terminal.printJson(report);
  else showReport(terminal, story.title, report);
  const problems = report.problems.filter(
    ({ kind }) => !(allowUnreachable && kind === "unreachable"),
  );
  terminal.exitStatus = statusOfCheck({ complete: report.complete, problems });
}
