import type { Command } from "commander";
import { jsonOption, maxStatesOption } from "../options.js";

export interface CheckOptions {
  readonly maxStates?: number;
  readonly allowUnreachable?: boolean;
  readonly json?: boolean;
}

/** Adds the options that every `check` command takes, and what its exit status means. */
export function withCheckOptions(command: Command, subject: "world" | "story"): Command {
  return command
    .addOption(maxStatesOption())
    .option("--allow-unreachable", `pass a ${subject} whose only problem is unreachable content`)
    .addOption(jsonOption())
    .addHelpText(
      "after",
      "\nExit status: 0 proved sound, 1 a problem, 2 a bad file, 3 not complete.",
    );
}
