import type { Field } from "@games/internal";
import { argument } from "./argument.js";
import { type Box, isUpper, upperBoxOf } from "./boxes.js";
import { type Dice, countOf, facesShowing, isFiveOfAKind, longestRun, sum } from "./dice.js";

/** The name of a rule set. */
export type RulesName = "official" | "free-joker" | "no-bonus" | "yatzy";

/** How the upper section pays its bonus. */
export interface UpperBonusRule {
  /** The sum that the upper boxes must reach. */
  readonly threshold: number;
  /** What reaching it earns. */
  readonly points: number;
}

/** What sets one way of playing apart from the others. */
export interface Rules {
  /** The name that functions take. */
  readonly name: RulesName;
  /** The boxes in the order of the card. A game has one round for each. */
  readonly boxes: readonly Box[];
  /** The bonus for the upper section. */
  readonly upperBonus: UpperBonusRule;
  /** What each further five of a kind earns once the Yahtzee box holds 50. */
  readonly yahtzeeBonus: number;
  /**
   * Where five of a kind may go once the Yahtzee box is filled. A `forced` joker takes its own
   * upper box, else a lower box, else another upper box. A `free` one takes any open box.
   */
  readonly joker: "forced" | "free" | "none";
}

/** What five dice score in a box. `isWild` lets a joker stand for any pattern. */
type Scorer = (dice: Dice, isWild: boolean) => number;
type Scoring = Readonly<Partial<Record<Box, Scorer>>>;

const only =
  (face: number): Scorer =>
  (dice) =>
    face * countOf(dice, face);
const matching =
  (times: number): Scorer =>
  (dice) =>
    times * (facesShowing(dice, times)[0] ?? 0);
const hasAlike = (dice: Dice, times: number): boolean =>
  dice.some((face) => countOf(dice, face) >= times);
const hasTwoPairs = (dice: Dice): boolean => facesShowing(dice, 2).length === 2;
const isFullHouse = (dice: Dice): boolean => hasAlike(dice, 3) && hasTwoPairs(dice);

const UPPER_SCORING: Scoring = {
  ones: only(1),
  twos: only(2),
  threes: only(3),
  fours: only(4),
  fives: only(5),
  sixes: only(6),
};

const YAHTZEE_SCORING: Scoring = {
  ...UPPER_SCORING,
  threeOfAKind: (dice) => (hasAlike(dice, 3) ? sum(dice) : 0),
  fourOfAKind: (dice) => (hasAlike(dice, 4) ? sum(dice) : 0),
  fullHouse: (dice, isWild) => (isWild || isFullHouse(dice) ? 25 : 0),
  smallStraight: (dice, isWild) => (isWild || longestRun(dice).length >= 4 ? 30 : 0),
  largeStraight: (dice, isWild) => (isWild || longestRun(dice).length === 5 ? 40 : 0),
  yahtzee: (dice) => (isFiveOfAKind(dice) ? 50 : 0),
  chance: sum,
};

const YATZY_SCORING: Scoring = {
  ...UPPER_SCORING,
  onePair: matching(2),
  twoPairs: (dice) => (hasTwoPairs(dice) ? 2 * sum(facesShowing(dice, 2)) : 0),
  threeOfAKind: matching(3),
  fourOfAKind: matching(4),
  smallStraight: (dice) => (longestRun(dice).join("") === "12345" ? 15 : 0),
  largeStraight: (dice) => (longestRun(dice).join("") === "23456" ? 20 : 0),
  fullHouse: (dice) => (isFullHouse(dice) ? sum(dice) : 0),
  chance: sum,
  yatzy: (dice) => (isFiveOfAKind(dice) ? 50 : 0),
};

function scoringOf(name: RulesName): Scoring {
  return name === "yatzy" ? YATZY_SCORING : YAHTZEE_SCORING;
}

function defineRules(
  name: RulesName,
  { upperBonus, ...rest }: { upperBonus: number } & Pick<Rules, "yahtzeeBonus" | "joker">,
): Rules {
  return Object.freeze({
    name,
    boxes: Object.freeze(Object.keys(scoringOf(name)) as Box[]),
    upperBonus: Object.freeze({ threshold: 63, points: upperBonus }),
    ...rest,
  });
}

/** The four rule sets, by name. */
export const ruleSets: Readonly<Record<RulesName, Rules>> = Object.freeze({
  official: defineRules("official", { upperBonus: 35, yahtzeeBonus: 100, joker: "forced" }),
  "free-joker": defineRules("free-joker", { upperBonus: 35, yahtzeeBonus: 100, joker: "free" }),
  "no-bonus": defineRules("no-bonus", { upperBonus: 35, yahtzeeBonus: 0, joker: "none" }),
  yatzy: defineRules("yatzy", { upperBonus: 50, yahtzeeBonus: 0, joker: "none" }),
});

const RULES_NAMES = Object.keys(ruleSets) as RulesName[];

export function readRules(field: Field): Rules {
  return ruleSets[field.oneOf(RULES_NAMES)];
}

export function rulesNamed(name: RulesName = "official"): Rules {
  return readRules(argument("rules", name));
}

/** What the dice score in a box, jokers aside. */
export function pointsFor(rules: Rules, box: Box, dice: Dice): number {
  return scoringOf(rules.name)[box]!(dice, false);
}

export function isJoker(rules: Rules, open: readonly Box[], dice: Dice): boolean {
  return rules.joker !== "none" && isFiveOfAKind(dice) && !open.includes("yahtzee");
}

/** Each of the open boxes that the dice may fill, with its points. */
export function scoresFor(rules: Rules, open: readonly Box[], dice: Dice): [Box, number][] {
  const scoring = scoringOf(rules.name);
  const scores = (boxes: readonly Box[], isWild: boolean): [Box, number][] =>
    boxes.map((box) => [box, scoring[box]!(dice, isWild)]);
  if (!isJoker(rules, open, dice)) return scores(open, false);

  const ownBox = upperBoxOf(dice[0]!);
  if (rules.joker === "free") return scores(open, !open.includes(ownBox));
  if (open.includes(ownBox)) return scores([ownBox], false);
  const lower = open.filter((box) => !isUpper(box));
  return scores(lower.length > 0 ? lower : open, true);
}
