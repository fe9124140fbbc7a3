import { extname } from "node:path";
import { type Command, Option } from "commander";
import { UsageError } from "../errors.js";
import { jsonOption, oneOf } from "../options.js";
import type { Terminal } from "../terminal/terminal.js";
import { writeFile } from "./write-file.js";

const FORMATS = ["dot", "mermaid", "svg"] as const;
type Format = (typeof FORMATS)[number];

const FORMAT_OF_EXTENSION: Readonly<Record<string, Format>> = {
  ".dot": "dot",
  ".gv": "dot",
  ".mmd": "mermaid",
  ".mermaid": "mermaid",
  ".svg": "svg",
};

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

/** Prints a map, or writes it to a file, in the format that was asked for. */
export async function writeMap(
  terminal: Terminal,
  { format, output, json }: MapOptions,
  draw: Readonly<Record<"dot" | "mermaid", () => string | Promise<string>>>,
): Promise<void> {
  format ??= output === undefined ? "dot" : FORMAT_OF_EXTENSION[extname(output).toLowerCase()];
  if (format === undefined) {
    throw new UsageError(`${output} does not end in .dot, .mmd or .svg. Give a --format.`);
  }
  const map = format === "svg" ? await toSvg(await draw.dot()) : await draw[format]();
  if (json) terminal.printJson({ format, map });
  else if (output === undefined) terminal.print(map.trimEnd());
  else await writeFile(output, map);
}

async function toSvg(dot: string): Promise<string> {
  const { instance } = await import("@viz-js/viz");
  return (await instance()).renderString(dot, { format: "svg" });
}
