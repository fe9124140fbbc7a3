// Each puzzle is set in a maze too large to list, so that only the search can win it, and only the
// relaxed world can show that there is no win.
import type { Rule, World } from "@games/zuul";
import { solve } from "@games/zuul/solve";
import { describe, expect, test } from "vitest";
import { keep } from "../worlds/keep.js";
import { replay } from "./verdicts.js";

const maze = keep(24, 6, 1);
const verbs = Object.fromEntries(
  ["sing", "hum", "dance", "pray", "dive", "gasp"].map((id) => [id, [id]]),
);
const thing = (name: string, location?: string) => ({ [name]: { name, location } });
const winIf = (condition: Rule["if"]): Rule => ({ on: "pray", if: condition, end: "won" });

function set({ items, rooms, counters, rules = [], ...rest }: Partial<World>): World {
  return {
    ...maze,
    verbs: { ...verbs, cast: ["cast $1"] },
    rooms: { ...maze.rooms, ...rooms },
    items: { ...maze.items, ...items },
    counters: { hour: { max: 900, step: 1, done: { end: "lost" } }, ...counters },
    rules,
    ...rest,
  };
}

function expectWon(world: World, maxStates = 60_000) {
  const solution = solve(world, { maxStates });
  expect(solution.winnable).toBe("yes");
  expect(replay(world, solution.walkthrough!, solution).outcome).toBe("won");
}

const verdictOn = (world: World) => solve(world, { maxStates: 1000 }).winnable;

describe("the search wins", () => {
  test("a dive that needs empty hands and a held breath", () => {
    expectWon(
      set({
        rooms: {
          weed: { name: "Weed", description: "", exits: { up: "room20", down: "wreck" } },
          wreck: { name: "Wreck", description: "", exits: { up: "weed" } },
        },
        items: thing("pearl", "wreck"),
        counters: { breath: { max: 6, start: 0, step: -1 } },
        rules: [
          { on: "gasp", if: { not: { at: ["weed", "wreck"] } }, set: { breath: 6 } },
          { on: "dive", if: { at: "room20", carrying: false }, move: { player: "weed" } },
          { on: "everyTurn", if: { at: ["weed", "wreck"], not: { is: "breath" } }, end: "lost" },
          winIf({ at: "room0", has: "pearl" }),
        ],
      }),
    );
  });

  test("an egg that must be put down on a cushion", () => {
    expectWon(
      set({
        items: { ...thing("egg", "room21"), ...thing("cushion", "room9") },
        rules: [
          { on: "drop egg", if: { not: { in: { cushion: "here" } } }, move: { egg: "nowhere" } },
          winIf({ in: { egg: "room15" } }),
        ],
      }),
    );
  });

  test("charms that each work once, where the nearest gate will take any of them", () => {
    const charms = ["ash", "elm", "oak", "yew"];
    const gates = charms.map((_, at) => `gate${at}`);
    const castings = charms.flatMap((charm, strength) =>
      gates.slice(0, strength + 1).map((gate, at): Rule => ({
        on: `cast ${charm}`,
        if: { at: `room${6 * at + 3}`, not: { is: gate }, ...(at > 0 && { is: gates[at - 1] }) },
        set: { [gate]: true },
        move: { [charm]: "nowhere" },
      })),
    );
    expectWon(
      set({
        items: Object.assign({}, ...charms.map((it, at) => thing(it, `room${9 - 3 * at}`))),
        flags: gates,
        rules: [...castings, winIf({ is: gates.at(-1) })],
      }),
    );
  });

  test("a treasure hunt against a clock that leaves no time to wander", () => {
    const gems = Array.from({ length: 11 }, (_, at) => `gem${at}`);
    const hunt = set({
      items: Object.assign({}, ...gems.map((it, at) => thing(it, `room${23 - 2 * at}`))),
      counters: { hour: { max: 89, step: 1, done: { end: "lost" } } },
      rules: [winIf({ in: Object.fromEntries(gems.map((it) => [it, "room0"])) })],
    });
    expectWon(hunt, 200_000);
  });

  test("a crossing that takes luck at every step", () => {
    const ledge = (next: string) => ({ name: "Ledge", description: "", exits: { east: next } });
    expectWon(
      set({
        rooms: { near: ledge("middle"), middle: ledge("far"), far: ledge("near") },
        flags: ["steady"],
        rules: [
          { on: "dive", if: { at: "room22" }, move: { player: "near" } },
          { on: "everyTurn", chance: 0.9, set: { steady: true } },
          { on: "everyTurn", if: { at: ["near", "middle"], not: { is: "steady" } }, end: "lost" },
          { on: "everyTurn", set: { steady: false } },
          winIf({ at: "far" }),
        ],
      }),
    );
  });
});

describe("there is proved to be no win", () => {
  const items = { ...thing("horn", "room5"), ...thing("reed") };
  const mended = (world: World) => ({
    ...world,
    items: { ...world.items, ...thing("reed", "room2") },
  });
  const noReed = { not: { has: "reed" } };

  test.each<[string, Partial<World>]>([
    [
      "an earlier rule refuses whenever the winning one could hold",
      {
        rules: [
          { on: "pray", if: { has: "horn", ...noReed }, say: "Mute." },
          winIf({ has: "horn" }),
        ],
      },
    ],
    [
      "a step of the winning rule objects by a flag",
      {
        flags: ["willing"],
        rules: [
          {
            on: "pray",
            do: [
              { set: { willing: true } },
              { if: noReed, set: { willing: false } },
              { if: { is: "willing" }, end: "won" },
            ],
          },
        ],
      },
    ],
    [
      "a step of the winning rule loses the game first",
      { rules: [{ on: "pray", do: [{ if: noReed, end: "lost" }, { end: "won" }] }] },
    ],
    [
      "counters are swapped in to be worked on, and the wrong one grows",
      {
        counters: { work: { max: 99 }, faith: { max: 99 }, din: { max: 99 } },
        rules: [
          ...(["din", "faith"] as const).map((counter): Rule => ({
            on: counter === "din" ? "sing" : "hum",
            if: { has: counter === "din" ? "horn" : "reed" },
            do: [{ swap: ["work", counter] }, { add: { work: 1 } }, { swap: ["work", counter] }],
          })),
          {
            on: "pray",
            do: [
              { swap: ["work", "faith"] },
              { if: { atLeast: { work: 3 } }, end: "won" },
              { swap: ["work", "faith"] },
            ],
          },
        ],
      },
    ],
  ])("where %s", (_, puzzle) => {
    const world = set({ items, ...puzzle });
    expect(verdictOn(world)).toBe("no");
    expectWon(mended(world));
  });
});
