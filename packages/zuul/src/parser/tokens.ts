import { fold, wordsOf } from "../schema/words.js";
import type { Vocabulary } from "./vocabulary.js";

/** Ends a command. It stands for a full stop, a semicolon, "then" and the like. */
export const STOP = ".";
export const COMMA = ",";

/** Most lines are only this, and need no more than splitting. */
const PLAIN = /^[a-z]+(?: [a-z]+)*$/;
const TOKEN = /[\p{L}\p{N}\p{M}\p{So}]+|"[^"]*"|[.,;!?&\n]/gu;

/**
 * A line as words, `STOP`s and `COMMA`s. A whole name in quotation marks is one word, marks
 * included. Joining the result with spaces gives a line that reads the same.
 */
export function tokenise(vocabulary: Vocabulary, line: string): string[] {
  if (PLAIN.test(line) && !line.includes("then"))
    return line.includes(" ") ? line.split(" ") : [line];
  const pieces = fold(line).match(TOKEN) ?? [];
  const tokens: string[] = [];
  pieces.forEach((piece, at) => {
    if (piece.startsWith('"')) {
      const name = wordsOf(piece).join(" ");
      if (vocabulary.quotable.has(name)) tokens.push(`"${name}"`);
      else tokens.push(...tokenise(vocabulary, piece.slice(1, -1)));
    } else if (piece.length === 1 && ".,;!?\n".includes(piece)) {
      const isInName = vocabulary.joinedPairs.has(`${pieces[at - 1]} ${pieces[at + 1]}`);
      if (!isInName) tokens.push(piece === COMMA ? COMMA : STOP);
    } else {
      tokens.push(piece === "then" ? STOP : piece === "&" ? "and" : piece);
    }
  });
  return tokens;
}

/** Where the first command ends: at the first `STOP`, or else with the line. */
export function commandEnd(tokens: readonly string[]): number {
  return tokens.includes(STOP) ? tokens.indexOf(STOP) : tokens.length;
}

/** A name as one word, which the parser cannot take for anything else. */
export function quote(name: string): string {
  return `"${wordsOf(name).join(" ")}"`;
}

export function isQuoted(token: string): boolean {
  return token.startsWith('"');
}

/** Words as the player would have written them. */
export function spell(tokens: readonly string[]): string {
  const line = tokens.join(" ");
  return line.includes('"') ? line.replaceAll('"', "") : line;
}

export function isWord(token: string): boolean {
  return token !== STOP && !isSeparator(token);
}

export function isSeparator(token: string | undefined): boolean {
  return token === "and" || token === COMMA;
}

/** Whether a phrase stands in a list of words at some place. */
export function hasPhraseAt(
  words: readonly string[],
  at: number,
  phrase: readonly string[],
): boolean {
  return phrase.every((word, offset) => words[at + offset] === word);
}
