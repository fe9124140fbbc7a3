import { createRng } from "@games/rng";
import { check } from "@games/zuul/solve";
import { expect, test } from "vitest";
import { ENDINGS, type Hunt, TWISTS, treasureHunt } from "../worlds/treasure-hunt.js";
import { assertReductions } from "./reductions.js";
import { forEachSeed, seedsFor, timeout } from "./seeds.js";

/** Nine caves and six gems, which is millions of positions. */
const checked = (...edits: ((hunt: Hunt) => unknown)[]) =>
  check(treasureHunt({ caves: 9, gems: 6, carryLimit: 3 }, createRng(1), ...edits), {
    maxStates: 300_000,
  });

test("gems are fetched by the armful, the farthest together", () => {
  // Two trips, of 16 and 10 steps, and a take and a drop for each gem.
  expect(checked(ENDINGS["the last drop"]).walkthrough).toHaveLength(38);
});

test("so are eight, by four at a time, and none can be lost", () => {
  const size = { caves: 9, gems: 8, carryLimit: 4 };
  const world = treasureHunt(size, createRng(1), ENDINGS["the last drop"]);
  // Two trips, of 16 and 8 steps.
  expect(check(world)).toMatchObject({ walkthrough: { length: 40 }, softLock: "no" });
});

test.each(Object.entries(ENDINGS))("a hunt that is won by %s has no soft-lock", (_, ending) => {
  expect(checked(ending)).toMatchObject({ winnable: "yes", softLock: "no" });
});

test("nor has one with dark caves, if its lamp always shines", () => {
  expect(checked(TWISTS.lamp, ENDINGS["a trophy case"])).toMatchObject({ softLock: "no" });
});

test("but a lamp can be shut in a box in the dark", () => {
  const pitchDark = ({ rooms, items }: Hunt) => {
    rooms.cave8 = { ...rooms.cave8!, dark: true };
    items.lamp = { name: "lamp", location: "cave0", light: true };
    items.box = { name: "box", kind: "container", location: "cave8", state: { open: true } };
  };
  const [problem] = checked(pitchDark, ENDINGS["a command"]).problems;
  expect(problem).toMatchObject({ kind: "soft-lock", where: "cave8" });
});

test("each reduction agrees with a list of all states in small hunts", { timeout }, () => {
  const seeds = seedsFor(8, 60);
  let listed = 0;
  forEachSeed(seeds, (seed) => {
    const rng = createRng(seed);
    const carryLimit = rng.pick([1, 2, 2, undefined]);
    const size = { caves: rng.int(3, 4), gems: rng.int(1, 2), carryLimit };
    const lamp = rng.bool() ? [TWISTS.lamp] : [];
    const twists = rng.sample(Object.values(TWISTS), rng.int(1, 3));
    const world = treasureHunt(size, rng, ...lamp, ...twists, rng.pick(Object.values(ENDINGS)));
    if (assertReductions(world, 1500)) listed++;
  });
  expect(listed).toBeGreaterThan(0.6 * seeds.length);
});
