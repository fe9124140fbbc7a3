import { chanceOfAtLeast, createCoach } from "@games/yahtzee/coach";
import { describe, expect, test } from "vitest";

const { distribution } = createCoach();

describe("the distribution of the final score", () => {
  test("from an empty card has the known spread and odds", () => {
    const shares: number[] = [];
    const whole = distribution({}, { onProgress: (done, total) => shares.push(done / total) });
    expect(whole.mean).toBeCloseTo(254.5877287, 5);
    expect(whole.sd).toBeCloseTo(59.6076, 4);
    const chances = [200, 250, 300, 400].map((total) => chanceOfAtLeast(whole, total).toFixed(5));
    expect(chances).toEqual(["0.86357", "0.48369", "0.14326", "0.03834"]);
    expect([whole.min, whole.max, whole.outcomes.length]).toEqual([12, 1575, 1484]);
    expect(whole.outcomes[0]!.probability / 2.934353832384709e-44).toBeCloseTo(1, 12);
    expect(whole.outcomes.at(-1)!.probability / 1.366816659630714e-20).toBeCloseTo(1, 12);
    expect(shares).toEqual(shares.toSorted((low, high) => low - high));
    expect(shares.at(-1)).toBe(1);
  });
});
