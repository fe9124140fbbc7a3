import { type Command, Option } from "commander";
import { jsonOption, oneOf } from "../options.js";

const FORMATS = ["dot", "mermaid", "svg"] as const;
export type Format = (typeof FORMATS)[number];

export interface MapOptions {
  readonly format?: Format;
  readonly output?: string;
  readonly json?: boolean;
}

/** Adds the options that every `map` command takes, and that `writeMap` reads. */
export function withMapOptions(command: Command): Command {
  const format = new Option("--format <name>", "dot (the default), mermaid or svg");
  return command
    .addOption(format.argParser(oneOf(FORMATS)))
    .option("-o, --output <file>", "write to this file, in the format that its extension names")
    .addOption(jsonOption().conflicts("output"));
}
