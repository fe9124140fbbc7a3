import { closest, describe, listWords } from "@games/internal";
import { type Box, boxLabels } from "./boxes.js";
import { YahtzeeError } from "./errors.js";
import type { Rules } from "./rules.js";

/** What players call the boxes, besides their labels. */
const NICKNAMES: Readonly<Partial<Record<Box, readonly string[]>>> = {
  ones: ["1s", "aces"],
  twos: ["2s"],
  threes: ["3s"],
  fours: ["4s"],
  fives: ["5s"],
  sixes: ["6s"],
  onePair: ["1pair", "pair"],
  twoPairs: ["2pairs"],
  threeOfAKind: ["3ofakind", "3kind", "threekind"],
  fourOfAKind: ["4ofakind", "4kind", "fourkind"],
  fullHouse: ["fh", "house"],
  smallStraight: ["ss", "smstraight"],
  largeStraight: ["ls", "lgstraight"],
  yahtzee: ["yatzy"],
  yatzy: ["yahtzee"],
};

/** Text without its case, spaces and punctuation. */
export function squeeze(text: string): string {
  return text.toLowerCase().replace(/[\s_.'’-]/g, "");
}

export function unclear(message: string): never {
  throw new YahtzeeError("unclear-text", message);
}

function namesOf(box: Box): string[] {
  return [box.toLowerCase(), ...(NICKNAMES[box] ?? [])];
}

/**
 * The box that a number from 1, a name or a prefix means. A prefix that fits several boxes means
 * the one of them that is `open`.
 */
export function findBox(rules: Rules, text: string, open = rules.boxes): Box {
  const { boxes } = rules;
  if (/^\d+$/.test(text)) {
    const range = `they are numbered from 1 to ${boxes.length}`;
    return boxes[Number(text) - 1] ?? unclear(`There is no box ${describe(text)}: ${range}.`);
  }
  const typed = squeeze(text);
  const named = boxes.find((box) => namesOf(box).includes(typed));
  if (named) return named;

  const begun = boxes.filter((box) => typed && namesOf(box).some((name) => name.startsWith(typed)));
  const begunAndOpen = begun.filter((box) => open.includes(box));
  const matches = begunAndOpen.length > 0 ? begunAndOpen : begun;
  if (matches.length === 1) return matches[0]!;
  if (matches.length > 1) {
    unclear(
      `${describe(text)} could be ${listWords(
        matches.map((box) => boxLabels[box]),
        "or",
      )}.`,
    );
  }
  const near = closest(typed, boxes) as Box | undefined;
  return unclear(
    `No box is called ${describe(text)}.${near ? ` Did you mean "${boxLabels[near]}"?` : ""}`,
  );
}
