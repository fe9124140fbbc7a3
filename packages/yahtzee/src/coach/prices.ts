// A good move without a table, for rules that are too large to solve. Each open box will take one
// of the turns that are left. So each gets a price, raised or lowered until a turn that is played
// for points less price fills every box equally often: a Lagrangian relaxation of the rest of the
// game. The turn itself is then solved exactly, with estimates for the bonuses and for a saved roll.
import { sum } from "../dice.js";
import type { AnyMove } from "../move.js";
import { type Roll, offersAt } from "../roll.js";
import type { CardBox, Rulebook } from "../rulebook.js";
import { type AnyCard, openBoxes, rollsOf, standingOf, upperSum } from "../scorecard.js";
import { type Entry, type Opening, entriesOf } from "./entries.js";
import { Turn } from "./turn.js";

const ADJUSTMENTS = 40;
/** The first adjustment of a box that is never filled, as a share of its highest score. */
const FIRST_STEP = 0.15;
/** The share of the dice that a well-played upper box gets, and the deviation of their count. */
const UPPER_SHARE = 0.6;
const UPPER_DEVIATION = 1;
/** About how often a well-played turn ends with five dice alike. */
const YAHTZEE_CHANCE = 0.03;
/**
 * At its price, a lower box takes a 0 as readily in the first turn as in the last. But one that is
 * left open may yet be made, which for a whole game is worth about so many points.
 */
const HOPE = 6;

/** The chance that a column earns its upper bonus, on a logistic curve like the normal one. */
function bonusChance(book: Rulebook, subtotal: number, open: readonly CardBox[]): number {
  const { dice, upperBonus } = book.rules;
  const lacking = upperBonus.threshold - subtotal;
  const faces = open.map(({ face }) => face!);
  if (lacking <= 0) return 1;
  if (lacking > dice * sum(faces)) return 0;
  const deviation = UPPER_DEVIATION * Math.hypot(...faces);
  return 1 / (1 + Math.exp((1.7 * (lacking - 0.5 - UPPER_SHARE * dice * sum(faces))) / deviation));
}

/** An entry's points, with how much likelier it makes the bonuses. */
function promiseOf(book: Rulebook, card: AnyCard, { box, points, gain, wins }: Entry): number {
  const { upperBonus, yahtzeeBonus } = book.rules;
  const open = openBoxes(book, card).filter((other) => other !== box);
  if (box.face) {
    const others = open.filter(({ face, column }) => face && column === box.column);
    const chance = bonusChance(book, upperSum(book, card, box.column) + points, others);
    return gain + chance * upperBonus.points * box.column;
  }
  const isLastYahtzee =
    book.yahtzeeBoxes.includes(box) && !open.some((one) => one.needs === "yahtzee");
  const opensBonus = isLastYahtzee && standingOf(book, { ...card, [box.name]: points }).hasYahtzee;
  const later = opensBonus ? YAHTZEE_CHANCE * yahtzeeBonus * open.length : 0;
  return gain + later + (wins ? gain : 0);
}

/** Adjusts the prices, by box index, until the turn fills each open box about equally often. */
function findPrices(
  book: Rulebook,
  turn: Turn,
  opening: Opening,
  promises: readonly number[],
): number[] {
  const { open } = opening.menu;
  const highest = book.boxes.map((box) => book.possiblePoints(box).at(-1)! * box.column);
  const prices = book.boxes.map(() => 0);
  for (const box of open) {
    const own = opening.menu.entries.filter((entry) => entry.box === box);
    prices[box.index] = sum(own.map(({ id }) => promises[id]!)) / own.length;
  }
  for (let round = 0; round < ADJUSTMENTS; round++) {
    const shares = book.boxes.map(() => 0);
    turn
      .plan(opening, ({ id, box }) => promises[id]! - prices[box.index]!)
      .follow(({ box }, _, chance) => (shares[box.index]! += chance));
    const step = FIRST_STEP * (1 - round / ADJUSTMENTS) ** 2;
    for (const { index } of open)
      prices[index]! += step * highest[index]! * Math.min(1, shares[index]! * open.length - 1);
  }
  return prices;
}

/** What a lower box needs and scores, whatever its column. */
const kindOf = ({ rule }: CardBox): string =>
  JSON.stringify({ ...rule, column: undefined, label: undefined });

/**
 * Lower boxes of one kind tie at their prices, since the relaxation is sure to fill them all. As a
 * game is not, their highest score belongs in the highest column, and a 0 in the lowest.
 */
function inBestColumn(book: Rulebook, card: AnyCard, roll: Roll, name: string): string {
  const offers = offersAt(book, card, roll);
  const { box, points } = offers.find((offer) => offer.box.name === name)!;
  if (box.face || (points > 0 && points < book.possiblePoints(box).at(-1)!)) return name;
  const twins = offers.map((offer) => offer.box).filter((other) => kindOf(other) === kindOf(box));
  return twins.sort((low, high) => low.column - high.column).at(points > 0 ? -1 : 0)!.name;
}

export function pricedMove(book: Rulebook, card: AnyCard, roll: Roll): AnyMove {
  const entries = entriesOf(book);
  const turn = new Turn(entries);
  const standing = standingOf(book, card);
  const turns = openBoxes(book, card).length;
  const promises = entries.all.map((entry) => promiseOf(book, card, entry));
  const usualRolls = book.rules.rolls + Math.floor((card.savedRolls ?? 0) / turns);
  const prices = findPrices(book, turn, entries.opening(standing, usualRolls), promises);
  const hope = (HOPE * (turns - 1)) / book.boxes.length;
  const profit = ({ id, box, points }: Entry): number =>
    promises[id]! - prices[box.index]! - (points > 0 || box.face ? 0 : hope * box.column);

  // A saved roll is worth what one roll more adds to a usual turn.
  let rollPrice = 0;
  if (book.rules.savesRolls && turns > 1) {
    turn.plan(entries.opening(standing, usualRolls + 1), profit);
    const worthWith = (rollsLeft: number): number => turn.worth({ dice: [], rollsLeft });
    rollPrice = worthWith(usualRolls + 1) - worthWith(usualRolls);
  }
  const opening = entries.opening(standing, rollsOf(book, card));
  const move = turn.plan(opening, (entry, left) => profit(entry) + rollPrice * left).bestMove(roll);
  return "score" in move ? { score: inBestColumn(book, card, roll, move.score) } : move;
}
