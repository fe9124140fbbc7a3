import { refuse } from "../arguments.js";
import type { DiceGroup, Die, DieStatus, Roll } from "./roll.js";

const MARKS: Record<DieStatus, (face: string) => string> = {
  kept: (face) => face,
  dropped: (face) => `(${face})`,
  rerolled: (face) => `(${face}r)`,
  success: (face) => `${face}*`,
  failure: (face) => `${face}f`,
};

function formatDie({ value, status, exploded, faces }: Die, { sides }: DiceGroup): string {
  const show = (face: number): string => (sides === "F" && face > 0 ? `+${face}` : `${face}`);
  return MARKS[status](faces ? faces.map(show).join("!") : show(value) + (exploded ? "!" : ""));
}

/**
 * A roll on one line, with each term replaced by its dice. `(1)` was dropped, `(1r)` was rerolled,
 * `6!` exploded, `6!4` compounded to 10, `9*` is a success and `1f` a failure.
 *
 * @param decorate - Changes the text of each die, to colour it or mark it up.
 *
 * @example
 * ```ts
 * import { createRng } from "@games/rng";
 * import { formatRoll, rollDice } from "@games/rng/dice";
 *
 * formatRoll(rollDice(createRng(42), "4d6kh3+2")); // => "[2, 3, (1), 2] + 2 = 9"
 * ```
 */
export function formatRoll(
  roll: Roll,
  decorate: (text: string, die: Die, group: DiceGroup) => string = (text) => text,
): string {
  const { notation, groups } = (roll as Partial<Roll> | undefined) ?? {};
  if (typeof notation !== "string" || !Array.isArray(groups)) {
    refuse("formatRoll: roll", "a result of rollDice", roll);
  }
  if (typeof decorate !== "function") refuse("formatRoll: decorate", "a function", decorate);

  let line = "";
  let rest = notation;
  for (const group of roll.groups) {
    const start = rest.indexOf(group.notation);
    const dice = group.dice.map((die) => decorate(formatDie(die, group), die, group));
    line += `${rest.slice(0, start)}[${dice.join(", ")}]`;
    rest = rest.slice(start + group.notation.length);
  }
  return `${line}${rest} = ${roll.total}`;
}
