import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { main } from "../src/main.js";
import { games, scratchFile } from "./run-games.js";
import { Screen } from "./screen.js";

const SMITH = [
  "EXTERNAL won()",
  "VAR gold = 1",
  "-> END",
  "== smith",
  "+ [Fight]",
  "  {won(): -> END} Lost.",
  "+ [Pay] {4 / gold} -> END",
  "== attic",
  "Dust. -> END",
].join("\n");
const HOST = ["--entry", "smith", "--external", "won=true,false", "--var", "gold=0"];
const ENDLESS =
  "VAR n = 0\n-> k\n== k\n+ [Up]\n~ n = n * 2 + RANDOM(0, 1)\n-> k\n+ {n < 0} [Down] -> END";

const checked = (source: string, ...flags: string[]) =>
  games(["story", "check", scratchFile("a.ink", source), ...flags]);

test("flags describe the game, paths show what it does, and faults come first", async () => {
  const { status, stdout } = await checked(SMITH, ...HOST);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /dead end at smith .*\n.*the game enters smith.*\n.*1 Fight\n.*won gives false[^]*division by zero[^]*Nothing leads to "attic".*\n {2}unreachable at attic/,
  );
});

test("what is ignored, and a warning, do not fail a check", async () => {
  const flags = [
    "--entry",
    "smith",
    "--external",
    "won=true",
    "--var",
    "gold=0",
    "--ignore",
    "attic",
  ];
  const { status, stdout } = await checked(SMITH.replace(" Lost.", ""), ...flags);
  expect([status, stdout.includes("division by zero")]).toEqual([0, true]);
});

test.each([
  [
    "github",
    /^::error file=.*a\.ink,line=6,title=dead-end::The story runs out.*%0APath: .*\n::warning .*line=7.*\n::warning .*line=8/,
  ],
  ["editor", /^.*a\.ink:6:1: error: The story runs out.* \[dead-end\]\n.*a\.ink:7:1: warning: /],
])("--format %s puts each finding on its line", async (format, expected) => {
  expect(await checked(SMITH, ...HOST, "--format", format)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(expected),
  });
});

test("--time gives the report so far, with the lines that were not seen", async () => {
  const { status, stdout } = await checked(ENDLESS, "--time", "0.2", "--max-states", "100000000");
  expect(status).toBe(3);
  expect(stdout).toMatch(/was stopped[^]*Not seen: .*a\.ink:7: The choice "Down"/);
});

test("what a long check has found stays on the screen, above its report", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 2000));
  onTestFinished(() => clock.mockRestore());
  const file = scratchFile("a.ink", `${ENDLESS}\n+ {n > 2000} [Fall] Lost.`);
  const screen = new Screen();
  const streams = { stdin: new PassThrough(), stdout: screen, stderr: screen, env: {} };
  await main(["story", "check", file, "--max-states", "10000"], streams);

  expect(screen.written).toMatch(/Checking [█░][^]*Found /);
  expect(screen.text).toMatch(/^Found dead end at k .*\na\n\nNo ending was reached[^█░]*$/);
});

test.each([
  [["--var", "gold"], "Expected NAME=VALUES"],
  [["--time", "soon"], "Expected a number of seconds"],
  [["--entry", "smiht"], 'Did you mean "smith"?'],
])("%j is refused", async (flags, message) => {
  expect(await checked(SMITH, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
