import { fold, wordsOf } from "../model/words.js";
import { ARTICLES, type Request, type Shorthand } from "./grammar.js";

/** One wording of a command. */
export interface Template {
  /** The index of a verb, or the name of another command. */
  readonly meaning: number | Request | Shorthand;
  /** Each part is the words that may stand there, or which noun does: 0 or 1. */
  readonly parts: readonly (readonly string[] | number)[];
  /** Whether the world added it. */
  readonly isOwn: boolean;
}

/** Where a noun's words are in a command: `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** One way in which a command fits a template. */
export interface Fit {
  readonly template: Template;
  readonly nouns: readonly (Span | undefined)[];
  /** How many parts were filled. The command ended early if that is not all of them. */
  readonly length: number;
}

/** The parts of a wording such as `"hang/drape $1 on $2"`. Articles are left out. */
export function partsOf(wording: string): Template["parts"] {
  return fold(wording)
    .split(/(\$\d)|\s+/)
    .flatMap((piece = ""): Template["parts"] => {
      if (/^\$\d$/.test(piece)) return [Number(piece[1]) - 1];
      const choices = piece.includes("/") ? [wordsOf(piece)] : wordsOf(piece).map((word) => [word]);
      return choices.filter(([word]) => word !== undefined && !ARTICLES.has(word));
    });
}

/** Adds to `fits` each way of sharing out the words, as in "put ship in bottle in box". */
export function findFits(template: Template, words: readonly string[], fits: Fit[]): void {
  const { parts } = template;
  const extend = (length: number, from: number, nouns: Fit["nouns"]): void => {
    const part = parts[length];
    if (from === words.length) {
      const lacksNoun = parts.some((it, at) => at >= length && typeof it === "number");
      if (part === undefined || lacksNoun) fits.push({ template, nouns, length });
    } else if (typeof part === "number") {
      const isLast = length + 1 === parts.length;
      for (let to = isLast ? words.length : from + 1; to <= words.length; to++) {
        extend(length + 1, to, part === 0 ? [{ from, to }, nouns[1]] : [nouns[0], { from, to }]);
      }
    } else if (part) {
      const isAfterWord = typeof parts[length - 1] === "object";
      const at = isAfterWord && ARTICLES.has(words[from]!) ? from + 1 : from;
      if (part.includes(words[at]!)) extend(length + 1, at + 1, nouns);
    }
  };
  extend(0, 0, []);
}

/** A template as a line, with these nouns in it. */
export function fillTemplate(parts: Template["parts"], nouns: readonly string[]): string {
  return parts.map((part) => (typeof part === "number" ? nouns[part] : part[0])).join(" ");
}
