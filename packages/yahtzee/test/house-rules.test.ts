import {
  type AnyGame,
  type AnyRules,
  type Card,
  defineRules,
  labelOf,
  legalScores,
  loadGame,
  newGame,
  parseMove,
  play,
  ruleSets,
  rulesOf,
  saveGame,
  totals,
  variants,
} from "@games/yahtzee";
import { createCoach, loadCoach, solve, whyUnsolvable } from "@games/yahtzee/coach";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mutatedText } from "../../internal/test/mutations.js";
import { faces, refusal, unlessRefused, untyped } from "./examples.js";
import { expectPlainAnswers, randomRules, wanderUnder } from "./house-rules.js";

/** A game of two, in which the first player has this card and has just rolled. */
function rolled(rules: AnyRules, dice: string, card: Card<string> = {}): AnyGame {
  const start = newGame({ players: ["Ann", "Bo"], rules, cards: [card, card] });
  return play(start, { keep: [], rolled: faces(dice) });
}

const cardAfter = (game: AnyGame, score: string) => play(game, { score }).players[0]!.card;

describe("house rules", () => {
  test("change what they name, and keep the rest of their base", () => {
    const rules = defineRules({ name: "Ours", basedOn: "yatzy", upperBonus: { threshold: 30 } });
    const upperBonus = { threshold: 30, points: 50 };
    expect(rules).toEqual({ ...ruleSets.yatzy, name: "Ours", upperBonus });
    expect(totals({ sixes: 30 }, rules).total).toBe(80);
  });

  test("may be a bundled set with a field replaced", () => {
    const rules = { ...ruleSets.official, upperBonus: { threshold: 10, points: 7 } };
    expect(totals(play(rolled(rules, "66123"), { score: "sixes" }), 0).total).toBe(19);
  });

  test("add, change, remove and order boxes, which a player can then type", () => {
    const rules = defineRules({
      name: "Ours",
      scoring: {
        fullHouse: { needs: { alike: [3, 2] }, scores: "sum" },
        boxCars: { needs: { faces: [[6, 6]] }, scores: "matched" },
        low: { needs: { sum: [5, 21] }, scores: 9, label: "Ebb" },
      },
      boxes: ["low", "boxCars", "fullHouse"],
    });
    const game = rolled(rules, "33366");
    expect(Object.entries(legalScores(game))).toEqual([
      ["low", 9],
      ["boxCars", 12],
      ["fullHouse", 21],
    ]);
    expect(["box cars", "ebb"].map((line) => parseMove(game, line))).toEqual([
      { score: "boxCars" },
      { score: "low" },
    ]);
    expect(labelOf(game, "boxCars")).toBe("Box cars");
    expect(defineRules({ name: "Ours", scoring: { chance: null } }).boxes).toHaveLength(12);
  });

  test.each([
    [{ upperbonus: {} }, 'unknown key "upperbonus". Did you mean "upperBonus"?'],
    [{ dice: 9 }, "rules.dice"],
    [{ dice: 4 }, 'the box "fullHouse" needs 5 dice, and there are 4'],
    [{ basedOn: "yatzi" }, 'rules.basedOn: expected "official", '],
    [{ scoring: { chanse: null } }, 'no such box to remove. Did you mean "chance"?'],
    [{ scoring: { aces: { face: 1 } } }, "both score the 1s"],
    [{ scoring: { constructor: { scores: 1 } } }, "cannot be called"],
    [{ scoring: { pair: { needs: { alike: [2] } } } }, "rules.scoring.pair.scores"],
    [{ boxes: ["ones", "ones"] }, 'the boxes "ones" and "ones"'],
  ])("with %j are refused at the place of the mistake", (changes, reason) => {
    expect(refusal(() => defineRules(untyped({ name: "Ours", ...changes })))).toContain(reason);
  });

  test("that are mutated are refused, or can be played to the end", () => {
    fc.assert(
      fc.property(mutatedText(JSON.stringify(variants.generala)), (text) => {
        const start = `{"format":"@games/yahtzee","version":2,"rules":${text},"dice":[],"moves":[]`;
        const game = unlessRefused(() => loadGame(`${start},"players":[{"name":"-","card":{}}]}`));
        if (game) expect(wanderUnder(game.rules, 1, ["Ann"]).at(-1)!.winners).toEqual([0]);
      }),
    );
  });

  test("play, save and load whole, as do the bundled variants", () => {
    const houses = Array.from({ length: 10 }, (_, seed) => randomRules(seed, 8, 6));
    [...houses, ...Object.values(variants)].forEach((rules, seed) => {
      const steps = wanderUnder(rules, seed);
      for (const game of [steps[steps.length >> 1]!, steps.at(-1)!]) {
        expect(loadGame(saveGame(game))).toStrictEqual(game);
        expect(totals(JSON.parse(JSON.stringify(game)))).toEqual(totals(game));
      }
    });
  });
});

describe("the bundled variants", () => {
  test("Kniffel pays 50 for a further one in its own upper box, and otherwise makes it a joker", () => {
    expect(cardAfter(rolled("kniffel", "55555", { yahtzee: 50 }), "fives")).toEqual({
      yahtzee: 50,
      fives: 25,
      yahtzeeBonus: 50,
    });
    const card = { yahtzee: 50, fives: 10 };
    expect(cardAfter(rolled("kniffel", "55555", card), "largeStraight")).toEqual({
      ...card,
      largeStraight: 40,
    });
  });

  test("Generala pays more for a served hand, and a served Generala wins at once", () => {
    const served = rolled("generala", "23456");
    const made = play(served, { keep: faces("2345"), rolled: [1] });
    expect([served, made].map((game) => legalScores(game).straight)).toEqual([25, 20]);
    const won = play(rolled("generala", "11111"), { score: "generala" });
    expect([won.over, won.winners]).toEqual([true, [0]]);
    expect(loadGame(saveGame(won))).toEqual(won);
  });

  test("a Double Generala needs a first one", () => {
    const doubles = [{}, { generala: 0 }, { generala: 50 }].map(
      (card) => legalScores(rolled("generala", "44444", card)).doubleGenerala,
    );
    expect(doubles).toEqual([0, 0, 100]);
  });

  test.each([
    ["114466", { threePairs: 22, twoPairs: 20, fullHouse: 0 }],
    ["222555", { castle: 21, fullHouse: 19, tower: 0 }],
    ["333366", { tower: 24, fourOfAKind: 12, castle: 0 }],
    ["123456", { fullStraight: 21, smallStraight: 15, largeStraight: 20 }],
    ["666666", { maxiYatzy: 100, fiveOfAKind: 30, tower: 0, sixes: 36 }],
  ])("Maxi Yatzy scores %s", (dice, scores) => {
    expect(legalScores(rolled("maxi-yatzy", dice))).toMatchObject(scores);
  });

  test("Maxi Yatzy saves a player's unused rolls for that player's later turns", () => {
    const bos = play(rolled("maxi-yatzy", "123456"), { score: "fullStraight" });
    const anns = play(play(bos, { keep: [], rolled: faces("123456") }), { score: "ones" });
    expect([bos.rollsLeft, anns.rollsLeft]).toEqual([3, 5]);
  });

  test("Triple Yahtzee multiplies each column, with its own upper bonus and the Yahtzee bonus", () => {
    const uppers = { foursX2: 16, fivesX2: 25, sixesX2: 24, sixesX3: 30 };
    expect(totals(uppers, "triple-yahtzee").total).toBe(2 * (65 + 35) + 3 * 30);
    const card = {
      yahtzeeX1: 50,
      yahtzeeX2: 50,
      yahtzeeX3: 50,
      sixesX1: 6,
      sixesX2: 6,
      sixesX3: 6,
    };
    const game = play(rolled("triple-yahtzee", "66666", card), { score: "largeStraightX3" });
    expect(game.history.at(-1)!.points).toBe(3 * (40 + 100));
  });
});

describe("the coach of house rules", () => {
  test.each(Array.from({ length: 8 }, (_, seed) => seed))(
    "agrees with the plain solver on means, odds and targets (rules %i)",
    (seed) => expectPlainAnswers(randomRules(seed, 3, 2), seed),
  );

  test("plays for the upper bonus at the rules' own threshold", () => {
    const means = [0, 30, 31].map((threshold) => {
      const upperBonus = { threshold, points: 1000 };
      const rules = defineRules({ name: "Sixes", boxes: ["sixes"], upperBonus });
      return createCoach(rules).expected({});
    });
    const six = 1 - (5 / 6) ** 3;
    expect(means).toEqual(
      [30 * six, 30 * six + 1000 * six ** 5, 30 * six].map((mean) => expect.closeTo(mean, 6)),
    );
  });

  // Its odds outgrow the memory that is first set aside for them.
  const six = { needs: { faces: [[6]] }, scores: 1000, column: 6 };
  const scoring = { first: six, second: six, third: six };
  const far = defineRules({ name: "Far", dice: 1, rolls: 1, scoring, boxes: Object.keys(scoring) });

  test("gives the odds of scores that lie thousands apart", () => {
    const { outcomes } = createCoach(far).distribution({});
    expect(outcomes.map(({ total, probability }) => [total, 216 * probability])).toEqual(
      [125, 75, 15, 1].map((ways, sixes) => [6000 * sixes, expect.closeTo(ways, 10)]),
    );
  });

  test("is the same, bit for bit, where WebAssembly is forbidden", () => {
    const rules = [far, ...[1, 2, 3].map((seed) => randomRules(seed, 7, 5))];
    const answers = () =>
      rules.map((one) => {
        const { save, distribution } = solve(one);
        return [save().join(), distribution({})];
      });
    const withSimd = answers();
    const forbidden = vi.spyOn(WebAssembly, "Instance").mockImplementation(function () {
      throw new Error("Forbidden by the page's policy");
    });
    onTestFinished(() => forbidden.mockRestore());
    expect(answers()).toEqual(withSimd);
    expect(forbidden).toHaveBeenCalled();
  });

  test("is saved with its rules, and knows no others", () => {
    const [rules, other] = [randomRules(1, 5, 3), randomRules(2, 5, 3)];
    const coach = loadCoach(createCoach(rules).save());
    expect([rulesOf(coach), coach.expected({})]).toEqual([rules, createCoach(rules).expected({})]);
    const game = newGame({ players: ["Ann"], rules: other });
    expect(refusal(() => createCoach(rules).review(game))).toContain("this coach knows house 1");
  });

  test.each([
    ["maxi-yatzy", {}, /20 boxes and saved rolls .* needs 5\.3 GB, and the limit is 512 MB/],
    ["triple-yahtzee", { maxMegabytes: 4096 }, /39 boxes/],
    ["yatzy", { maxMegabytes: 1 }, /needs \d+ MB, and the limit is 1 MB/],
  ] as const)("refuses %s with %j before it starts", (rules, options, reason) => {
    const onProgress = () => expect.unreachable();
    expect(whyUnsolvable(rules, options)).toMatch(reason);
    expect(refusal(() => solve(rules, { ...options, onProgress }))).toMatch(reason);
  });
});
