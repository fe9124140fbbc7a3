import stringWidth from "string-width";
import { safeText } from "./safe-text.js";

const widthOf = (text: string): number => stringWidth(safeText(text));

/** Breaks each line at spaces to fit a width, keeping its indent. A longer word stays whole. */
export function wrap(text: string, width: number): string {
  return text.replace(/^( *)(.+)$/gm, (_line, indent: string, words: string) => {
    const rows: string[][] = [[]];
    let used = indent.length;
    for (const word of words.split(" ")) {
      if (used > indent.length && used + widthOf(word) > width) {
        rows.push([]);
        used = indent.length;
      }
      rows.at(-1)!.push(word);
      used += widthOf(word) + 1;
    }
    return rows.map((row) => indent + row.join(" ")).join("\n");
  });
}
