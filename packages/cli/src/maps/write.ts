import { extname } from "node:path";
import { UsageError } from "../errors.js";
import { writeFile } from "../files/write-file.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Format, MapOptions } from "./options.js";

const FORMAT_OF_EXTENSION: Readonly<Record<string, Format>> = {
  ".dot": "dot",
  ".gv": "dot",
  ".mmd": "mermaid",
  ".mermaid": "mermaid",
  ".svg": "svg",
};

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
