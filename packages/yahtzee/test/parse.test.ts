import { boxLabels, parseCard, parseDice, parseMove, play, ruleSets } from "@games/yahtzee";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RULES_NAMES, position, refusal, unlessRefused } from "./examples.js";

const rolled = position([{ ones: 2, fourOfAKind: 0 }], "35361");
const lastRoll = { ...rolled, rollsLeft: 0 };

describe("a typed move", () => {
  test.each(["3 3 5", "335", "3,3,5", " 3, 3,  5 ", "keep 3 3 5", "K335", "hold 335", "３３５"])(
    "%j keeps dice",
    (text) => expect(parseMove(rolled, text)).toEqual({ keep: [3, 3, 5] }),
  );

  test.each(["roll", "R", "none", "keep none", "0"])("%j keeps none", (text) => {
    expect(parseMove(rolled, text)).toEqual({ keep: [] });
  });

  test.each([
    ["Full House", "fullHouse"],
    ["full-house", "fullHouse"],
    ["fu", "fullHouse"],
    ["3 of a kind", "threeOfAKind"],
    ["sixes", "sixes"],
    ["6s", "sixes"],
    ["four", "fours"],
    ["score 5", "fives"],
    ["#5", "fives"],
    ["score chance", "chance"],
    ["9", "fullHouse"],
  ])("%j scores %s", (text, score) => expect(parseMove(rolled, text)).toEqual({ score }));

  test.each(RULES_NAMES)("every box of %s is known by its label and its number", (rules) => {
    const game = position([{}], "12345", 0, rules);
    ruleSets[rules].boxes.forEach((score, at) => {
      expect(parseMove(game, boxLabels[score])).toEqual({ score });
      expect(parseMove(game, `${at + 1}`)).toEqual({ score });
    });
  });

  test("digits are faces while rolls are left, and a box after that", () => {
    expect(parseMove(rolled, "13")).toEqual({ keep: [1, 3] });
    expect(parseMove(lastRoll, "13")).toEqual({ score: "chance" });
  });

  test("an empty line is the turn's first roll", () => {
    expect(parseMove(position([{}]), "")).toEqual({ keep: [] });
  });

  test.each([
    ["", 'Type the dice to keep, "roll" to roll all five, or a box.'],
    ["333", "Cannot keep 3 3 3: the dice show 3 5 3 6 1."],
    ["4", 'For Fours, type "score 4".'],
    ["3 7", "A die shows 1 to 6, not 7."],
    ["335613", "There are only five dice, not 6."],
    ["33561", "That keeps all five dice. Name a box to score them."],
    ["three", '"three" could be Threes or Three of a kind.'],
    ["ones", "Ones is already filled, with 2."],
    ["chanse", 'No box is called "chanse". Did you mean "Chance"?'],
    ["score 14", "they are numbered from 1 to 13"],
    ["score", "Say which box"],
    ["constructor", "No box is called"],
    ["3".repeat(1001), "over 1000 characters"],
  ])("that cannot be played gets the reason (%#)", (text, reason) => {
    expect(refusal(() => parseMove(rolled, text))).toContain(reason);
  });

  test("dice cannot be kept after the last roll", () => {
    expect(refusal(() => parseMove(lastRoll, "3 3"))).toContain("No rolls are left");
  });

  test("any text is a legal move or is refused", () => {
    const word = fc.constantFrom("keep", "score", "s", "#", " ", ",", "1", "3", "9", "all", "fi");
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: word, maxLength: 4 }));
    fc.assert(
      fc.property(fc.constantFrom(rolled, lastRoll, position([{}])), text, (game, text) => {
        const move = unlessRefused(() => parseMove(game, text));
        if (move) expect(play(game, move, () => 0).history).toHaveLength(1);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("typed dice and cards", () => {
  test.each(["11256", "1 1 2 5 6", "1,1,2,5,6\r\n", "[1, 1, 2, 5, 6]", "1-1-2-5-6"])(
    "%j are five dice",
    (text) => expect(parseDice(text)).toEqual([1, 1, 2, 5, 6]),
  );

  test.each([
    "ones=3,fullHouse=25",
    "Ones = 3; Full house = 25;",
    "\uFEFFones: 3\r\nfull house: 25\r\n",
    "1=3 9=25",
  ])("%j is a card", (text) => expect(parseCard(text)).toEqual({ ones: 3, fullHouse: 25 }));

  test("a card may be empty, hold a bonus or be for Yatzy", () => {
    expect(parseCard(" ")).toEqual({});
    expect(parseCard("yahtzee=50,1s=5,yahtzee bonus=100").yahtzeeBonus).toBe(100);
    expect(parseCard("two pairs=22", "yatzy")).toEqual({ twoPairs: 22 });
  });

  test.each([
    ["ones", "unclear-text: Expected a box and its points"],
    ["ones=3,aces=2", "unclear-text: The card gives ones twice."],
    ["twos=3", "impossible-position: card.twos"],
  ])("the card %j is refused", (text, reason) => {
    expect(refusal(() => parseCard(text))).toContain(reason);
  });
});
