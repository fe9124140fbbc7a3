import { createRng } from "@games/rng";
import { type AnyGame, type Card, type Game, type Level } from "@games/yahtzee";
import { newGame, play, resign, totals } from "@games/yahtzee";
import { chanceOfAtLeast, computerMove, createCoach, loadCoach } from "@games/yahtzee/coach";
import { describe, expect, test } from "vitest";
import { FULL_CARD, faces, position, refusal, untyped, without } from "./examples.js";
import { plainTurn } from "./plain-turn.js";

const coach = createCoach();
const { advise, distribution, review, reviewToWin, bestMove, winChance } = coach;

/** 273 points, with only Chance open. */
const LAST: Card = { ...without(FULL_CARD, "chance"), threeOfAKind: 9, yahtzee: 50 };
const HALF: Card = {
  ...{ ones: 3, twos: 6, sixes: 18 },
  ...{ fullHouse: 25, smallStraight: 30, largeStraight: 40, yahtzee: 50 },
};
const chanceOf = (card: Card, target: number, maxStates?: number) =>
  advise({ card, dice: [], rollsLeft: 3, target, maxStates })[0]!;

describe("advice for a target", () => {
  test("gambles where the best mean has no chance", () => {
    const ranked = advise({ card: LAST, dice: faces("44566"), rollsLeft: 1, target: 301 });
    expect(ranked[0]).toMatchObject({
      move: { keep: [5, 6, 6] },
      chance: expect.closeTo(1 / 12, 12),
      isExact: true,
    });
    expect(ranked.find(({ move }) => "score" in move)!.chance).toBe(0);
  });

  test("plays the later turns for the target too", () => {
    const [best] = advise({ card: HALF, dice: faces("11256"), rollsLeft: 1, target: 300 });
    expect(best).toMatchObject({ chance: expect.closeTo(0.2919, 4), isExact: true });
  });

  test("rates each move as trying every throw does", () => {
    const card = without(FULL_CARD, "sixes", "largeStraight", "chance");
    const plain = plainTurn(
      position([card], "23466", 1),
      ({ players }) => chanceOf(players[0]!.card, 240).chance!,
    );
    const ranked = advise({ card, dice: faces("23466"), rollsLeft: 1, target: 240 });
    expect(ranked[0]!.chance).toBeCloseTo(plain.best, 10);
    for (const { move, chance } of ranked) expect(chance).toBeCloseTo(plain.worth(move), 10);
  });

  test("is never less likely to reach it than play for the mean", () => {
    const forMean = distribution(HALF);
    for (const target of [400, 330, 290, 250, 210])
      expect(chanceOf(HALF, target).chance).toBeGreaterThan(chanceOfAtLeast(forMean, target));
  });

  test("that is reached, or out of reach, is the advice for points", () => {
    const roll = { card: HALF, dice: faces("11256"), rollsLeft: 2 };
    const ranked = (chance: number) =>
      advise(roll).map((one) => ({ ...one, chance, isExact: true }));
    expect(advise({ ...roll, target: 100 })).toEqual(ranked(1));
    expect(advise({ ...roll, target: 1e9 })).toEqual(ranked(0));
  });

  test.each([250, 300, 400])("of %i on a small budget says that it is an estimate", (target) => {
    const [estimate, exact] = [chanceOf(HALF, target, 20_000), chanceOf(HALF, target)];
    expect([estimate.isExact, exact.isExact]).toEqual([false, true]);
    expect(Math.abs(estimate.chance! - exact.chance!)).toBeLessThan(0.05);
  });

  test("does not depend on what the coach was asked before", () => {
    const roll = { card: HALF, dice: faces("11256"), rollsLeft: 1, target: 260 };
    expect(loadCoach(coach.save()).advise(roll)).toEqual(advise(roll));
  });
});

describe("a review by the chance of winning", () => {
  const cards = [LAST, { ...LAST, chance: 27 }];
  const start = newGame({ players: ["Ann", "Bo"], cards });
  const rolled = play(start, { keep: [], rolled: faces("44566") });
  const last = play(rolled, { keep: faces("4566"), rolled: [4] });

  test("finds no mistake in the moves of bestMove, though they give points away", () => {
    const rng = createRng(2);
    const late = without(FULL_CARD, "fours", "fullHouse", "chance", "threeOfAKind");
    let game: Game = newGame({ players: ["Ann", "Bo"], cards: [late, { ...late, yahtzee: 50 }] });
    while (!game.over) game = play(game, bestMove(game), rng);
    expect(review(game)[0]!.mistakes).toBeLessThan(0);
    expect([0, 1].map((player) => reviewToWin(game, { player }).mistakes)).toEqual([0, 0]);
  });

  test("lists every decision, with the chance that it gave away", () => {
    const { decisions, mistakes } = reviewToWin(play(last, { score: "chance" }), { player: 0 });
    expect(decisions).toHaveLength(2);
    expect(decisions[1]).toMatchObject({
      best: bestMove(last),
      cost: expect.closeTo(winChance(last), 9),
    });
    expect(mistakes).toBeCloseTo(-decisions[0]!.cost - decisions[1]!.cost, 12);
  });

  test("starts where it is told to, and takes a target for the win", () => {
    const options = { player: 0, since: 2, target: 301 };
    expect(reviewToWin(play(last, { score: "chance" }), options).decisions).toMatchObject([
      { best: { keep: [5, 6, 6] }, cost: expect.closeTo(1 / 12, 9) },
    ]);
  });

  test.each([undefined, 301])("says which costs are estimates (target %s)", (target) => {
    const half = newGame({ players: ["Ann", "Bo"], cards: [HALF, HALF] });
    const opened = play(play(half, { keep: [], rolled: faces("11256") }), { score: "chance" });
    const marks = (game: Game, maxStates?: number) =>
      reviewToWin(game, { player: 0, target, maxStates }).decisions.map(({ isExact }) => isExact);
    expect(marks(last)).toEqual([true]);
    expect(marks(opened, Infinity)).toEqual([true]);
    expect(marks(opened, 100)).toEqual([false]);
  });

  test("gives a player who resigned no chance", () => {
    expect([0, 1].map((player) => winChance(resign(start), { player }))).toEqual([0, 1]);
  });
});

describe("the computer", () => {
  const game = position([LAST, { ...LAST, chance: 29 }], "44566", 1);

  test.each<[Level, unknown]>([
    ["easy", { keep: [6, 6] }],
    ["optimal", { score: "chance" }],
    ["plays-to-win", { keep: [5, 6, 6] }],
  ])("at the level %s plays its own way", (level, move) => {
    expect(totals(game).total).toBe(273);
    expect(computerMove(game, level)).toEqual(move);
  });

  test("with no table puts a made hand in its highest column, and a 0 in its lowest", () => {
    const rng = createRng(3);
    let game: AnyGame = newGame({ players: ["Ann"], rules: "triple-yahtzee" });
    while (!game.over) game = play(game, computerMove(game, "optimal"), rng);
    const card = game.players[0]!.card;
    const filled = game.history.flatMap(({ move }) => ("score" in move ? [move.score] : []));
    for (const kind of ["fullHouse", "smallStraight", "largeStraight", "yahtzee"]) {
      const boxes = filled.filter((box) => box.startsWith(kind));
      const [made, missed] = [boxes.filter((box) => card[box]), boxes.filter((box) => !card[box])];
      expect([...missed, ...made.toReversed()]).toEqual(boxes.toSorted());
    }
  });

  test.each(["12246", "23356", "13446"])("with no table gives up no box for a first %s", (dice) => {
    const start = newGame({ players: ["Ann"], rules: "triple-yahtzee" });
    const rolled = { ...play(start, { keep: [], rolled: faces(dice) }), rollsLeft: 0 };
    expect(totals(play(rolled, computerMove(rolled, "optimal"))).total).toBeGreaterThan(0);
  });

  test("refuses an unknown level, and a coach of other rules", () => {
    const yatzy = newGame({ players: ["Ann"], rules: "yatzy" });
    expect(refusal(() => computerMove(game, untyped("hard")))).toContain("plays-to-win");
    expect(refusal(() => computerMove(yatzy, "optimal", { coach }))).toContain("the yatzy rules");
  });
});
