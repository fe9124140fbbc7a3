import { type Field, describe, listWords } from "@games/internal";
import { argument } from "./argument.js";
import { type Box, isUpper, upperBoxes } from "./boxes.js";
import { DICE_COUNT, type Dice, combinations, readDice, sum } from "./dice.js";
import { type Rules, type RulesName, isJoker, pointsFor, rulesNamed, scoresFor } from "./rules.js";

/** Points by box. */
export type Scores = Readonly<Partial<Record<Box, number>>>;

/**
 * A scorecard: the points in each filled box, and any `yahtzeeBonus` points. A box that is absent
 * is open, and one that holds 0 is filled.
 */
export type Card = Readonly<Partial<Record<Box | "yahtzeeBonus", number>>>;

/** A card, added up. */
export interface Totals {
  /** The sum of ones to sixes. */
  readonly upper: number;
  /** All of the upper bonus once `upper` reaches 63, and 0 until then. */
  readonly upperBonus: number;
  /** The sum of the other boxes. */
  readonly lower: number;
  /** The points for further Yahtzees. */
  readonly yahtzeeBonus: number;
  /** The sum of those four. */
  readonly total: number;
}

/**
 * Each box that the dice may fill now, in the card's order, with the points that would be written
 * in it. Bonuses are not included. Before a turn's first roll, with no dice, there is none.
 *
 * @throws {@link YahtzeeError} `impossible-position` for a card or dice that cannot occur.
 *
 * @example
 * ```ts
 * import { legalScores } from "@games/yahtzee";
 *
 * legalScores({}, [3, 3, 3, 5, 5]).fullHouse; // => 25
 * // A joker must go in its own upper box while that is open.
 * legalScores({ yahtzee: 50 }, [4, 4, 4, 4, 4]); // => { fours: 20 }
 * ```
 */
export function legalScores(card: Card, dice: Dice, rules?: RulesName): Scores {
  const ruleSet = rulesNamed(rules);
  const open = openBoxes(ruleSet, checkCard(ruleSet, card));
  const showing = readDice(argument("dice", dice, "impossible-position"));
  return showing.length > 0 ? Object.fromEntries(scoresFor(ruleSet, open, showing)) : {};
}

/**
 * Adds up a card, finished or not.
 *
 * @throws {@link YahtzeeError} `impossible-position` for a card that cannot occur.
 *
 * @example
 * ```ts
 * import { totals } from "@games/yahtzee";
 *
 * const { upperBonus, total } = totals({ fours: 16, fives: 25, sixes: 24, chance: 20 });
 * upperBonus; // => 35
 * total; // => 120
 * ```
 */
export function totals(card: Card, rules?: RulesName): Totals {
  const ruleSet = rulesNamed(rules);
  return addUp(ruleSet, checkCard(ruleSet, card));
}

export function addUp(rules: Rules, card: Card): Totals {
  const upper = sum(upperBoxes.map((box) => card[box] ?? 0));
  const lower = sum(rules.boxes.map((box) => (isUpper(box) ? 0 : (card[box] ?? 0))));
  const upperBonus = upper >= rules.upperBonus.threshold ? rules.upperBonus.points : 0;
  const yahtzeeBonus = card.yahtzeeBonus ?? 0;
  return {
    upper,
    upperBonus,
    lower,
    yahtzeeBonus,
    total: upper + upperBonus + lower + yahtzeeBonus,
  };
}

export function openBoxes(rules: Rules, card: Card): Box[] {
  return rules.boxes.filter((box) => card[box] === undefined);
}

/** Whether another five of a kind would earn the Yahtzee bonus. */
export function earnsYahtzeeBonus(rules: Rules, card: Card): boolean {
  return rules.yahtzeeBonus > 0 && (card.yahtzee ?? 0) > 0;
}

/** The card with these points written in a box, and the Yahtzee bonus if the dice earn it. */
export function fillBox(rules: Rules, card: Card, dice: Dice, box: Box, points: number): Card {
  const filled = { ...card, [box]: points };
  if (!earnsYahtzeeBonus(rules, card) || !isJoker(rules, openBoxes(rules, card), dice))
    return filled;
  return { ...filled, yahtzeeBonus: (card.yahtzeeBonus ?? 0) + rules.yahtzeeBonus };
}

const ROLLS = /* @__PURE__ */ combinations(DICE_COUNT);
const possibleByRules = new Map<Rules, Map<Box, readonly number[]>>();

/** Every score that a box can hold, lowest first. A joker brings no new one. */
export function possiblePoints(rules: Rules, box: Box): readonly number[] {
  let byBox = possibleByRules.get(rules);
  if (!byBox) possibleByRules.set(rules, (byBox = new Map<Box, readonly number[]>()));
  let points = byBox.get(box);
  if (!points) {
    const scored = ROLLS.map((dice) => pointsFor(rules, box, dice));
    byBox.set(box, (points = [...new Set(scored)].sort((low, high) => low - high)));
  }
  return points;
}

/** `0 or 5 to 30`. */
function listPoints(points: readonly number[]): string {
  const ranges: string[] = [];
  let from = 0;
  points.forEach((last, at) => {
    if (points[at + 1] === last + 1) return;
    const run = points.slice(from, at + 1);
    ranges.push(...(run.length > 2 ? [`${run[0]!} to ${last}`] : run.map(String)));
    from = at + 1;
  });
  return listWords(ranges, "or");
}

function checkYahtzeeBonus(rules: Rules, card: Card, field: Field): void {
  const bonus = field.integer(0);
  if (bonus === 0) return;
  if (rules.yahtzeeBonus === 0) field.fail(`the ${rules.name} rules have no Yahtzee bonus`);
  if (!earnsYahtzeeBonus(rules, card))
    field.fail("it is earned only once the Yahtzee box holds 50");
  if (bonus % rules.yahtzeeBonus !== 0) {
    field.fail(`it comes in steps of ${rules.yahtzeeBonus}, found ${bonus}`);
  }
  const otherBoxes = rules.boxes.length - openBoxes(rules, card).length - 1;
  if (bonus > otherBoxes * rules.yahtzeeBonus) {
    field.fail(
      `each further Yahtzee fills a box, so this card has at most ` +
        `${otherBoxes * rules.yahtzeeBonus}, found ${bonus}`,
    );
  }
}

/** Checks that a card can occur under the rules. */
export function readCard(rules: Rules, field: Field): Card {
  const card = field.only([...rules.boxes, "yahtzeeBonus"]).value as Card;
  for (const box of rules.boxes) {
    const points = card[box];
    if (points === undefined || possiblePoints(rules, box).includes(points)) continue;
    const possible = listPoints(possiblePoints(rules, box));
    field.get(box).fail(`this box cannot hold ${describe(points)}, only ${possible}`);
  }
  if (card.yahtzeeBonus !== undefined) checkYahtzeeBonus(rules, card, field.get("yahtzeeBonus"));
  return card;
}

export function checkCard(rules: Rules, card: Card): Card {
  return readCard(rules, argument("card", card, "impossible-position"));
}
