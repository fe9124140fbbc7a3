import { createRng } from "@games/rng";
import { type Game, newGame, play, ruleSets, simpleMove, totals } from "@games/yahtzee";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepFreeze } from "../../internal/test/deep-freeze.js";
import { mutatedValue } from "../../internal/test/mutations.js";
import {
  FULL_CARD,
  RULES_NAMES,
  faces,
  position,
  refusal,
  scoreRoll,
  unlessRefused,
  untyped,
  wander,
  wanderings,
  without,
} from "./examples.js";

const start = newGame({ players: ["Ann", "Bo"] });
const rolled = play(start, { keep: [], rolled: faces("31363") });
const totalOf = ({ players, rules }: Game, seat = 0) => totals(players[seat]!.card, rules).total;

describe("the baseline", () => {
  test("yahtzee 1: players have a name and a card, and play five dice for thirteen rounds", () => {
    expect(start.players).toEqual([
      { name: "Ann", card: {} },
      { name: "Bo", card: {} },
    ]);
    const steps = wander(1);
    expect(new Set(steps.map(({ dice }) => dice.length))).toEqual(new Set([0, 5]));
    expect([...new Set(steps.map(({ round }) => round))]).toEqual(
      Array.from({ length: 13 }, (_, before) => before + 1),
    );
  });

  test("yahtzee 4: each new die is one draw, 1 + floor(random() * 6)", () => {
    const draws = [0, 1 / 6 - 1e-9, 1 / 6, 0.5, 1 - 2 ** -53, 0.7, 0.4];
    const random = () => draws.shift()!;
    const first = play(start, { keep: [] }, random);
    expect(first.dice).toEqual([1, 1, 2, 4, 6]);
    expect(play(first, { keep: [6, 1, 2] }, random).dice).toEqual([1, 5, 2, 3, 6]);
    expect(draws).toEqual([]);
  });

  test("yahtzee 5: a turn has three rolls, with any dice kept, and fills one box", () => {
    const second = play(rolled, { keep: [3, 3, 3], rolled: [2, 2] });
    const third = play(second, { keep: [2, 2], rolled: [2, 4, 4] });
    expect([rolled, second, third].map(({ rollsLeft }) => rollsLeft)).toEqual([2, 1, 0]);
    expect(refusal(() => play(third, { keep: [] }, Math.random))).toContain("No rolls are left");
    const next = play(third, { score: "fullHouse" });
    expect(next).toMatchObject({ current: 1, round: 1, dice: [], rollsLeft: 3 });
    expect(next.players.map(({ card }) => card)).toEqual([{ fullHouse: 25 }, {}]);
  });

  test("yahtzee 5: the upper bonus of 35 comes at 63", () => {
    const game = position([without(FULL_CARD, "ones", "chance")]);
    expect(scoreRoll(game, "11123", "ones").history.at(-1)!.points).toBe(3 + 35);
    expect(scoreRoll(game, "11223", "ones").history.at(-1)!.points).toBe(2);
  });

  test("yahtzee 5: each further Yahtzee earns 100, and is a joker", () => {
    let game = scoreRoll(newGame({ players: ["Ann"] }), "44444", "yahtzee");
    expect(refusal(() => scoreRoll(game, "44444", "largeStraight"))).toBe(
      "illegal-move: Five of a kind is a joker now, and must go in Fours.",
    );
    game = scoreRoll(scoreRoll(game, "44444", "fours"), "44444", "largeStraight");
    expect(game.players[0]!.card).toEqual({
      yahtzee: 50,
      fours: 20,
      largeStraight: 40,
      yahtzeeBonus: 200,
    });
  });
});

describe("a game", () => {
  test.each([
    ["official", { yahtzee: 0 }, 20],
    ["free-joker", { yahtzee: 50 }, 170],
    ["no-bonus", { yahtzee: 50 }, 70],
    ["yatzy", { yatzy: 50 }, 70],
  ] as const)("under %s with %j, five fours bring the total to %i", (rules, card, total) => {
    expect(totalOf(scoreRoll(position([card], "", 3, rules), "44444", "fours"))).toBe(total);
  });

  test("is won by the highest total, or shared in a tie", () => {
    const cards = [without(FULL_CARD, "chance"), FULL_CARD, { ...FULL_CARD, chance: 5 }];
    const winners = (dice: string) => scoreRoll(position(cards), dice, "chance").winners;
    expect(["66641", "66631", "66621"].map(winners)).toEqual([[0], [0, 1], [1]]);
  });

  test("always ends with full cards, whose totals its history explains", () => {
    fc.assert(
      fc.property(wanderings(), (steps) => {
        const end = steps.at(-1)!;
        expect(steps.slice(0, -1).flatMap(({ winners }) => winners)).toEqual([]);
        end.players.forEach(({ card }, seat) => {
          expect(Object.keys(card)).toEqual(expect.arrayContaining([...ruleSets[end.rules].boxes]));
          const own = end.history.filter(({ player }) => player === seat);
          expect(own.reduce((sum, { points }) => sum + points, 0)).toBe(totalOf(end, seat));
        });
      }),
      { numRuns: 40 },
    );
  });

  test("is plain JSON, and play leaves a frozen one untouched", () => {
    fc.assert(
      fc.property(wanderings(), (steps) => {
        const end = steps.at(-1)!;
        const replayed = end.history.reduce(
          (game, { move }) => play(deepFreeze(game), deepFreeze(move)),
          steps[0]!,
        );
        expect(JSON.parse(JSON.stringify(replayed))).toStrictEqual(end);
      }),
      { numRuns: 40 },
    );
  });

  test("shares no list with the move that made it", () => {
    const move = { keep: [3], rolled: [1, 2, 4, 5] };
    const game = play(rolled, move);
    move.keep[0] = move.rolled[0] = 6;
    expect(game.history.at(-1)!.move).toEqual({ keep: [3], rolled: [1, 2, 4, 5] });
  });
});

describe("a caller's mistake", () => {
  test.each([
    [start, { score: "ones" }, "illegal-move: Roll the dice before you score."],
    [start, { keep: [1] }, "illegal-move: There is nothing to keep before the first roll."],
    [start, { keep: [] }, "needs-random: "],
    [rolled, { keep: [6, 6] }, "illegal-move: Cannot keep 6 6: the dice show 3 1 3 6 3."],
    [rolled, { keep: [6], rolled: [1] }, "illegal-move: Keeping 1 of the dice leaves 4 to roll"],
    [rolled, { keep: [0] }, "bad-argument: move.keep[0]: "],
    [rolled, { score: "yatzy" }, "bad-argument: move.score: "],
    [rolled, { keep: [], score: "ones" }, "bad-argument: move: expected either"],
    [position([{ ones: 0 }], "11111"), { score: "ones" }, "Ones is already filled, with 0."],
    [position([{}], "11111", 3), { keep: [] }, "impossible-position: game.rollsLeft: dice are"],
    [position([FULL_CARD]), { keep: [] }, "impossible-position: game.players[0].card: the card is"],
    [wander(1).at(-1)!, { keep: [] }, "game-over: "],
  ])("in a move is refused with the reason (%#)", (game, move, reason) => {
    expect(refusal(() => play(game, untyped(move)))).toContain(reason);
  });

  test.each([1, -0.1, NaN, "0.5"])("a draw of %s is refused", (draw) => {
    expect(refusal(() => play(start, { keep: [] }, () => untyped(draw)))).toContain("[0, 1)");
  });

  test.each([
    [{ players: [] }, "options.players: expected at least 1"],
    [{ players: Array(101).fill("Ann") }, "options.players: expected at most 100"],
    [{ players: ["Ann", " "] }, "options.players[1]: a name cannot be blank"],
    [{ players: ["Ann"], rule: "yatzy" }, 'Did you mean "rules"?'],
    [undefined, "options: expected an object"],
  ])("in the options is refused with the place (%#)", (options, reason) => {
    expect(refusal(() => newGame(untyped(options)))).toContain(reason);
  });

  test("a mutated game is played or refused, and never crashes", () => {
    fc.assert(
      fc.property(mutatedValue({ ...wander(2)[41], history: [] }), (game) => {
        unlessRefused(() => play(untyped(game), simpleMove(untyped(game)), () => 0.5));
      }),
      { numRuns: 500 },
    );
  });
});

describe("the easy player", () => {
  test.each([
    ["23456", { score: "largeStraight" }],
    ["23451", { score: "largeStraight" }],
    ["23452", { keep: [2, 3, 4, 5] }],
    ["55512", { keep: [5, 5, 5] }],
  ])("with %s plays %j", (dice, move) => {
    expect(simpleMove(position([{}], dice))).toEqual(move);
  });

  test.each(RULES_NAMES)("plays %s legally, and averages over 190", (rules) => {
    const { random } = createRng(rules);
    const scores = Array.from({ length: 100 }, () => {
      let game = newGame({ players: ["Pip"], rules });
      while (!game.over) game = play(game, simpleMove(game), random);
      return totalOf(game);
    });
    expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(190);
  });
});
