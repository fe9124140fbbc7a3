import { describe } from "@games/internal";
import { argument } from "./argument.js";
import { findBox, squeeze, unclear } from "./box-names.js";
import { type Box, boxLabels } from "./boxes.js";
import { DICE_COUNT, type Dice, FACES, countOf } from "./dice.js";
import { type Game, checkUnfinished } from "./game.js";
import { type Move, checkKeep, checkScore } from "./move.js";
import { type Rules, type RulesName, rulesNamed } from "./rules.js";
import { type Card, checkCard, openBoxes } from "./scorecard.js";

const LONGEST_TEXT = 1000;
/** Digits, perhaps in brackets, with spaces, commas, semicolons or hyphens between them. */
const DIGITS = /^[[(]?[ ,;]*\d[\d ,;-]*[\])]?$/;
const KEEP_NONE = /^(r|roll|reroll|roll all|reroll all|none|nothing|0|-)$/i;
const KEEP_COMMAND = /^(?:keep|hold|k)(?![a-z])\s*(.*)$/i;
const SCORE_COMMAND = /^(?:(?:score|box)(?![a-z])|s(?= ?\d)|#)\s*#?(.*)$/i;

/** Text in its plainest form: full-width digits as ordinary ones, and single spaces. */
function readText(text: string): string {
  const field = argument("text", text);
  if (field.string().length > LONGEST_TEXT)
    unclear(`The text is over ${LONGEST_TEXT} characters long.`);
  return text.normalize("NFKC").replace(/\s+/g, " ").trim();
}

/**
 * Up to five faces, as people type them: `3 3 5`, `335` or `3,3,5`.
 *
 * @throws {@link YahtzeeError} `unclear-text`, with a message for the player.
 *
 * @example
 * ```ts
 * import { parseDice } from "@games/yahtzee";
 *
 * parseDice("11256"); // => [1, 1, 2, 5, 6]
 * parseDice("3, 3, 5"); // => [3, 3, 5]
 * ```
 */
export function parseDice(text: string): Dice {
  const typed = readText(text);
  if (!DIGITS.test(typed)) unclear(`Expected faces, such as 3 3 5, found ${describe(typed)}.`);
  const dice = [...typed.replace(/\D/g, "")].map(Number);
  const stray = dice.find((face) => !FACES.includes(face));
  if (stray !== undefined) unclear(`A die shows 1 to 6, not ${stray}.`);
  if (dice.length > DICE_COUNT) unclear(`There are only five dice, not ${dice.length}.`);
  return dice;
}

/**
 * A card from a list such as `ones=3, full house=25, yahtzeeBonus=100`. A box is given as in
 * {@link parseMove}.
 *
 * @throws {@link YahtzeeError} `unclear-text`, or `impossible-position` for a score that cannot occur.
 *
 * @example
 * ```ts
 * import { parseCard } from "@games/yahtzee";
 *
 * parseCard("ones=3, full house=25"); // => { ones: 3, fullHouse: 25 }
 * ```
 */
export function parseCard(text: string, rules?: RulesName): Card {
  const ruleSet = rulesNamed(rules);
  const card: Partial<Record<keyof Card, number>> = {};
  const entries = readText(text)
    .split(/[,;]|(?<=[=:] ?\d+) /)
    .map((entry) => entry.trim());
  for (const entry of entries.filter(Boolean)) {
    const [, name, points] =
      /^(.+?) ?[=:] ?(\d+)$/.exec(entry) ??
      unclear(`Expected a box and its points, such as ones=3, found ${describe(entry)}.`);
    const key = squeeze(name!) === "yahtzeebonus" ? "yahtzeeBonus" : findBox(ruleSet, name!);
    if (key in card) unclear(`The card gives ${key} twice.`);
    card[key] = Number(points);
  }
  return checkCard(ruleSet, card);
}

/**
 * The legal move that a player's line means.
 *
 * - Dice to keep are faces (`3 3 5`, `335`, `keep 3,3,5`). `roll` or `none` keeps no dice, as does
 *   an empty line before the turn's first roll.
 * - A box is its name, a prefix that fits one open box, or its number on the card. While rolls are
 *   left, digits that could be faces are faces, and `score 5` means the fifth box.
 *
 * @throws {@link YahtzeeError} `unclear-text` or `illegal-move`, with a message for the player.
 *
 * @example
 * ```ts
 * import { newGame, parseMove, play } from "@games/yahtzee";
 *
 * const game = play(newGame({ players: ["Ann"] }), { keep: [], rolled: [3, 5, 3, 5, 3] });
 * parseMove(game, "335"); // => { keep: [3, 3, 5] }
 * parseMove(game, "full"); // => { score: "fullHouse" }
 * parseMove(game, "score 5"); // => { score: "fives" }
 * ```
 */
export function parseMove(game: Game, text: string): Move {
  const rules = checkUnfinished(game);
  const move = understand(rules, game, readText(text));
  if ("score" in move) {
    checkScore(rules, game.players[game.current]!.card, game.dice, move.score);
    return move;
  }
  checkKeep(game, move);
  if (move.keep.length === DICE_COUNT)
    unclear("That keeps all five dice. Name a box to score them.");
  return move;
}

function understand(rules: Rules, game: Game, typed: string): Move {
  const box = (name: string): Box =>
    findBox(rules, name, openBoxes(rules, game.players[game.current]!.card));
  if (typed === "" && game.dice.length > 0) {
    unclear(
      game.rollsLeft > 0
        ? 'Type the dice to keep, "roll" to roll all five, or a box.'
        : "Type a box to score.",
    );
  }
  const kept = KEEP_COMMAND.exec(typed)?.[1];
  if (typed === "" || KEEP_NONE.test(kept ?? typed)) return { keep: [] };
  if (kept !== undefined) return { keep: /^all$/i.test(kept) ? game.dice : parseDice(kept) };

  const scored = SCORE_COMMAND.exec(typed)?.[1];
  if (scored === "") unclear('Say which box, such as "score 5" or "score chance".');
  if (scored !== undefined) return { score: box(scored) };
  if (!DIGITS.test(typed)) return { score: box(typed) };

  const numbered = /^\d+$/.test(typed) ? rules.boxes[Number(typed) - 1] : undefined;
  if (numbered && (game.rollsLeft === 0 || /[^1-6]/.test(typed))) return { score: numbered };
  if (game.rollsLeft === 0 && /^\d{1,2}$/.test(typed)) return { score: box(typed) };
  const keep = parseDice(typed);
  const isShowing = keep.every((face) => countOf(keep, face) <= countOf(game.dice, face));
  if (numbered && !isShowing && game.dice.length > 0) {
    unclear(
      `Cannot keep ${keep.join(" ")}: the dice show ${game.dice.join(" ")}. ` +
        `For ${boxLabels[numbered]}, type "score ${typed}".`,
    );
  }
  return { keep };
}
