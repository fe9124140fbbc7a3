import { execFile } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "./pages.js";

const GAMES = process.env.GAMES_COMMAND ?? `node "${join(root, "packages/cli/dist/games.js")}"`;

/** Runs each `$ ` line, and compares what it prints with the lines below. A line `…` skips any. */
export async function runConsole(transcript: string, folder: string) {
  expect(transcript).toMatch(/^\$ /);
  for (const entry of transcript.split(/^\$ /m).slice(1)) {
    const [, command, shown] = /^((?:\\\n|.)*)\n([^]*)/.exec(entry)!;
    const printed = tidy(await run(command!, folder));
    const expected = tidy(shown!);
    const lines = expected.split("\n").slice(0, -1);
    const pattern = lines.map((line) => (line === "…" ? "(?:.*\\n)*?" : `${escape(line)}\\n`));
    // A mismatch is shown as a diff.
    if (!new RegExp(`^${pattern.join("")}$`).test(printed)) expect(printed, command).toBe(expected);
  }
}

function run(command: string, cwd: string) {
  const script = `games() { ${GAMES} "$@"; }\n${command}`;
  return new Promise<string>((resolve) => {
    const child = execFile("bash", ["-c", script], { cwd }, (_error, stdout, stderr) => {
      resolve(stdout + stderr);
    });
    child.stdin!.end();
  });
}

const tidy = (text: string) => `${text.replace(/ +$/gm, "").replace(/^\n+|\n+$/g, "")}\n`;

const escape = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
