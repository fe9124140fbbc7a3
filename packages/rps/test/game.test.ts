import { readFileSync } from "node:fs";
import {
  type Game,
  type GameOptions,
  classic,
  lizardSpock,
  loadGame,
  newGame,
  play,
  saveGame,
} from "@games/rps";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepFreeze } from "../../internal/test/deep-freeze.js";
import { mutatedText } from "../../internal/test/mutations.js";
import { errorOf, well } from "./examples.js";

const AGAINST_ROCK = { w: "paper", l: "scissors", t: "rock" } as const;

/** The game after wins, losses and ties such as "wlt". */
const after = (outcomes: string, options?: GameOptions) =>
  [...outcomes].reduce(
    (game, key) => play(game, AGAINST_ROCK[key as "w"], "rock"),
    newGame(options),
  );

describe("a game", () => {
  test("rps 7: a win adds one point, a loss takes one, a tie changes nothing", () => {
    expect(["", "w", "l", "t"].map((outcomes) => after(outcomes).score)).toEqual([0, 1, -1, 0]);
  });

  test("counts its rounds and shows the last", () => {
    expect(after("wwtl")).toStrictEqual({
      rules: classic,
      rounds: 4,
      wins: 2,
      losses: 1,
      ties: 1,
      score: 1,
      over: false,
      last: { first: "scissors", second: "rock", outcome: "loss", reason: "rock crushes scissors" },
    });
  });

  test("a tie does not use up a round of a best-of", () => {
    expect(after("ttwtlt", { bestOf: 3 }).over).toBe(false);
    expect(after("ttwtltl", { bestOf: 3 })).toMatchObject({ over: true, outcome: "loss" });
  });

  test("a best-of ends as soon as it cannot be turned round", () => {
    expect(after("www", { bestOf: 5 })).toMatchObject({ over: true, outcome: "win" });
  });

  test("an even best-of can end level", () => {
    expect(after("wwl", { bestOf: 4 }).over).toBe(false);
    expect(after("wwll", { bestOf: 4 })).toMatchObject({ over: true, outcome: "tie" });
  });

  test("a first-to ends when either player has that many wins, and takes no more rounds", () => {
    expect(after("wlwl", { firstTo: 3 }).over).toBe(false);
    expect(after("wlwll", { firstTo: 3 }).outcome).toBe("loss");
    expect(errorOf(() => after("wlwllw", { firstTo: 3 })).code).toBe("game-over");
  });

  test.each([{ bestOf: 0 }, { firstTo: 1.5 }, { bestOf: 3, firstTo: 2 }, { bestof: 3 }, null])(
    "the options %j are refused",
    (options) => expect(errorOf(() => newGame(options as never)).code).toBe("bad-argument"),
  );

  test("something that is not a game is refused", () => {
    expect(errorOf(() => play({} as Game, "rock", "rock")).message).toMatch(/^game\.wins: /);
    expect(errorOf(() => saveGame(undefined as never)).code).toBe("bad-argument");
  });

  test("is unchanged by play, and goes on the same after JSON or a save at any step", () => {
    const rules = fc.constantFrom<GameOptions<string>["rules"]>(classic, lizardSpock, well);
    const length = fc.constantFrom({}, { bestOf: 4 }, { bestOf: 7 }, { firstTo: 3 });
    const rounds = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 12 });
    fc.assert(
      fc.property(rules, length, rounds, (rules, length, rounds) => {
        let game = newGame({ rules, ...length });
        for (const picks of rounds) {
          const copies = [JSON.parse(JSON.stringify(game)), loadGame(saveGame(game))];
          expect(copies).toStrictEqual([game, game]);
          if (game.over) return;
          const [first, second] = picks.map((at) => game.rules.moves[at % game.rules.moves.length]);
          game = play(deepFreeze(game), first!, second!);
          for (const copy of copies) expect(play(copy, first!, second!)).toStrictEqual(game);
        }
      }),
    );
  });
});

describe("a save", () => {
  const text = readFileSync(new URL("fixtures/game-1.json", import.meta.url), "utf8");
  const edited = (changes: object) => JSON.stringify({ ...JSON.parse(text), ...changes });

  test("of version 1 opens and continues", () => {
    const game = loadGame(text, lizardSpock);
    expect(game).toMatchObject({ bestOf: 5, rounds: 4, wins: 2, losses: 1, over: false });
    expect(game.last?.reason).toBe("lizard poisons spock");
    expect(play(game, "spock", "rock")).toMatchObject({ score: 2, over: true, outcome: "win" });
  });

  test.each([
    [{ format: "@games/yahtzee" }, "foreign-save"],
    [{ version: 2 }, "newer-save"],
    [{ wins: -1 }, "corrupt-save"],
    [{ wins: 0 }, "corrupt-save"],
    [{ wins: 4 }, "corrupt-save"],
    [{ losses: 3 }, "corrupt-save"],
    [{ last: undefined }, "corrupt-save"],
    [{ rules: classic }, "corrupt-save"],
    [{ score: 9 }, "corrupt-save"],
  ])("that no game leads to is refused (%#)", (changes, code) => {
    expect(errorOf(() => loadGame(edited(changes))).code).toBe(code);
  });

  test("under other rules than those expected is foreign", () => {
    expect(errorOf(() => loadGame(text, classic)).code).toBe("foreign-save");
  });

  test("once mutated, opens or gives the package's error", () => {
    fc.assert(
      fc.property(mutatedText(text), (mutated) => {
        expect(errorOf(() => saveGame(loadGame(mutated))).code ?? "fine").toMatch(/fine|-save$/);
      }),
      { numRuns: 500 },
    );
  });
});
