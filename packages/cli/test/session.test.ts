import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { mutatedText } from "../../internal/test/mutations.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games, scratchFile } from "./run-games.js";

const rounds = (count: number) => Array.from({ length: count }, () => ["1", "y"]).flat();

async function savedGame() {
  const file = scratchFile("game.json");
  await games(["rps", "--seed", "5", "--save", file], rounds(2));
  return { file, text: readFileSync(file, "utf8") };
}

describe("--seed", () => {
  const run = async (...args: string[]) => (await games(args, rounds(20))).stdout;

  test("reads digits as an integer, and anything else as text", async () => {
    expect(await run("rps", "--seed", "007")).toBe(await run("rps", "--seed", "7"));
    expect(await run("rps", "--seed", "seven")).toBe(await run("rps", "--seed", "seven"));
    expect(await run("rps", "--seed", "seven")).not.toBe(await run("rps", "--seed", "7"));
  });

  test("may come before the command", async () => {
    expect(await run("--seed", "7", "rps")).toBe(await run("rps", "--seed", "7"));
  });
});

describe("--save and --load", () => {
  test("an existing file is refused, and left as it is", async () => {
    const file = scratchFile("notes.txt", "mine");
    const { status, stderr } = await games(["rps", "--save", file], rounds(1));
    expect([status, readFileSync(file, "utf8")]).toEqual([2, "mine"]);
    expect(stderr).toContain(`${file} already exists`);
  });

  test("the loaded file may be saved to, and is not written unless asked", async () => {
    const { file, text } = await savedGame();
    await games(["rps", "--load", file], rounds(1));
    expect(readFileSync(file, "utf8")).toBe(text);
    await games(["rps", "--load", file, "--save", file], rounds(1));
    expect((await games(["rps", "--load", file], rounds(1))).stdout).toContain("wits 4 times");
  });

  test("a file that cannot be written is reported before the game starts", async () => {
    const result = await games(["rps", "--save", `${scratchFile("gone")}/game.json`], rounds(1));
    expect(result).toMatchObject({ status: 2, stdout: "" });
    expect(result.stderr).toMatch(/cannot write .*no such file or folder/);
  });

  test.each([
    ["corrupt", (text: string) => text.slice(0, 50), "damaged"],
    ["foreign", () => '{"format":"chess","version":1}', '"chess"'],
    ["newer", (text: string) => text.replace('"version":1', '"version":2'), "version 2"],
    ["another game's", (text: string) => text.replace('"rps"', '"zuul"'), "games zuul"],
  ])("a %s save is refused by name and never overwritten", async (_kind, spoil, reason) => {
    const spoilt = spoil((await savedGame()).text);
    const file = scratchFile("spoilt.json", spoilt);
    const { status, stderr } = await games(["rps", "--load", file, "--save", file], rounds(1));
    expect([status, readFileSync(file, "utf8")]).toEqual([2, spoilt]);
    expect(stderr).toContain(file);
    expect(stderr).toContain(reason);
  });

  test("a mutated save plays or is refused by name", async () => {
    const { file, text } = await savedGame();
    await fc.assert(
      fc.asyncProperty(mutatedText(text), async (mutated) => {
        writeFileSync(file, mutated);
        const { status, stderr } = await games(["rps", "--load", file], rounds(1));
        if (status !== 0) expect(stderr).toContain(file);
      }),
    );
  });

  test.each([
    ["a BOM and CRLF", (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("a save opens after an editor gave it %s", async (_name, resave) => {
    const file = scratchFile("resaved.json", resave((await savedGame()).text));
    expect((await games(["rps", "--load", file], rounds(1))).stdout).toContain("wits 3 times");
  });

  test("a save alone says which game to resume", async () => {
    const { file } = await savedGame();
    expect((await games(["--load", file], rounds(1))).stdout).toContain("wits 3 times");
  });

  test("an option that the command would ignore is refused", async () => {
    const file = scratchFile("game.json");
    const { status, stderr } = await games(["--save", file, "roll", "d6"]);
    expect([status, existsSync(file)]).toEqual([2, false]);
    expect(stderr).toContain('--save does not apply to "roll"');
  });
});
