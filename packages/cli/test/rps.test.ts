import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createRng } from "@games/rng";
import { botNames } from "@games/rps/bots";
import { describe, expect, test } from "vitest";
import { games, scratchFile } from "./run-games.js";

const REQUEST = "Choose your weapon!\n1 Paper\n2 Scissors\n3 Rock\n";
const AGAIN = "Do you want to play again (y or n)?\n";
const WON = "I have been vanquished!";
const LOST = "You have met your doom!";
const TIED = "We are equally matched. You are a worthy adversary.";

/** A seed from which the computer plays rock, paper, paper, rock, rock, paper. */
const SEED = `${[...Array(10_000).keys()].find((seed) => {
  const { random } = createRng(seed);
  return [3, 1, 1, 3, 3, 1].every((number) => Math.floor(1 + random() * 3) === number);
})}`;

const rps = (answers: string[] | string, ...args: string[]) => games(["rps", ...args], answers);
const seeded = async (answers: string[] | string, ...args: string[]) =>
  (await rps(answers, "--seed", SEED, ...args)).stdout;
const again = (moves: string) => [...moves].flatMap((move) => [move, "y"]);
const botMoves = (stdout: string) =>
  [...stdout.matchAll(/I choose (\w+)!/g)].map(([, move]) => move);

describe("the baseline", () => {
  test("rps 1: one human plays the computer, and paper, scissors and rock beat in turn", async () => {
    const verdicts = (await seeded(again("123"))).match(/^(I have been|You have met|We are).*/gm);
    expect(verdicts).toEqual([WON, WON, LOST]);
  });

  test("rps 2: a round opens with the request and a numbered list", async () => {
    expect(await rps([])).toEqual({ status: 0, stdout: REQUEST, stderr: "" });
  });

  test("rps 3: an invalid answer has no effect, and the request is repeated", async () => {
    const stdout = await seeded(["0", "", "lizard", "1", "n"]);
    expect(stdout.split(REQUEST)).toHaveLength(5);
    expect(stdout.endsWith(await seeded(["1", "n"]))).toBe(true);
  });

  test("rps 4: both choices are stated", async () => {
    expect(await seeded(["1"])).toContain("\nYou chose paper!\nI choose rock!\n");
  });

  test("rps 5: by default the computer picks floor(1 + random() * 3)", async () => {
    const { random } = createRng(7);
    const menu = [undefined, "paper", "scissors", "rock"];
    const { stdout } = await rps(again("1".repeat(30)), "--seed", "7");
    expect(botMoves(stdout)).toEqual(
      Array.from({ length: 30 }, () => menu[Math.floor(1 + random() * 3)]),
    );
  });

  test.each([
    ["1", WON, 1],
    ["2", LOST, -1],
    ["3", TIED, 0],
  ])("rps 6, rps 7: against rock, %s gives %j and %i", async (move, verdict, score) => {
    expect(await seeded([move])).toContain(
      `\n${verdict}\nWe have matched wits 1 times, and your score is ${score}\n`,
    );
  });

  test("rps 8: the score follows each round, and the answer's first letter decides", async () => {
    const stdout = await seeded(["1", "Yes please", "1", "perhaps", "NO", "1"]);
    expect(stdout).toContain(`We have matched wits 1 times, and your score is 1\n${AGAIN}Choose`);
    expect(stdout.endsWith(`is 1\n${AGAIN}Please answer y or n.\n${AGAIN}`)).toBe(true);
  });

  test("rps 9: the reference run", async () => {
    const rounds = [
      ["paper", "rock", WON, 1],
      ["paper", "paper", TIED, 1],
      ["scissors", "paper", WON, 2],
      ["rock", "rock", TIED, 2],
      ["rock", "rock", TIED, 2],
      ["rock", "paper", LOST, 1],
    ].map(
      ([human, computer, verdict, score], index) =>
        `${REQUEST}You chose ${human}!\nI choose ${computer}!\n${verdict}\n` +
        `We have matched wits ${index + 1} times, and your score is ${score}\n${AGAIN}`,
    );
    expect(await seeded(["5", ...again("11233"), "3", "n"])).toBe(
      `${REQUEST}"5" is not a move. Type a number from 1 to 3, or a name.\n${rounds.join("")}`,
    );
  });
});

describe("options", () => {
  test("moves may be typed by name, with any line ending", async () => {
    expect(await seeded("\ufeffPaper\r\ny\r\n sc \r\nn")).toBe(await seeded(["1", "y", "2", "n"]));
  });

  test("a best-of runs to its end without asking, and a tie does not count", async () => {
    const stdout = await seeded(["1", "1", "2", "3"], "--best-of", "3");
    expect(stdout).toMatch(/3 times, and your score is 2\nYou win the match, 2 to 0\.\n$/);
    expect(stdout).not.toContain(AGAIN);
  });

  test("lizard-Spock lists five moves, and a screen gets the verb", async () => {
    const args = ["rps", "--rules", "Lizard Spock", "--bot", "constant"];
    const { stdout } = await games(args, ["4"], { isScreen: true, env: { NO_COLOR: "1" } });
    expect(stdout).toContain("4 Lizard\n5 Spock\n");
    expect(stdout).toContain(`${WON} (lizard poisons spock)`);
  });

  test("rules come from a file, whose faults are named", async () => {
    const file = (loser: string) =>
      scratchFile(
        "r.json",
        JSON.stringify({ moves: ["fire", "ice"], beats: [["fire", "melts", loser]] }),
      );
    expect((await rps(["fire"], "--rules", file("ice"), "--bot", "constant")).stdout).toContain(
      WON,
    );
    expect(await rps([], "--rules", file("iec"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('r.json: rules.beats[0][2]: no move "iec". Did you mean'),
    });
    const { stderr } = await rps([], "--rules", scratchFile("r.json", '{\n"moves": [],\n}'));
    expect(stderr).toContain("r.json:3: this is not JSON");
  });

  test("an unknown bot is refused, and the help lists the known ones", async () => {
    const { status, stderr } = await rps([], "--bot", "champoin");
    expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "champion"?')]);
    expect((await rps([], "--help")).stdout.replace(/\s+/g, " ")).toContain(botNames.join(", "));
  });

  test("the champion tells the habits that it found, however the player leaves", async () => {
    for (const answers of [again("3".repeat(20)), [...again("3".repeat(19)), "3", "n"]]) {
      expect(await seeded(answers, "--bot", "champion")).toMatch(
        /found:\n- You favour rock\. \(19 times out of 19, where luck gives 6\)\n$/,
      );
    }
    expect(await seeded(["1", "n"], "--bot", "champion")).toContain("I found no habits");
  });

  test("--fair commits to each move before the player's, and changes none", async () => {
    const answers = again("1231231");
    const stdout = await seeded(answers, "--fair", "--bot", "champion");
    const rounds = [
      ...stdout.matchAll(/SHA-256: (\w+)\nChoose[^]*?I choose (\w+)!\n.*\nSalt: (\w+)/g),
    ];
    expect(new Set(rounds.map(([, , , salt]) => salt)).size).toBe(7);
    for (const [, hash, move, salt] of rounds) {
      expect(createHash("sha256").update(`${salt}:${move}`).digest("hex")).toBe(hash);
    }
    expect(botMoves(stdout)).toEqual(botMoves(await seeded(answers, "--bot", "champion")));
  });
});

describe("a saved game", () => {
  test("goes on exactly as the uninterrupted one would", async () => {
    const [before, after] = [again("12312"), again("3112233")];
    const args = ["--bot", "champion", "--rules", "lizard-spock", "--fair"];
    const file = scratchFile("save.json");
    await seeded(before, ...args, "--save", file);
    const { stdout } = await rps(after, "--load", file);
    expect(botMoves(stdout)).toHaveLength(7);
    expect((await seeded([...before, ...after], ...args)).slice(-stdout.length)).toBe(stdout);
  });

  const fixture = fileURLToPath(new URL("fixtures/rps-1.json", import.meta.url));

  test("of version 1 resumes", async () => {
    expect((await rps(["scissors"], "--load", fixture)).stdout).toContain(
      `I choose paper!\n${WON}\nWe have matched wits 4 times, and your score is 0\n`,
    );
  });

  test("whose bot is damaged is refused by name, and kept", async () => {
    const text = readFileSync(fixture, "utf8").replace("beat-last", "nobody");
    const file = scratchFile("save.json", text);
    const { status, stderr } = await rps(["1"], "--load", file, "--save", file);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("save.json: The save is damaged"),
    ]);
    expect(readFileSync(file, "utf8")).toBe(text);
  });
});
