import { createRng } from "@games/rng";
import {
  type Box,
  type Card,
  type Dice,
  type Game,
  type Move,
  type RulesName,
  YahtzeeError,
  legalScores,
  newGame,
  play,
  ruleSets,
} from "@games/yahtzee";
import fc from "fast-check";

export const RULES_NAMES = Object.keys(ruleSets) as RulesName[];

/** `faces("335")` is `[3, 3, 5]`. */
export const faces = (digits: string): Dice => [...digits].map(Number);

/** A finished official card: 63 in the upper section, and 258 in all. */
export const FULL_CARD: Card = {
  ...{ ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18 },
  ...{ threeOfAKind: 22, fourOfAKind: 21, fullHouse: 25, smallStraight: 30, largeStraight: 40 },
  ...{ yahtzee: 0, chance: 22 },
};

export const without = (card: Card, ...boxes: Box[]): Card =>
  Object.fromEntries(Object.entries(card).filter(([box]) => !boxes.includes(box as Box)));

/** A game in which the first of these cards is to move. It has no history. */
export function position(cards: Card[], dice = "", rollsLeft = dice ? 2 : 3, rules?: RulesName) {
  const players = cards.map((card, seat) => ({ name: `Player ${seat + 1}`, card }));
  return { ...newGame({ players: ["-"], rules }), players, dice: faces(dice), rollsLeft } as Game;
}

/** The game after a turn of one roll. */
export const scoreRoll = (game: Game, dice: string, score: Box) =>
  play(play(game, { keep: [], rolled: faces(dice) }), { score });

/** Any legal move. */
function anyMove(game: Game, random: () => number): Move {
  const { players, current, dice, rollsLeft, rules } = game;
  if (dice.length === 0 || (rollsLeft > 0 && random() < 0.6)) {
    return { keep: dice.filter(() => random() < 0.5) };
  }
  const boxes = Object.keys(legalScores(players[current]!.card, dice, rules)) as Box[];
  return { score: boxes[Math.floor(random() * boxes.length)]! };
}

/** Each step of a game of arbitrary moves. Loaded dice make jokers and bonuses common. */
export function wander(seed: number, players = 2, rules?: RulesName, isLoaded = false): Game[] {
  const { random } = createRng(seed);
  const draw = () => (isLoaded && random() < 0.8 ? 0.6 : random());
  const steps = [newGame({ players: ["Ann", "Bo", "Cy"].slice(0, players), rules })];
  for (let game = steps[0]!; !game.over; steps.push(game)) {
    game = play(game, anyMove(game, random), draw);
  }
  return steps;
}

export const wanderings = (rules = fc.constantFrom(...RULES_NAMES)) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: 3 }), rules, fc.boolean())
    .map((choices) => wander(...choices));

/** The code and message of the package's error that a call throws. Anything else fails the test. */
export function refusal(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof YahtzeeError) return `${error.code}: ${error.message}`;
    throw error;
  }
  throw new Error("The call was not refused");
}

/** Runs a call that may succeed or be refused, but must not crash. */
export function unlessRefused<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof YahtzeeError) return undefined;
    throw error;
  }
}

/** A value as a plain-JavaScript caller might pass it. */
export const untyped = (value: unknown) => value as never;
