import { type World, parseWorld } from "@games/zuul";
import { solve } from "@games/zuul/solve";
import { expect, test } from "vitest";
import { replay } from "./verdicts.js";

const world: World = {
  title: "The Fold",
  start: "field",
  twoWordParser: { wordLength: 3 },
  rooms: { field: { name: "Field", description: "", exits: { east: "field" } } },
  topics: { lamb: ["lamb", "lambs"] },
  verbs: { rub: ["rub $topic"] },
  rules: [{ on: "rub lamb", end: "won" }],
};

test("a win is given in two words", () => {
  expect(replay(world, solve(world).walkthrough!).outcome).toBe("won");
});

test.each([
  ["two-word", world.twoWordParser],
  ["usual", undefined],
])("with the %s parser, a win is claimed by the score where quitting would do", (_, parser) => {
  const claimed: World = {
    ...world,
    twoWordParser: parser,
    verbs: { resign: ["resign"], score: ["score"] },
    rules: [
      { on: "resign", end: "won" },
      { on: "score", end: "won" },
    ],
  };
  const { walkthrough } = solve(claimed);
  expect(walkthrough).toEqual(["score"]);
  expect(replay(claimed, walkthrough!).outcome).toBe("won");
});

test.each(["wait", "look"])("a move that only passes the time is written as %s", (verb) => {
  const timed: World = {
    ...world,
    verbs: { ...world.verbs, [verb]: [`${verb} $topic`] },
    counters: { time: { max: 3 } },
    rules: [
      { on: "everyTurn", add: { time: 1 } },
      { on: "everyTurn", if: { equals: { time: 3 } }, end: "won" },
      { on: ["rub lamb", "rub *"], say: "Baa." },
      { on: `${verb} lamb`, say: "It grazes." },
    ],
  };
  const { walkthrough } = solve(timed);
  expect(walkthrough).toEqual([verb, verb, verb]);
  expect(replay(timed, walkthrough!).outcome).toBe("won");
});

test.each([
  ["an initial", { look: ["d", "describe"] }, "describe"],
  ["only an initial", { wait: ["i"] }, "i something"],
  ["a word for going", { go: ["look $1"], look: ["look"] }, "look lam"],
])("a verb whose first word is %s is written so that it is read", (_, verbs, line) => {
  const on = Object.keys(verbs).at(-1)!;
  const odd: World = { ...world, verbs, rules: [{ on, end: "won" }] };
  expect(solve(odd).walkthrough).toEqual([line]);
  expect(replay(odd, [line]).outcome).toBe("won");
});

test("taking off is not getting off", () => {
  const flight: World = {
    ...world,
    topics: { off: ["off"] },
    verbs: { lift: ["take $topic", "get $topic"] },
    rules: [{ on: "lift off", end: "won" }],
  };
  expect(solve(flight).walkthrough).toEqual(["take off"]);
});

test("a rule that waiting also fires is still written as its author first put it", () => {
  const verbs = { ...world.verbs, wait: ["wait"] };
  const rules: World["rules"] = [{ on: ["rub lamb", "wait"], end: "won" }];
  expect(solve({ ...world, verbs, rules }).walkthrough).toEqual(["rub lamb"]);
});

test("a direction that the parser does not know wins nothing", () => {
  const northward: World = { ...world, rules: [{ on: "go north", end: "won" }] };
  expect(solve(northward).winnable).toBe("no");
  expect(solve({ ...northward, topics: { north: ["north"] } }).walkthrough).toEqual(["north"]);
});

test.each([
  ["topics.lamb[0]", { topics: { lamp: ["lamp"], lamb: ["lamb"] } }],
  ["verbs.ruby[0]", { verbs: { ...world.verbs, ruby: ["shine/rubric"] } }],
  ["verbs.ease[0]", { verbs: { ...world.verbs, ease: ["ease"] } }],
  [
    "rooms.field.exits.northeast",
    {
      rooms: {
        field: { name: "Field", description: "", exits: { north: "field", northeast: "field" } },
      },
    },
  ],
])("%s could never be typed, so no walkthrough may count on it", (path, edit) => {
  expect(() => parseWorld({ ...world, ...edit })).toThrow(`${path}: the two-word parser reads`);
});
