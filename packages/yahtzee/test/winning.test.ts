import { type Card, type Game, totals } from "@games/yahtzee";
import { chanceOfAtLeast, createCoach, loadCoach } from "@games/yahtzee/coach";
import { describe, expect, test } from "vitest";
import { deepFreeze } from "../../internal/test/deep-freeze.js";
import { FULL_CARD, position, refusal, untyped, wander, without } from "./examples.js";
import { plainTurn } from "./plain-turn.js";

const coach = createCoach();
const { advise, distribution, bestMove, winChance } = coach;

const forPoints = ({ players, current, dice, rollsLeft }: Game) =>
  advise({ card: players[current]!.card, dice, rollsLeft })[0]!.move;
const firstShare = ({ winners }: Game) => (winners.includes(0) ? 1 / winners.length : 0);
const chancesIn = (game: Game) => game.players.map((_, player) => winChance(game, { player }));

describe("the game's last turn", () => {
  const WITH_50 = { ...FULL_CARD, yahtzee: 50 };

  test.each<[string, Card[], string, number]>([
    ["a rival", [without(FULL_CARD, "chance"), { ...FULL_CARD, chance: 28 }], "44456", 2],
    ["two level rivals", [without(FULL_CARD, "chance"), FULL_CARD, FULL_CARD], "13456", 1],
    ["the upper bonus at stake", [without(FULL_CARD, "fours"), FULL_CARD], "14466", 2],
    ["only a joker to hope for", [without(FULL_CARD, "fullHouse"), FULL_CARD], "22335", 2],
    [
      "a Yahtzee bonus needed",
      [without(WITH_50, "largeStraight"), { ...WITH_50, chance: 30 }],
      "22345",
      2,
    ],
  ])("is played exactly, with %s", (_, cards, dice, rollsLeft) => {
    const game = deepFreeze(position(cards, dice, rollsLeft));
    const plain = plainTurn(game, firstShare);
    expect(plain.best).toBeGreaterThan(0);
    for (const options of [{}, { maxStates: 0 }]) {
      expect(plain.worth(bestMove(game, options))).toBeCloseTo(plain.best, 12);
      expect(winChance(game, options)).toBeCloseTo(plain.best, 12);
    }
  });

  test("is a gamble for a player who trails, and safe for one who leads", () => {
    const against = (chance: number) =>
      position([without(FULL_CARD, "chance"), { ...FULL_CARD, chance }], "44566", 1);
    expect(forPoints(against(29))).toEqual({ score: "chance" });
    expect(bestMove(against(29))).toEqual({ keep: [5, 6, 6] });
    const leading = position([without(FULL_CARD, "chance"), { ...FULL_CARD, chance: 23 }], "36555");
    expect(forPoints(leading)).toHaveProperty("keep");
    expect(bestMove(leading)).toEqual({ score: "chance" });
  });

  test("is played for points once the game is decided", () => {
    for (const rival of [WITH_50, { ...FULL_CARD, ones: 0 }]) {
      const game = position([without(FULL_CARD, "chance"), rival], "12456");
      expect(bestMove(game)).toEqual(forPoints(game));
    }
  });
});

describe("an earlier turn", () => {
  test("is the best that can be done if later ones are played for points", () => {
    const own = without(FULL_CARD, "sixes", "largeStraight");
    const rival = without(FULL_CARD, "chance", "yahtzee");
    const theirs = distribution(rival);
    const share = (total: number) =>
      1 - (chanceOfAtLeast(theirs, total) + chanceOfAtLeast(theirs, total + 1)) / 2;
    const shares = Array.from({ length: 400 }, (_, total) => share(total));
    const game = position([own, rival], "23466", 1);
    const plain = plainTurn(game, ({ players }) =>
      distribution(players[0]!.card).outcomes.reduce(
        (chance, { total, probability }) => chance + probability * shares[total]!,
        0,
      ),
    );
    expect(plain.worth(bestMove(game))).toBeCloseTo(plain.best, 12);
    expect(winChance(game)).toBeCloseTo(plain.best, 12);
  });

  test("gives every player a chance, and the chances add up to 1", () => {
    for (const game of wander(4, 3).filter((_, step) => step % 12 === 0)) {
      const chances = chancesIn(game);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    }
  });

  test("on a small budget comes near the exact chance", () => {
    const cards = [
      { ones: 2, fours: 12, sixes: 24, fullHouse: 25, smallStraight: 30, chance: 21, yahtzee: 0 },
      { twos: 4, fives: 15, sixes: 18, fourOfAKind: 0, largeStraight: 40, fullHouse: 25, ones: 3 },
    ];
    const [estimated, exact] = [200, Infinity].map((maxStates) =>
      winChance(position(cards), { maxStates }),
    );
    expect(estimated).not.toBe(exact);
    expect(Math.abs(estimated! - exact!)).toBeLessThan(0.03);
  });

  test("does not depend on what the coach was asked before", () => {
    const game = wander(4, 3)[50]!;
    const fresh = loadCoach(coach.save());
    expect([fresh.bestMove(game), fresh.winChance(game)]).toEqual([
      bestMove(game),
      winChance(game),
    ]);
  });

  test("is played for points by someone alone", () => {
    const game = position([{}], "11256");
    expect([bestMove(game), winChance(game)]).toEqual([forPoints(game), 1]);
  });
});

test("a finished game has its winners' shares, and no move", () => {
  const end = wander(6, 3).at(-1)!;
  const scores = end.players.map(({ card }) => totals(card).total);
  expect(chancesIn(end)).toEqual(scores.map((score) => (score === Math.max(...scores) ? 1 : 0)));
  expect(refusal(() => bestMove(end))).toMatch(/^game-over/);
});

test.each([
  [{ maxStates: -1 }, "options.maxStates"],
  [{ player: 2 }, "options.player"],
  [{ states: 5 }, 'unknown key "states"'],
  [null, "options: expected an object"],
])("the options %j are refused", (options, reason) => {
  expect(refusal(() => winChance(position([{}, {}]), untyped(options)))).toContain(reason);
});
