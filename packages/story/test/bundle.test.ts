import { expect, test } from "vitest";
import shortNames from "../short-names.json";
import { builtBytes, inkWith } from "./bundle-size.js";

test("a bundle that loads, plays and saves ink is at most 12 KB, minified and gzipped", () => {
  expect(builtBytes(inkWith("newGame, play, saveGame, loadGame"))).toBeLessThanOrEqual(12 * 1024);
});

test("no two properties share a short name", () => {
  const names = Object.values(shortNames);
  expect(names).toEqual([...new Set(names)]);
});
