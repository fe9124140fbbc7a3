import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cloakOfDarkness } from "@games/zuul/worlds";
import { describe, expect, test } from "vitest";
import { games, scratchFile } from "./run-games.js";

const SHED = `title: Shed
start: shed
rooms:
  shed: { name: Shed, description: Dusty. }
  loft: { name: <script>&, description: Dustier. }
rules:
  - { on: wait, end: won }
`;

describe("games zuul check", () => {
  test("a sound world passes, with a walkthrough that can be pasted into the game", async () => {
    const { status, stdout } = await games(["zuul", "check"]);
    expect(status).toBe(0);
    expect(stdout).toContain("won in 36 moves, with 164 to spare. No win is shorter.");
    expect(stdout).toContain("There is no soft-lock.");
    const walkthrough = stdout.split("\n").filter((line) => line.startsWith("    "));
    expect((await games(["zuul"], walkthrough)).stdout).toContain("On time");
  });

  test("a win that is not proved shortest has its bound, if that says anything", async () => {
    const mill = fileURLToPath(new URL("../../zuul/test/fixtures/mill.dat", import.meta.url));
    const unbounded = await games(["zuul", "check", mill, "--max-states", "200"]);
    expect(unbounded.stdout).toMatch(/can be won in \d+ moves\.\n/);
    const bounded = await games(["zuul", "check", "--max-states", "10000"]);
    expect(bounded.stdout).toMatch(/to spare\. No win takes fewer than \d+\.\n/);
  });

  test("a soft-lock fails, with its path", async () => {
    const { status, stdout } = await games(["zuul", "check", "cloak"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/soft-lock at bar: .*\n {4}south\. south\n/);
  });

  test("--json gives the report", async () => {
    const file = scratchFile("cloak.json", JSON.stringify(cloakOfDarkness));
    const { stdout } = await games(["zuul", "check", file, "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ complete: true, problems: [{ kind: "soft-lock" }] });
  });

  test("an unreachable room fails, unless that is allowed", async () => {
    const file = scratchFile("shed.yaml", SHED);
    expect(await games(["zuul", "check", file])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("unreachable at loft"),
    });
    expect((await games(["zuul", "check", file, "--allow-unreachable"])).status).toBe(0);
  });

  test("a check that is cut short says so, with status 3", async () => {
    const { status, stdout } = await games(["zuul", "check", "--max-states", "10"]);
    expect(status).toBe(3);
    expect(stdout).toContain("No problems so far. The check is not complete");
  });

  test("a bad file is refused with its line", async () => {
    const file = scratchFile("shed.yaml", SHED.replace("start: shed", "start: shad"));
    expect(await games(["zuul", "check", file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("shed.yaml:2: start"),
    });
  });
});

describe("games zuul map", () => {
  test("it prints DOT, or Mermaid when asked", async () => {
    expect((await games(["zuul", "map", "cloak"])).stdout).toMatch(/^digraph \{[^]*Cloakroom/);
    expect((await games(["zuul", "map", "--format", "mermaid"])).stdout).toMatch(/^flowchart/);
  });

  test("a name stays text in an SVG", async () => {
    const file = scratchFile("map.svg");
    await games(["zuul", "map", scratchFile("shed.yaml", SHED), "-o", file]);
    expect(readFileSync(file, "utf8")).toMatch(/<svg[^]*&lt;script&gt;&amp;/);
  });

  test("the map in the docs is current", async () => {
    const { stdout } = await games(["zuul", "map", "--format", "svg"]);
    const file = new URL("../../../docs/images/last-minute.svg", import.meta.url);
    expect(stdout, "Run: games zuul map -o docs/images/last-minute.svg").toBe(
      readFileSync(file, "utf8"),
    );
  });
});

describe("games zuul generate", () => {
  test.each(["house.yaml", "house.json"])("%s is written, and passes its check", async (name) => {
    const file = scratchFile(name);
    await games(["zuul", "generate", "--seed", "1", "--carry-limit", "2", "-o", file]);
    expect((await games(["zuul", "check", file])).status).toBe(0);
  });

  test("a seed repeats, and the size is as asked", async () => {
    const args = ["zuul", "generate", "--seed", "7", "--rooms", "30", "--json"];
    const { stdout } = await games(args);
    expect(Object.keys(JSON.parse(stdout).rooms)).toHaveLength(30);
    expect((await games(args)).stdout).toBe(stdout);
  });

  test("it never overwrites a file", async () => {
    const file = scratchFile("shed.yaml", SHED);
    expect((await games(["zuul", "generate", "-o", file])).status).toBe(2);
    expect(readFileSync(file, "utf8")).toBe(SHED);
  });

  test.each([
    [["--rooms", "20000"], "--rooms: expected a whole number from 2 up to 10000"],
    [["--locks", "6"], "--locks: expected a whole number from 0 up to 5"],
    [["-o", "house.txt"], "house.txt does not end in .json or .yaml"],
  ])("%j is refused", async (args, message) => {
    expect(await games(["zuul", "generate", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
