import { type Move, type Scores, legalScores } from "@games/yahtzee";
import { type Position, createCoach } from "@games/yahtzee/coach";
import { describe, expect, test } from "vitest";
import { hasReferenceData, referenceJson } from "../../internal/test/reference-data.js";

type Solved = Position & { legal: Scores; best: Move; expected: number };

function positions() {
  const { positions } = referenceJson<{ positions: Solved[] }>("yahtzee/positions.json");
  expect(positions).toHaveLength(300);
  return positions;
}

describe.skipIf(!hasReferenceData)("on an independent solver's positions", () => {
  test("the legal scores agree", () => {
    for (const { card, dice, legal } of positions()) expect(legalScores(card, dice)).toEqual(legal);
  });

  test("the best move matches, and its worth is within 0.001", () => {
    for (const { card, dice, rollsLeft, best, expected } of positions()) {
      const [advice] = createCoach().advise({ card, dice, rollsLeft });
      expect(advice!.move).toEqual(best);
      expect(Math.abs(advice!.expected - expected)).toBeLessThan(0.001);
    }
  });
});
