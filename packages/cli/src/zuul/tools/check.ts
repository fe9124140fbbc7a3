import { check } from "@games/zuul/solve";
import { statusOfCheck } from "../../exit-status.js";
import type { Terminal } from "../../terminal/terminal.js";
import { loadWorld } from "../load-world.js";
import { showReport } from "./report.js";

export interface CheckOptions {
  readonly maxStates?: number;
  readonly allowUnreachable?: boolean;
  readonly json?: boolean;
}

export async function checkWorld(
  terminal: Terminal,
  name: string | undefined,
  { maxStates, allowUnreachable, json }: CheckOptions,
): Promise<void> {
  const world = await loadWorld(name);
  const report = await terminal.withProgress("Checking", (onProgress) =>
    check(world, { maxStates, onProgress }),
  );
  if (json) terminal.printJson(report);
  else showReport(terminal, world.title, report);
  const problems = report.problems.filter(
    ({ kind }) => !allowUnreachable || kind !== "unreachable",
  );
  terminal.exitStatus = statusOfCheck({ complete: report.complete, problems });
}
