import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RulesName } from "@games/yahtzee";
import { type Coach, createCoach, loadCoach } from "@games/yahtzee/coach";
import { messageOf } from "../errors.js";
import { writeFile } from "../files/write-file.js";
import type { Terminal } from "../terminal/terminal.js";

/** The coach in a cache file, unless the file is missing, damaged or for other rules. */
function readCached(file: string, rules: RulesName): Coach | undefined {
  try {
    const coach = loadCoach(readFileSync(file));
    return coach.rules === rules ? coach : undefined;
  } catch {
    return undefined;
  }
}

/** The official coach comes ready. Any other is solved once, and kept in the user's cache folder. */
export async function openCoach(terminal: Terminal, rules: RulesName): Promise<Coach> {
  if (rules === "official") return createCoach();
  const { default: envPaths } = await import("env-paths");
  const folder = envPaths("games", { suffix: "" }).cache;
  const file = join(folder, `yahtzee-${rules}.coach`);
  const cached = readCached(file, rules);
  if (cached) return cached;

  const coach = await terminal.withProgress(`Solving ${rules}`, (onProgress) =>
    createCoach(rules, { onProgress }),
  );
  try {
    mkdirSync(folder, { recursive: true });
    await writeFile(file, coach.save());
  } catch (error) {
    terminal.warn(`note: ${rules} will be solved again next time: ${messageOf(error)}`);
  }
  return coach;
}
