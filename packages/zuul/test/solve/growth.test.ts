// The relaxed world is built before any budget is spent, so its size must keep in step with the world's.
import type { Rule, World } from "@games/zuul";
import { expect, test } from "vitest";
import { compile } from "../../src/rules/compile.js";
import { Relaxation } from "../../src/solve/heuristics/relaxation.js";

const numbers = (count: number): number[] => [...Array(count).keys()];

const table = <Entry>(prefix: string, count: number, entry: (id: string) => Entry) =>
  Object.fromEntries(numbers(count).map((at) => [prefix + at, entry(prefix + at)]));

function sizeOf(parts: Partial<World>): number {
  const rooms = table("room", 1, (name) => ({ name, description: "" }));
  const { graph, moves } = new Relaxation(
    compile({ title: "Large", start: "room0", rooms, ...parts }),
  );
  const [nodes, links] = [graph.sources.first.length, graph.sources.values.length];
  return nodes + links + moves.flat(2).length;
}

test.each<[string, number, (count: number) => Partial<World>]>([
  [
    "rules on one action",
    500,
    (count) => ({
      flags: numbers(count).map((at) => `flag${at}`),
      rules: numbers(count).map((at): Rule => ({
        on: "wait",
        if: { is: `flag${at}` },
        end: "won",
      })),
    }),
  ],
  [
    "numbers that a counter is set to and tested for",
    100,
    (count) => ({
      counters: { dial: { max: 1000 } },
      rules: [
        ...numbers(count).map((dial): Rule => ({ on: "wait", chance: 0.5, set: { dial } })),
        {
          on: "everyTurn",
          if: { any: numbers(count).map((dial) => ({ equals: { dial } })) },
          end: "won",
        },
      ],
    }),
  ],
  [
    "rooms, and things that are put down beside another",
    150,
    (count) => ({
      rooms: table("room", count, (name) => ({ name, description: "" })),
      items: table("egg", count, (name) => ({ name, location: "room0" })),
      rules: [{ on: "drop *", if: { in: { egg0: "here" } }, move: { $1: "here" } }],
    }),
  ],
])("the relaxed world is under three times as large for twice the %s", (_, count, parts) => {
  expect(sizeOf(parts(2 * count))).toBeLessThan(3 * sizeOf(parts(count)));
});
