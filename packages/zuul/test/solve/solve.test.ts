import { createRng } from "@games/rng";
import { type Effect, type Item, type Room, type World, newGame, play } from "@games/zuul";
import { generateWorld } from "@games/zuul/generate";
import { type NextStep, hint, solve } from "@games/zuul/solve";
import { cloakOfDarkness, lastMinute } from "@games/zuul/worlds";
import { describe, expect, test } from "vitest";
import { harbour } from "../worlds/harbour.js";
import { keep } from "../worlds/keep.js";
import { saltmarsh } from "../worlds/saltmarsh.js";
import { replay } from "./verdicts.js";

const refusal = { name: "ZuulError", code: "bad-argument" };

function solved(world: World) {
  const solution = solve(world);
  expect(solution.winnable).toBe("yes");
  expect(replay(world, solution.walkthrough!, solution).outcome).toBe("won");
  expect(solution.lowerBound).toBeLessThanOrEqual(solution.walkthrough!.length);
  return solution;
}

describe("solve", () => {
  test("Cloak of Darkness takes five moves, and no fewer", () => {
    expect(solved(cloakOfDarkness)).toMatchObject({ shortest: true, lowerBound: 5 });
  });

  test("The Last Minute takes 36 moves, and no fewer", () => {
    expect(solved(lastMinute)).toMatchObject({ shortest: true, lowerBound: 36 });
  });

  test("a win on the last move that the limit allows is a win", () => {
    expect(solve({ ...lastMinute, moveLimit: 36 }).winnable).toBe("yes");
    expect(solve({ ...lastMinute, moveLimit: 35 }).winnable).toBe("no");
  });

  test("a generated world of 100 rooms and 30 items gets its shortest walkthrough", () => {
    const world = generateWorld({ rooms: 100, items: 30 }, createRng(1).random);
    expect(solved(world).shortest).toBe(true);
  });

  test("a maze with 30 keys and four hands gets a walkthrough and a lower bound", () => {
    const { lowerBound, walkthrough } = solved(keep(100, 30, 3));
    expect(lowerBound).toBeGreaterThan(walkthrough!.length / 2);
  });

  test("a world of 30 rooms and 50 items whose puzzles are rules is solved", () => {
    expect(Object.keys(saltmarsh.rooms)).toHaveLength(30);
    expect(Object.keys(saltmarsh.items!)).toHaveLength(50);
    solved(saltmarsh);
  });

  test("a win that needs something put down is found", () => {
    const world: World = {
      title: "The Plate",
      start: "hall",
      rooms: {
        hall: {
          name: "Hall",
          description: "",
          exits: { north: { to: "vault", if: { in: { brick: "hall" } } } },
        },
        vault: { name: "Vault", description: "" },
      },
      items: { brick: { name: "brick", location: "player" } },
      rules: [{ on: "go north", after: true, end: "won" }],
    };
    expect(solved(world).walkthrough).toEqual(["drop brick", "north"]);
  });

  test.each<[Room["dark"], Item["light"]]>([
    [true, { in: { crystal: "here" } }],
    [{ not: { in: { crystal: "cave" } } }, undefined],
  ])("a thing may have to be put down to give light: %j, %j", (dark, light) => {
    const { walkthrough } = solved({
      title: "The Crystal",
      start: "hall",
      rooms: {
        hall: { name: "Hall", description: "", exits: { down: "cave" } },
        cave: { name: "Cave", description: "", exits: { up: "hall" }, dark },
      },
      items: {
        crystal: { name: "crystal", location: "hall", light },
        gem: { name: "gem", location: "cave" },
      },
      rules: [{ on: "take gem", after: true, end: "won" }],
    });
    expect(walkthrough).toEqual(["take crystal", "down", "drop crystal", "take gem"]);
  });

  test.each<Effect>([{ moveBeside: { gem: "chest" } }, { swap: ["gem", "chest"] }])(
    "a thing can follow one that a rule has put in either of two rooms: %j",
    (following) => {
      const { walkthrough } = solved({
        title: "Two rooms",
        start: "hall",
        rooms: {
          hall: { name: "Hall", description: "", exits: { east: "yard" } },
          yard: { name: "Yard", description: "", exits: { west: "hall" } },
        },
        items: { gem: { name: "gem" }, chest: { name: "chest", fixed: true } },
        rules: [
          { on: "jump", if: { at: ["hall", "yard"] }, move: { chest: "here" } },
          { on: "wait", ...following },
          { on: "everyTurn", if: { has: "gem" }, end: "won" },
        ],
      });
      expect(walkthrough).toEqual(["jump", "wait", "take gem"]);
    },
  );

  test("a win that takes luck is found in a world too large to list", () => {
    const world: World = {
      ...keep(100, 30, 2),
      counters: { clock: { max: 500, step: 1, done: { end: "lost" } } },
      verbs: { sing: ["sing"] },
      rules: [{ on: "sing", if: { at: "room99" }, chance: 0.5, end: "won" }],
    };
    const { walkthrough = [], luck } = solve(world, { maxStates: 60_000 });
    expect(replay(world, walkthrough, { luck }).outcome).toBe("won");
  });

  test("a beginning that is too hard leaves some budget for one that is easy", () => {
    const world: World = {
      ...saltmarsh,
      flags: [...(saltmarsh.flags ?? []), "blessed"],
      rules: [
        { on: "start", chance: 0.5, set: { blessed: true } },
        { on: "wait", if: { is: "blessed" }, end: "won" },
        ...saltmarsh.rules!,
      ],
    };
    expect(solve(world, { maxStates: 3000 })).toMatchObject({ walkthrough: ["wait"], luck: [0] });
  });

  test("a code is read from the rule that wants it, and a boat is rowed", () => {
    expect(solved(harbour).walkthrough).toEqual(
      expect.arrayContaining(["type 4712", "enter rowing boat"]),
    );
  });

  test("with no win found, it says how far it got and what is missing", () => {
    const { path, missing } = solve(saltmarsh, { maxStates: 3000 }).closest!;
    expect(replay(saltmarsh, path).moves).toBeGreaterThan(0);
    expect(missing).toContainEqual(expect.stringMatching(/^(reach|get) \w/));
  });

  test("a spent budget gives unknown, and the same budget gives the same answer", () => {
    expect(solve(saltmarsh, { maxStates: 50 })).toMatchObject({
      winnable: "unknown",
      shortest: false,
    });
    expect(solve(lastMinute, { maxStates: 9000 })).toEqual(solve(lastMinute, { maxStates: 9000 }));
  });

  test("progress rises, and stays within the budget", () => {
    const reports: number[] = [];
    solve(saltmarsh, { maxStates: 3000, onProgress: (done, total) => reports.push(done / total) });
    expect(reports.length).toBeGreaterThan(10);
    expect(reports).toEqual(reports.toSorted((one, other) => one - other));
    expect(reports.at(-1)).toBeLessThanOrEqual(1);
  });

  test.each([
    { maxStates: 0 },
    { maxStates: 1.5 },
    { maxstates: 9 },
    { onProgress: 1 },
    { from: {} },
    null,
  ])("the options %j are refused", (options) => {
    expect(() => solve(cloakOfDarkness, options as never)).toThrow(
      expect.objectContaining(refusal),
    );
  });
});

describe("hint", () => {
  test("following each hint wins, after a muddled start", () => {
    let game = play(
      lastMinute,
      newGame(lastMinute),
      "take herring. w. take bun. drop herring. e. e. d. give bun to goose. take key. u. w. use key",
    );
    const { moves } = game;
    const first = hint(lastMinute, game);
    while (!game.over) game = play(lastMinute, game, hint(lastMinute, game).command!);
    expect(game.outcome).toBe("won");
    expect(first).toMatchObject({ walkthrough: { length: game.moves - moves } });
  });

  test("given the last hint, it keeps to that way, and needs no search", () => {
    let game = newGame(lastMinute);
    let previous = hint(lastMinute, game);
    const { walkthrough } = previous as NextStep;
    for (const line of walkthrough) {
      game = play(lastMinute, game, "look");
      previous = hint(lastMinute, game, { previous, maxStates: 1 });
      expect(previous.command).toBe(line);
      game = play(lastMinute, game, line);
    }
    expect(hint(lastMinute, game, { previous })).toEqual({ winnable: "no" });
  });

  test("a last hint that no longer wins is set aside", () => {
    const world = cloakOfDarkness;
    const previous = hint(world, newGame(world));
    expect(hint(world, play(world, newGame(world), "s"), { previous }).command).toBe("north");
    expect(hint(world, play(world, newGame(world), "s. s"), { previous }).winnable).toBe("no");
    expect(() => hint(world, newGame(world), { previous: "west" as never })).toThrow(
      expect.objectContaining(refusal),
    );
  });

  test("it says when the game can no longer be won", () => {
    const world = cloakOfDarkness;
    expect(hint(world, play(world, newGame(world), "s. s"))).toEqual({ winnable: "no" });
    expect(hint(world, play(world, newGame(world), "quit"))).toEqual({ winnable: "no" });
  });

  test("it counts the moves already made against the limit", () => {
    const world = { ...cloakOfDarkness, moveLimit: 6 };
    expect(hint(world, play(world, newGame(world), "wait")).command).toBe("west");
    expect(hint(world, play(world, newGame(world), "wait. wait")).winnable).toBe("no");
  });

  test("it admits that it does not know", () => {
    expect(hint(saltmarsh, newGame(saltmarsh), { maxStates: 50 })).toEqual({ winnable: "unknown" });
  });

  test("it needs a game of its own world", () => {
    for (const game of [newGame(lastMinute), undefined as never]) {
      expect(() => hint(cloakOfDarkness, game)).toThrow(expect.objectContaining(refusal));
    }
  });
});
