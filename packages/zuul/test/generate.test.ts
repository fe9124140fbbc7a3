import { createRng } from "@games/rng";
import { parseWorld } from "@games/zuul";
import { generateWorld } from "@games/zuul/generate";
import { check } from "@games/zuul/solve";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replay } from "./solve/verdicts.js";

test("every generated world is proved winnable, with no soft-lock and nothing out of reach", () => {
  const size = fc.record({
    rooms: fc.integer({ min: 2, max: 25 }),
    items: fc.nat(10),
    carryLimit: fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined }),
  });
  fc.assert(
    fc.property(size, fc.nat(), (options, seed) => {
      const world = generateWorld(options, createRng(seed).random);
      const report = check(world, { maxStates: 100_000 });
      expect(report).toMatchObject({
        winnable: "yes",
        softLock: "no",
        complete: true,
        problems: [],
      });
      expect(replay(world, report.walkthrough!).outcome).toBe("won");
    }),
    { numRuns: 20 },
  );
});

test("a world has the size asked for, loops, and names that can be read", () => {
  const world = generateWorld({ rooms: 100, items: 30, locks: 12 }, createRng(1).random);
  const [rooms, items] = [Object.values(world.rooms), Object.values(world.items!)];
  expect(new Set(rooms.map(({ name }) => name)).size).toBe(100);
  expect(items.filter(({ location }) => location)).toHaveLength(30);
  expect(items.filter(({ key }) => key)).toHaveLength(12);
  expect(rooms.flatMap(({ exits }) => Object.keys(exits!)).length / 2).toBeGreaterThan(99);
  for (const { name } of [...rooms, ...items]) expect(name).toMatch(/^[A-Za-z]+( [A-Za-z]+)+$/);
});

test("the same draws give the same world, as plain data", () => {
  const generate = (seed: number) => generateWorld({ rooms: 12, items: 6 }, createRng(seed).random);
  expect(JSON.parse(JSON.stringify(generate(1)))).toStrictEqual(generate(1));
  expect(generate(2)).not.toEqual(generate(1));
});

test("the largest world is a valid one", () => {
  const world = generateWorld({ rooms: 10_000, items: 1000 }, createRng(1).random);
  expect(Object.keys(parseWorld(world).rooms)).toHaveLength(10_000);
});

test.each([0, 1 - 2 ** -53])("a source that always gives %d still makes a sound world", (draw) => {
  expect(check(generateWorld({ rooms: 15, items: 5 }, () => draw))).toMatchObject({
    complete: true,
    problems: [],
  });
});

test.each([
  [
    { rooms: 1, items: 0 },
    Math.random,
    "options.rooms: expected a whole number from 2 up to 10000",
  ],
  [{ rooms: 5 }, Math.random, "options.items: expected a whole number"],
  [
    { rooms: 5, items: 3, locks: 3 },
    Math.random,
    "options.locks: expected a whole number from 0 up to 2",
  ],
  [{ rooms: 5, items: 3, room: 1 }, Math.random, 'Did you mean "rooms"?'],
  [{ rooms: 5, items: 3 }, undefined, "random: expected a function"],
  [{ rooms: 5, items: 3 }, () => 1, "random: expected a draw in [0, 1)"],
])("%j is refused with the reason (%#)", (options, random, message) => {
  expect(() => generateWorld(options as never, random as never)).toThrow(message);
});
