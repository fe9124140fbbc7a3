import type { Scanner } from "./scanner.js";

/** What players bring from other dice rollers, and what to write here. None of it is valid. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/(dis)?adv/i, "write 2d20kh1 for advantage, or 2d20kl1 for disadvantage"],
  [
    /keep|drop|(?<=[-−–]\s*)[hl]\b|(?<=\d)[hl]\d/i,
    "keep or drop dice with kh, kl, dh or dl, as in 4d6kh3",
  ],
  // Other rollers read an x as times, as explode or as repeat.
  [/(?<![a-z])x|x(?![a-z])/i, "write * to multiply, or ! to explode"],
  [/=[<>]/, "write >= or <="],
  [/(?<=d)00\b/i, "write d% or d100 for percentile dice"],
];

/** Refuses another roller's notation with advice, where the grammar would only be puzzled. */
export function refuseDialects(scanner: Scanner, text: string): void {
  for (const [pattern, advice] of ADVICE) {
    const at = text.search(pattern);
    if (at >= 0) scanner.fail(advice, at + 1);
  }
}
