import { describe } from "@games/internal";
import type { OfferedChoice } from "./story.js";

/** A label without what players do not type alike: letter case, spacing and punctuation. */
function bare(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[\p{P}\s]+/gu, " ")
    .trim();
}

/**
 * The index of the choice that a player means, or what to tell them. A number counts from 1.
 * Anything else is a label, or the first words of only one.
 */
export function findChoice(choices: readonly OfferedChoice[], answer: string): number | string {
  const typed = answer.trim();
  const number = Number(/^(\d+)[.)]?$/.exec(typed.normalize("NFKC"))?.[1]);
  if (choices[number - 1]) return number - 1;

  const words = bare(typed);
  const range = choices.length > 1 ? `a number from 1 to ${choices.length}` : "1";
  const advice = `Type ${range}, or how a choice begins.`;
  if (!typed) return advice;
  const tests: ((label: string) => boolean)[] = [
    (label) => label.trim() === typed,
    (label) => /\p{L}/u.test(words) && bare(label) === words,
    (label) => /\p{L}/u.test(words) && `${bare(label)} `.startsWith(`${words} `),
  ];
  for (const test of tests) {
    const matches = choices.filter(({ label }) => test(label));
    if (matches.length > 1) return `${describe(typed)} fits more than one choice. Type ${range}.`;
    if (matches[0]) return choices.indexOf(matches[0]);
  }
  return `${describe(typed)} is not one of the choices. ${advice}`;
}
