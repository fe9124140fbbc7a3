import { type World, newGame, play } from "@games/zuul";
import { describe, expect, test } from "vitest";
import { hasReferenceData, referenceJson } from "../../internal/test/reference-data.js";

interface Case {
  typed: string[];
  says?: string;
}

describe.skipIf(!hasReferenceData)("the reference phrases", () => {
  test("each does what it must", () => {
    const { world, cases } = referenceJson<{ world: World; cases: Case[] }>("zuul/phrases.json");
    expect(cases.length).toBeGreaterThan(80);
    for (const { typed, says = "", ...expected } of cases) {
      const game = typed.reduce((game, line) => play(world, game, line), newGame(world));
      const label = `${typed.join(" / ")}: ${game.text}`;
      expect.soft(game, label).toMatchObject(expected);
      expect.soft(game.text.toLowerCase(), label).toContain(says.toLowerCase());
    }
  });
});
