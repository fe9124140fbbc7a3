import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a program in a folder and gives its output. Throws if it fails. */
export function run(cwd, program, args, input = "") {
  return execFileSync(program, args, { cwd, input, encoding: "utf8", stdio: "pipe" });
}

/** An empty folder outside the repository, which goes when the process ends. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "games-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
