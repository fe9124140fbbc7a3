import { readFileSync } from "node:fs";

export const ENGINES = ["rng", "rps", "yahtzee", "zuul", "story"];
export const PUBLISHED = [...ENGINES, "cli"];

/** An engine's entries, as `{ specifier: "@games/rng/dice", name: "dice" }`. */
export function entriesOf(engine) {
  const { exports } = JSON.parse(readFileSync(`packages/${engine}/package.json`, "utf8"));
  return Object.keys(exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => ({
      specifier: `@games/${engine}${subpath.slice(1)}`,
      name: subpath.slice(2) || "index",
    }));
}
