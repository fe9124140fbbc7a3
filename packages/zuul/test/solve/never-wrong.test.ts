import { expect, test } from "vitest";
import { bruteForce } from "./brute-force.js";
import { assertReductions } from "./reductions.js";
import { smallWorld } from "./small-worlds.js";
import { assertFrom, assertReport } from "./verdicts.js";

// GAMES_SEED picks other worlds, and GAMES_WORLDS tries more of them.
const WORLDS = Number(process.env.GAMES_WORLDS ?? 250);
const FIRST = (Number(process.env.GAMES_SEED ?? 1) - 1) * WORLDS;
const seeds = Array.from({ length: WORLDS }, (_, index) => FIRST + index);
const timeout = 600 * WORLDS;

/** Small budgets make the solver stop at awkward moments, and leave the answer to its short cuts. */
const SMALL_BUDGETS = [30, 300, 3000];

function forEachSeed(assert: (seed: number) => void): void {
  for (const seed of seeds) {
    try {
      assert(seed);
    } catch (cause) {
      throw new Error(`Wrong about the small world of seed ${seed}`, { cause });
    }
  }
}

test("every verdict agrees with typing every line in every position", { timeout }, () => {
  const seen = { unwinnable: 0, "soft-locked": 0, sound: 0 };
  forEachSeed((seed) => {
    const world = smallWorld(seed, { rooms: 3, things: 3 });
    const truth = bruteForce(world, 30);
    if (!truth) return;
    const { all, distances } = truth;
    const isStuck = all.some(({ over }, id) => !over && distances[id] === Infinity);
    seen[distances[0] === Infinity ? "unwinnable" : isStuck ? "soft-locked" : "sound"]++;
    expect(assertReport(world, truth)).toBe(true);
    assertFrom(world, truth, all.length - 1);
    const maxStates = SMALL_BUDGETS[seed % SMALL_BUDGETS.length]!;
    assertReport(world, truth, maxStates);
    assertFrom(world, truth, seed % all.length, maxStates);
  });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(WORLDS / 25);
  expect(seen.unwinnable + seen["soft-locked"] + seen.sound).toBeGreaterThan(0.6 * WORLDS);
});

test("each reduction agrees with a list of all states", { timeout }, () => {
  let listed = 0;
  forEachSeed((seed) => {
    if (assertReductions(smallWorld(seed, { rooms: 4, things: 4 }), 200)) listed++;
  });
  expect(listed).toBeGreaterThan(0.6 * WORLDS);
});
