import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { games, scratchFile } from "./run-games.js";

const ESCAPE = "\u001b";

describe("output", () => {
  const play = (options: object) => games(["rps"], ["1", "n"], options);

  test("has colour on a screen, but not in a pipe or under NO_COLOR", async () => {
    expect((await play({ isScreen: true })).stdout).toContain(`${ESCAPE}[1m`);
    expect((await play({ env: { CI: "true" } })).stdout).not.toContain(ESCAPE);
    expect((await play({ isScreen: true, env: { NO_COLOR: "1" } })).stdout).not.toContain(ESCAPE);
  });

  test("loses the control characters of a name, even where it has colours of its own", async () => {
    const name = `A${ESCAPE}[8mn${ESCAPE}]0;title\u0007n\u009b\u0008\r`;
    const { stdout } = await games(["yahtzee", "--player", name], [], { isScreen: true });
    for (const control of [`${ESCAPE}[8m`, `${ESCAPE}]`, "\u0007", "\u009b", "\u0008", "\r"]) {
      expect(stdout).not.toContain(control);
    }
    expect(stdout).toContain("Ann");
  });

  test.each(["story", "zuul"])(
    "of %s wraps at the same places with colour as without",
    async (game) => {
      const shown = async (env: object) =>
        (await games([game], ["help"], { isScreen: true, env })).stdout;
      expect(stripVTControlCharacters(await shown({}))).toBe(await shown({ NO_COLOR: "1" }));
    },
  );

  test("wraps wide letters at two columns each", async () => {
    const story = scratchFile("wide.ink", `${"日本語の ".repeat(9)}\n-> END`);
    const { stdout } = await games(["story", story], [], { isScreen: true });
    expect(stdout).toContain(`${"日本語の ".repeat(8)}日本語の\n`);
    const longer = scratchFile("wider.ink", `${"日本語の ".repeat(10)}\n-> END`);
    expect((await games(["story", longer], [], { isScreen: true })).stdout).toContain(
      "の\n日本語の",
    );
  });
});

test("a TypeScript file may end in .TS", async () => {
  const source = `import { defineStory } from "@games/story";
    const text: string = "Typed.";
    export default defineStory({ title: "T", start: "a", vars: {}, scenes: { a: () => ({ text, ending: "End" }) } });`;
  expect((await games(["story", scratchFile("S.TS", source)])).stdout).toContain("Typed.");
});

test("piped input may have a BOM, CRLF and no last new line", async () => {
  const clean = await games(["rps", "--seed", "1"], ["1", "y", "2"]);
  expect(await games(["rps", "--seed", "1"], "\ufeff1\r\ny\r\n2")).toEqual(clean);
});

describe("the built command", () => {
  const BINARY = fileURLToPath(new URL("../dist/games.js", import.meta.url));

  function start() {
    const child = spawn(process.execPath, [BINARY, "rps"]);
    const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
    return { child, ended: ended.then(([[status], stderr]) => ({ status, stderr })) };
  }

  test("loses none of many piped lines, and ends with its input", async () => {
    const { child, ended } = start();
    child.stdin.end("1\ny\n".repeat(5000));
    expect(await text(child.stdout)).toContain("We have matched wits 5000 times");
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });

  test("ends cleanly when its reader closes the pipe", async () => {
    const { child, ended } = start();
    await once(child.stdout, "data");
    child.stdout.destroy();
    child.stdin.write("1\ny\n1\n");
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });

  test("ends cleanly on Ctrl-C at a question", async () => {
    const { child, ended } = start();
    child.stdin.write("1\n");
    let seen = "";
    child.stdout.on("data", (chunk) => {
      seen += chunk;
      if (seen.endsWith("(y or n)?\n")) child.kill("SIGINT");
    });
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });

  test("ends when the player declines, though its input stays open", async () => {
    const { child, ended } = start();
    child.stdin.write("1\nn\n");
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });
});
