import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { games, scratchFile } from "./run-games.js";

const cache = vi.hoisted(() => ({ cache: "" }));
vi.mock("env-paths", () => ({ default: () => cache }));
beforeEach(() => void (cache.cache = dirname(scratchFile("unused"))));

const ANN = ["--player", "Ann"];
const BO = ["--player", "Bo"];
/** 273 points, with only Chance open. */
const LAST = "1s=3,2s=6,3s=9,4s=12,5s=15,6s=18,3kind=9,4kind=21,fh=25,ss=30,ls=40,yahtzee=50";

/** With this seed, the first roll is 3 5 6 2 5. */
const yahtzee = (answers: string[], ...args: string[]) =>
  games(["yahtzee", "--seed", "1", ...args], answers);
const printed = async (answers: string[], ...args: string[]) =>
  (await yahtzee(answers, ...args)).stdout;
const rollsIn = (stdout: string) => stdout.match(/^\w+ rolls [\d ]{9}/gm)!;

describe("--rules", () => {
  test.each([
    ["ours.json", '\uFEFF{\r\n"boxes": ["fives"], "upperBonus": { "threshold": 10 }\r\n}\r\n'],
    ["ours.YML", "boxes: [fives]\nupperBonus:\n  threshold: 10\n"],
  ])("plays the house rules in %s, which a save then carries", async (name, text) => {
    const save = scratchFile("save.json");
    await yahtzee([], ...ANN, "--rules", scratchFile(name, text), "--save", save);
    expect((await games(["yahtzee", "--load", save], ["fives"])).stdout).toMatch(
      /Rules: ours\.[^]*10 in Fives, plus the upper bonus of 35[^]*finishes with 45[^]*Review/,
    );
  });

  test.each([
    ["ours.json", '{\n"dice": 6,\n}', "ours.json:3: this is not JSON"],
    ["ours.yaml", "joker: forsed", "ours.yaml: rules.joker: "],
    ["ours.yaml", "rolls: 2\nrolls: 4", 'the key "rolls" is here twice'],
    ["ours.json", '{ "dice": 3, "dice": 4 }', 'the key "dice" is here twice'],
    ["ours.yaml", "- official", "ours.yaml: rules: expected an object, found a list"],
    ["ours.yaml", "rolls: 2\nrolls: 4", 'ours.yaml:2: the key "rolls" is here twice.'],
    ["ours.json", '{"rolls": 2,\n"rolls": 4}', 'ours.json:2: the key "rolls" is here twice.'],
    ["missing.yaml", undefined, "missing.yaml"],
  ])("refuses %s with %j before it asks anything", async (name, text, reason) => {
    expect(await yahtzee([], "--rules", scratchFile(name, text))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });

  test.each(["Maxi Yatzy", "triple-yahtzee"])(
    "%s has hints and a rival, with no coach",
    async (rules) => {
      const args = ["yahtzee", "--seed", "1", "--rules", rules, ...ANN, "--computer", "optimal"];
      const { stdout } = await games(args, ["hint", "score 1"], { isScreen: true });
      const lines = stripVTControlCharacters(stdout).split("\n");
      expect(lines.join(" ")).toMatch(
        /too large for the coach.*A good guess: (keep|score).*Abacus rolls/,
      );
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
    },
  );
});

describe("undo", () => {
  test("goes back past the computer's turn, and the dice fall as they did", async () => {
    const stdout = await printed(["fives", "undo", "chance"], ...ANN, "--computer", "easy");
    const [before, after] = stdout.split("Taken back.");
    expect(rollsIn(after!)).toEqual(rollsIn(before!));
    expect(after).toContain("Ann scores 21 in Chance, for a total of 21.");
  });

  test("does not take back a first roll", async () => {
    expect(await printed(["undo"], ...ANN)).toContain("There is nothing to undo.");
  });
});

test("a player who resigns loses, and has a review of what was played", async () => {
  expect(await printed(["resign"], ...ANN, ...BO)).not.toContain("0 of 0");
  expect(await printed(["fives", "ones", "resign"], ...ANN, ...BO)).toMatch(
    /Ann resigns\.[^]*Bo wins at once\.[^]*outlook\n[^]*Ann found the best move in 0 of 1/,
  );
});

describe("the scorekeeper", () => {
  test("takes the dice that were thrown, and lets a slip be mended", async () => {
    const lines = ["1234", "12346", "undo", "12345", "11", "1", "undo", "2345", "6", "large"];
    const stdout = await printed(lines, ...ANN, "--scorekeeper");
    expect(stdout).toContain("That is four of the dice, and five went in the cup.");
    expect(rollsIn(stdout).map((line) => line.replace(/\D/g, ""))).toEqual([
      "12346",
      "12345",
      "62345",
    ]);
    expect(stdout).toContain("Ann scores 40 in Large straight");
  });

  test("can take back the move that ended the game, also from a save", async () => {
    const save = scratchFile("save.json");
    const args = [...ANN, "--card", LAST, "--scorekeeper", "--save", save];
    expect(await printed(["11234", "chance"], ...args)).toMatch(/with 284 points[^]*Review/);
    const lines = ["unod", "UNDO", "undo", "11235", "chance", ""];
    expect((await games(["yahtzee", "--load", save], lines)).stdout).toMatch(
      /with 284 points[^]*The game is over\.[^]*Taken back[^]*with 285 points[^]*Review/,
    );
  });

  test("is saved, with the target and the paper cards", async () => {
    const save = scratchFile("save.json");
    await yahtzee([], ...ANN, "--card", LAST, "--scorekeeper", "--target", "301", "--save", save);
    const { stdout } = await games(["yahtzee", "--load", save], ["11566", "566", "44", "hint"]);
    expect(stdout).toMatch(/Round 13 of 13: Ann[^]*^keep 5 6 6 +297\.00 +8\.3%$/m);
  });
});

test.each([
  [["--card", "ones=3", ...ANN], "Give it after the --player"],
  [[...ANN, ...BO, "--card", "twos=7"], "Bo: card.twos: this box cannot hold 7"],
])("the paper cards of %j are refused", async (args, reason) => {
  const { status, stderr } = await yahtzee([], ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

describe("the coach", () => {
  const trailing = [...ANN, "--card", LAST, "--scorekeeper", "--coach"];
  const rival = [...BO, "--card", `${LAST},chance=27`];
  const toLastRoll = ["11566", "566", "44"];

  test("does not blame a gamble that was right for the win", async () => {
    const stdout = await printed([...toLastRoll, "566", "12", "chance"], ...trailing, ...rival);
    expect(stdout).toContain("Coach: That gave away 1.00 points, but no chance of winning.");
    expect(stdout).toContain("Ann found the best move in 3 of 3 decisions.\n");
  });

  test.each([
    [rival, "12.50% chance of winning"],
    [["--target", "301"], "8.33% chance of 301"],
  ])("with %j blames the safe move that cannot succeed", async (args, lost) => {
    const stdout = await printed([...toLastRoll, "chance"], ...trailing, ...args);
    expect(stdout).toContain(`That gave away ${lost}. The best move was to keep 5 6 6.`);
    expect(stdout).toContain("1 roll left: keep 5 6 6, not score Chance");
    expect(stdout).not.toContain("estimate");
  });

  test.each([
    [["--target", "250"], "250"],
    [BO, "winning"],
  ])("with %j says that an early cost is an estimate", async (args, goal) => {
    const stdout = await printed(
      ["23456", "ones", "resign"],
      ...ANN,
      "--scorekeeper",
      "--coach",
      ...args,
    );
    expect(stdout).toContain(`% chance of ${goal}, by estimate. The best move was to score Large`);
    expect(stdout).toMatch(/not score Ones \([\d.]+%, by estimate\)/);
  });

  test("lists every mistake", async () => {
    const boxes = Array.from({ length: 13 }, (_, at) => `score ${at + 1}`);
    const stdout = await printed(boxes, ...ANN);
    const right = Number(/best move in (\d+) of 13/.exec(stdout)![1]);
    expect(right).toBeLessThan(5);
    expect(stdout.match(/^ {2}Round/gm)).toHaveLength(13 - right);
  });
});
