import { TextDecoder, getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { mistakeAt } from "./mistakes.js";

export interface TextFile {
  readonly name: string;
  /** Without a byte order mark, and with `\n` for each line break. */
  readonly text: string;
}

/** Reads bytes as UTF-8, or as UTF-16 after a byte order mark. Damaged ones are refused. */
export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  const decode = (fatal: boolean): TextFile => {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal }).decode(bytes);
    return { name, text: text.replace(/\r\n?/g, "\n") };
  };
  try {
    return decode(true);
  } catch {
    // The decoder's error has no place, but a lenient reading marks it.
    const marked = decode(false);
    const lost = marked.text.indexOf("\ufffd");
    throw mistakeAt(marked, [lost, lost + 1], "this is not UTF-8 text. Save the file as UTF-8.");
  }
}

/** Refuses a file of `size` bytes that is past a limit. `advice` ends the sentence. */
export function refuseLargerThan(megabytes: number, name: string, size: number, advice = ""): void {
  if (size <= megabytes * 2 ** 20) return;
  throw new Error(`${name} is larger than the limit of ${megabytes} MB${advice}.`);
}
