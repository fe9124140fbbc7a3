import { type Box, type Card, boxLabels, legalScores, ruleSets, totals } from "@games/yahtzee";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FULL_CARD, RULES_NAMES, faces, refusal, untyped, without } from "./examples.js";

describe("Yahtzee's boxes", () => {
  test.each<[Box, string, number]>([
    ["ones", "11256", 2],
    ["sixes", "66661", 24],
    ["fours", "12356", 0],
    ["threeOfAKind", "33361", 16],
    ["threeOfAKind", "33661", 0],
    ["fourOfAKind", "22226", 14],
    ["fourOfAKind", "22266", 0],
    ["fullHouse", "25252", 25],
    ["fullHouse", "22225", 0],
    ["fullHouse", "22222", 0],
    ["smallStraight", "43216", 30],
    ["smallStraight", "23345", 30],
    ["smallStraight", "23456", 30],
    ["smallStraight", "12356", 0],
    ["largeStraight", "54321", 40],
    ["largeStraight", "23456", 40],
    ["largeStraight", "13456", 0],
    ["yahtzee", "11111", 50],
    ["yahtzee", "11112", 0],
    ["chance", "13466", 20],
  ])("%s scores %s as %i", (box, dice, points) => {
    expect(legalScores({}, faces(dice))[box]).toBe(points);
  });

  test("a box that holds 0 stays filled", () => {
    expect(legalScores({ ones: 0 }, faces("11123"))).not.toHaveProperty("ones");
  });

  test("nothing can be scored before the first roll", () => {
    expect(legalScores({}, [])).toEqual({});
  });

  test("the order of the dice does not matter", () => {
    const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(dice, fc.constantFrom(...RULES_NAMES), (dice, rules) => {
        expect(legalScores({}, dice, rules)).toEqual(legalScores({}, dice.toSorted(), rules));
      }),
    );
  });
});

describe("Yatzy's boxes", () => {
  test.each<[Box, string, number]>([
    ["onePair", "33551", 10],
    ["onePair", "12346", 0],
    ["twoPairs", "33551", 16],
    ["twoPairs", "33555", 16],
    ["twoPairs", "55551", 0],
    ["threeOfAKind", "44446", 12],
    ["fourOfAKind", "44444", 16],
    ["smallStraight", "12345", 15],
    ["smallStraight", "23456", 0],
    ["largeStraight", "23456", 20],
    ["largeStraight", "12345", 0],
    ["fullHouse", "66655", 28],
    ["fullHouse", "66666", 0],
    ["yatzy", "22222", 50],
  ])("%s scores %s as %i", (box, dice, points) => {
    expect(legalScores({}, faces(dice), "yatzy")[box]).toBe(points);
  });

  test("there are fifteen, each with a label", () => {
    expect(new Set(ruleSets.yatzy.boxes.map((box) => boxLabels[box])).size).toBe(15);
  });
});

describe("five of a kind, once the Yahtzee box is filled", () => {
  const FOURS = faces("44444");
  const WILD = { fullHouse: 25, smallStraight: 30, largeStraight: 40 };
  const TAME = { fullHouse: 0, smallStraight: 0, largeStraight: 0 };

  test.each([50, 0])("with %i there, must take its own upper box", (yahtzee) => {
    expect(legalScores({ yahtzee }, FOURS)).toEqual({ fours: 20 });
  });

  test("otherwise must take a lower box, as a joker", () => {
    const sums = { threeOfAKind: 20, fourOfAKind: 20, chance: 20 };
    expect(legalScores({ yahtzee: 0, fours: 8 }, FOURS)).toEqual({ ...sums, ...WILD });
  });

  test("otherwise scores 0 in an upper box", () => {
    expect(legalScores(without(FULL_CARD, "ones", "sixes"), FOURS)).toEqual({ ones: 0, sixes: 0 });
  });

  test("under free-joker takes any box, and is wild only once its own is filled", () => {
    const scores = (card: Card) => legalScores(card, FOURS, "free-joker");
    expect(scores({ yahtzee: 50 })).toMatchObject({ ones: 0, fours: 20, chance: 20, ...TAME });
    expect(scores({ yahtzee: 50, fours: 8 })).toMatchObject({ ones: 0, ...WILD });
    expect(scores({ fours: 8 })).toMatchObject(TAME);
  });

  test("under no-bonus is an ordinary roll", () => {
    const scores = legalScores({ yahtzee: 50, fours: 8 }, FOURS, "no-bonus");
    expect(scores).toMatchObject({ ones: 0, ...TAME });
  });
});

describe("totals", () => {
  test("the parts add up", () => {
    expect(totals({ ...FULL_CARD, yahtzee: 50, yahtzeeBonus: 100 })).toEqual({
      upper: 63,
      upperBonus: 35,
      lower: 210,
      yahtzeeBonus: 100,
      total: 408,
    });
  });

  test("the upper bonus needs 63, and is 50 in Yatzy", () => {
    expect(totals({ ...FULL_CARD, ones: 2 }).upperBonus).toBe(0);
    expect(totals({ threes: 9, fours: 4, fives: 20, sixes: 30 }, "yatzy").upperBonus).toBe(50);
  });
});

describe("an impossible position is refused with what is wrong", () => {
  test.each([
    [{ twos: 7 }, "card.twos: this box cannot hold 7, only 0, 2, 4, 6, 8 or 10"],
    [{ chance: 0 }, "card.chance: this box cannot hold 0, only 5 to 30"],
    [{ fullHouse: "25" }, 'card.fullHouse: this box cannot hold "25", only 0 or 25'],
    [{ ones: null }, "card.ones: this box cannot hold null"],
    [{ fullhouse: 25 }, 'unknown key "fullhouse". Did you mean "fullHouse"?'],
    [{ onePair: 12 }, 'unknown key "onePair"'],
    [{ yahtzee: 0, yahtzeeBonus: 100 }, "only once the Yahtzee box holds 50"],
    [{ yahtzee: 50, ones: 5, yahtzeeBonus: 50 }, "steps of 100"],
    [{ yahtzee: 50, ones: 5, yahtzeeBonus: 200 }, "at most 100, found 200"],
    [[], "card: expected an object, found a list"],
  ])("the card %j", (card, reason) => {
    const message = refusal(() => totals(untyped(card)));
    expect(message).toMatch(/^impossible-position/);
    expect(message).toContain(reason);
  });

  test.each([
    ["123456", "dice: there are only five dice, found 6"],
    ["1234", "dice: expected five dice, found 4"],
    ["12347", "dice[4]: expected a whole number from 1 up to 6, found 7"],
  ])("the dice %s", (dice, reason) => {
    expect(refusal(() => legalScores({}, faces(dice)))).toBe(`impossible-position: ${reason}`);
  });

  test("a Yahtzee bonus under rules that have none", () => {
    const card = { yahtzee: 50, ones: 5, yahtzeeBonus: 100 };
    expect(refusal(() => totals(card, "no-bonus"))).toContain("have no Yahtzee bonus");
  });

  test("rules that do not exist", () => {
    expect(refusal(() => totals({}, untyped("yacht")))).toMatch(/^bad-argument: rules: .*"yatzy"/);
  });
});
