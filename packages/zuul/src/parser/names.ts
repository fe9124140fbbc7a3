import { LINKING_WORDS } from "../model/words.js";
import { isQuoted } from "./tokens.js";
import type { Names, Vocabulary } from "./vocabulary.js";

/** How well words name an item. A better fit beats a worse one outright. */
export const NO_FIT = 0;
export const PART = 1;
export const WHOLE_SYNONYM = 2;
export const WHOLE_NAME = 3;

export interface Named {
  /** The items that fit best, and equally well. */
  readonly items: readonly number[];
  readonly fit: number;
}

/** The items that these words name. Every word must belong to the item, in any order. */
export function findNamed(
  vocabulary: Vocabulary,
  among: readonly number[],
  phrase: readonly string[],
  bestFit = WHOLE_NAME,
): Named {
  const typed = phrase.some(isQuoted)
    ? phrase.flatMap((it) => it.replaceAll('"', "").split(" "))
    : phrase;
  const words = typed.filter((word) => !LINKING_WORDS.has(word));
  const hasAnd = phrase.includes("and");
  let items: number[] = [];
  let best = PART;
  for (const item of words.length > 0 ? among : []) {
    const names = vocabulary.items[item]!;
    const fit = hasAnd && !names.hasAnd ? NO_FIT : Math.min(fitOf(names, words), bestFit);
    if (fit > best) [items, best] = [[], fit];
    if (fit === best) items.push(item);
  }
  return { items, fit: items.length > 0 ? best : NO_FIT };
}

function fitOf(names: Names, words: readonly string[]): number {
  for (const word of words) if (!names.words.has(word)) return NO_FIT;
  if (areSameWords(names.name, words)) return WHOLE_NAME;
  return names.synonyms.some((synonym) => areSameWords(synonym, words)) ? WHOLE_SYNONYM : PART;
}

export function areSameWords(one: readonly string[], other: readonly string[]): boolean {
  return one.every((word) => other.includes(word)) && other.every((word) => one.includes(word));
}
