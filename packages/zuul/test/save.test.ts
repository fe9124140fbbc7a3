import { type Rule, type World, loadGame, newGame, play, saveGame } from "@games/zuul";
import { cloakOfDarkness } from "@games/zuul/worlds";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutatedText } from "../../internal/test/mutations.js";
import { ferry, ferryLines, fixture } from "./ferry.js";
import { after, errorOf, position } from "./playing.js";

const SAVE = fixture("save-1.json");
const edited = (changes: Partial<World>): World => ({ ...ferry, ...changes });
const without = <Value>(record: Readonly<Record<string, Value>>, id: string) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));

describe("a save", () => {
  test("at any step changes nothing that follows", () => {
    fc.assert(
      fc.property(ferryLines, (lines) => {
        let [game, resumed] = [newGame(ferry), newGame(ferry)];
        for (const line of lines) {
          game = play(ferry, game, line);
          resumed = loadGame(ferry, saveGame(ferry, play(ferry, resumed, line)));
          expect(resumed).toStrictEqual(game);
        }
      }),
      { numRuns: 30 },
    );
  });

  test("of version 1 opens whole, with its question and its undo", () => {
    const game = loadGame(ferry, SAVE);
    expect(game).toMatchObject({
      room: "market",
      moves: 15,
      score: 3,
      values: { paid: 1, oil: 7 },
      locations: { clapper: "player", fare: "nowhere" },
    });
    expect(play(ferry, game, "torn").events[0]).toMatchObject({
      action: "take",
      nouns: ["tornNet"],
    });
    expect(position(after(ferry, Array<string>(5).fill("undo"), game))).toEqual(
      position(newGame(ferry)),
    );
  });

  test("opens after an editor has added a byte order mark, indents and CRLF", () => {
    const text = `\ufeff${JSON.stringify(JSON.parse(SAVE), null, 2).replaceAll("\n", "\r\n")}\r\n`;
    expect(loadGame(ferry, text)).toEqual(loadGame(ferry, SAVE));
  });

  test.each([
    ["corrupt-save", SAVE.slice(0, 200)],
    ["foreign-save", '{"format":"@games/story","version":1}'],
    ["foreign-save", saveGame(cloakOfDarkness, newGame(cloakOfDarkness))],
    ["newer-save", JSON.stringify({ ...JSON.parse(SAVE), version: 2 })],
  ])("is refused as a %s", (code, text) => {
    expect(errorOf(() => loadGame(ferry, text))?.code).toBe(code);
  });

  test("that is mutated is refused with the package's error, or plays on", () => {
    fc.assert(
      fc.property(mutatedText(JSON.stringify(JSON.parse(SAVE))), (text) => {
        if (errorOf(() => loadGame(ferry, text))) return;
        for (const first of ["1", "again", "drop it", "go back", "undo. undo. undo. undo. undo"]) {
          const game = after(ferry, [first, "look"], loadGame(ferry, text));
          expect(loadGame(ferry, saveGame(ferry, game))).toEqual(game);
        }
      }),
      { numRuns: 400 },
    );
  });
});

describe("a save from an edited world", () => {
  const rules = ferry.rules!;

  test("finds new items and values as they are at the start", () => {
    const world = edited({
      items: { gull: { name: "gull", location: "market" }, ...ferry.items },
      counters: { tide: { max: 9, start: 4 }, ...ferry.counters },
    });
    expect(loadGame(world, SAVE)).toMatchObject({
      locations: { gull: "market", clapper: "player" },
      values: { tide: 4, oil: 7 },
    });
  });

  test("keeps its points when rules are reordered, reworded or given ids, and pays none twice", () => {
    const world = edited({
      rules: rules.map((rule, at): Rule => ({ id: `r${at}`, ...rule, say: "New." })).reverse(),
    });
    const game = loadGame(world, SAVE);
    expect([game.score, after(world, "drop clapper. take clapper", game).score]).toEqual([3, 3]);
  });

  test("follows a rule with an id through any change", () => {
    expect(
      loadGame(edited({ rules: rules.with(0, { ...rules[0]!, on: "use fare", score: 10 }) }), SAVE)
        .score,
    ).toBe(11);
  });

  test.each<[string, Partial<World>]>([
    ['no item "donkey"', { items: without(ferry.items!, "donkey") }],
    ['"oil" cannot be 7', { counters: { oil: { max: 5 } } }],
    ["limit is now 10 moves", { moveLimit: 10 }],
    ["on take clapper", { rules: rules.with(1, { ...rules[1]!, on: "take net" }) }],
  ])("is refused with the reason: %s", (reason, changes) => {
    expect(errorOf(() => loadGame(edited(changes), SAVE))).toMatchObject({
      code: "stale-save",
      message: expect.stringContaining(reason),
    });
  });
});

test("given lines lead to the same game in every release", () => {
  const steps = JSON.parse(fixture("replay-1.json")) as { line: string; game: object }[];
  let game = newGame(ferry);
  for (const { line, game: expected } of steps) {
    game = play(ferry, game, line);
    expect(game, line).toMatchObject(expected);
  }
  expect(game.outcome).toBe("won");
});
