import type { Dice } from "@games/yahtzee";

/** The three rows of pips on each face. */
const PIPS = [
  ["     ", "  ●  ", "     "],
  ["●    ", "     ", "    ●"],
  ["●    ", "  ●  ", "    ●"],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
] as const;

/** The dice side by side, each with its number on its lower edge. */
export function drawDice(dice: Dice): string[] {
  const faces = dice.map((face) => [
    "╭───────╮",
    ...PIPS[face - 1]!.map((pips) => `│ ${pips} │`),
    `╰── ${face} ──╯`,
  ]);
  return faces[0]!.map((_, row) => faces.map((lines) => lines[row]).join(" "));
}
