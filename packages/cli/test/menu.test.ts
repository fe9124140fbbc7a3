import { expect, test } from "vitest";
import { games } from "./run-games.js";

test.each([
  ["1", "rps"],
  [" Rock paper scissors ", "rps"],
  ["adventure", "zuul"],
  ["3", "story"],
  ["YAH", "yahtzee"],
])("the answer %j starts games %s, with the same options and input", async (answer, command) => {
  const direct = await games([command, "--seed", "3"], ["1"]);
  const chosen = await games(["--seed", "3"], [answer, "1"]);
  expect(direct).toMatchObject({ status: 0, stderr: "" });
  expect(chosen.stdout.endsWith(direct.stdout)).toBe(true);
});

test("a bad answer gets the reason and the question again", async () => {
  const { status, stdout } = await games([], ["5", "", "quit"]);
  expect(status).toBe(0);
  expect(stdout.match(/from 1 to 4/g)).toHaveLength(2);
  expect(stdout.match(/Your choice/g)).toHaveLength(3);
});

test("a misspelt command gets a suggestion", async () => {
  expect(await games(["yatzee"])).toEqual({
    status: 2,
    stdout: "",
    stderr: 'error: unknown command "yatzee". Did you mean "yahtzee"?\n',
  });
});

test("help ends with status 0, and an unknown option with 2", async () => {
  expect(await games(["--help"])).toMatchObject({ status: 0, stderr: "" });
  expect(await games(["rps", "--colour"])).toMatchObject({ status: 2, stdout: "" });
});
