// Names, worlds and stories come from anywhere, so all output is stripped of control characters on
// its way out. Our own colours pass because they carry a number that no input can know; in that
// form they are still escape codes of no width, so tables can measure styled text.
import { randomInt } from "node:crypto";
import { stripVTControlCharacters, styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];

const ESCAPE = "\u001b[";
const SIGNED_ESCAPE = `${ESCAPE}${randomInt(2 ** 40, 2 ** 47)};`;

/** Text in a style that survives `safeText`. */
export function signedStyle(style: Style, text: string): string {
  const codes = styleText(style, " ", { validateStream: false }).replaceAll(ESCAPE, SIGNED_ESCAPE);
  return codes.split(" ").join(text);
}

/** Text with no control characters but new lines, tabs and our own styles. */
export function safeText(text: string): string {
  return text
    .split(SIGNED_ESCAPE)
    .map((part) => stripVTControlCharacters(part).replace(/[^\P{Cc}\n\t]/gu, ""))
    .join(ESCAPE);
}

/** JSON in which even the control characters that JSON allows are escaped. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
