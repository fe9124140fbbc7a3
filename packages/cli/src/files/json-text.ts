import { UsageError, messageOf } from "../errors.js";
import { lineFinder } from "./lines.js";

/** The value in a file's text. A syntax error names the file and the line. */
export function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const line = lineFinder(text)(offsetOfMistake(text));
    const reason = messageOf(error).replace(
      /(?: in JSON)? at position [^]*|, (?:\.\.\.)?"[^]*/,
      "",
    );
    throw new UsageError(`${file}:${line}: this is not JSON: ${reason}.`);
  }
}

/** V8 gives no position for some mistakes, so this looks for the shortest start that has one. */
function offsetOfMistake(text: string): number {
  let [good, bad] = [0, text.trimEnd().length];
  while (bad - good > 1) {
    const middle = (good + bad) >>> 1;
    if (couldGoOn(text.slice(0, middle))) good = middle;
    else bad = middle;
  }
  return good;
}

function couldGoOn(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const message = messageOf(error);
    return (
      message.startsWith("Unexpected end") ||
      Number(/at position (\d+)/.exec(message)?.[1]) >= start.length
    );
  }
}
