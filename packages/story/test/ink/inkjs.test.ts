// `npm run compare` runs this file with 1,000 playthroughs of each story, and 1,000 random stories.
import { describe, expect, test } from "vitest";
import { hasReferenceData, referencePath } from "../../../internal/test/reference-data.js";
import { FIXTURES, REFERENCE_STORIES, compileFile, fixtureJson } from "./compile.js";
import { inkjsPlayer, ourPlayer } from "./playthroughs.js";
import { FIRST_SEED, randomStories } from "./random-story.js";

const runs = (usual: number) => Number(process.env.GAMES_INK_RUNS ?? usual);

function expectSamePlay(json: string, count: number, name: string, mostTurns?: number) {
  const [ours, theirs] = [ourPlayer(json, mostTurns), inkjsPlayer(json, mostTurns)];
  return Array.from({ length: count }, (_, run) => {
    const seed = FIRST_SEED + run;
    const turns = ours(seed);
    expect(turns, `${name}, with seed ${seed}`).toEqual(theirs(seed));
    return turns;
  }).flat();
}

describe("text, tags, choices and variables are those of inkjs", { timeout: 3_600_000 }, () => {
  test.each(FIXTURES)("in %s", (name) => {
    const turns = expectSamePlay(fixtureJson(name), runs(8), name);
    expect(turns).not.toContain("broken");
  });

  test.skipIf(!hasReferenceData).each(REFERENCE_STORIES)("in %s", (name) => {
    const turns = expectSamePlay(compileFile(referencePath(name)), runs(3), name);
    expect(turns.length).toBeGreaterThan(3 * runs(3));
  });

  test("in random stories", () => {
    let turns = 0;
    for (const { source, json } of randomStories(runs(20))) {
      turns += expectSamePlay(json, 3, source, 12).length;
    }
    expect(turns).toBeGreaterThan(10 * runs(20));
  });
});
