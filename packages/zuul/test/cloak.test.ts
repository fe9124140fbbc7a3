// Roger Firth's specification, line by line.
import { exitString, newGame, view } from "@games/zuul";
import { cloakOfDarkness as world } from "@games/zuul/worlds";
import { describe, expect, test } from "vitest";
import { after } from "./playing.js";

const HANG = ["west", "hang cloak on hook"];
const READ = ["east", "south", "read message"];

describe("Cloak of Darkness", () => {
  test("is pure data", () => {
    expect(JSON.parse(JSON.stringify(world))).toStrictEqual(world);
  });

  test("1: from the foyer, south is the bar, west the cloakroom, and north is refused", () => {
    expect(newGame(world).room).toBe("foyer");
    expect(exitString(world, newGame(world))).toBe("north south west");
    expect(["south", "west"].map((line) => after(world, line).room)).toEqual(["bar", "cloakroom"]);
    expect(after(world, "north")).toMatchObject({
      room: "foyer",
      text: expect.stringContaining("rain"),
    });
  });

  test("2: the player wears a black velvet cloak, which absorbs light", () => {
    expect(after(world, "inventory").text).toContain("You are wearing a black velvet cloak.");
    expect(after(world, "examine cloak").text).toContain("absorbs light");
  });

  test("3: the hook, or peg, is fixed, and hanging the cloak on it changes its description", () => {
    expect(after(world, ["west", "take peg"]).text).toBe("You cannot move the small brass hook.");
    expect(after(world, HANG).locations.cloak).toBe("hook");
    expect(after(world, ["west", "examine hook"]).text).not.toContain("cloak");
    expect(after(world, [...HANG, "examine hook"]).text).toContain("with a cloak hanging on it");
  });

  test("4: the cloak can be dropped or hung only in the cloakroom", () => {
    for (const lines of [["drop cloak"], ["remove cloak", "drop all"], ["south", "drop cloak"]]) {
      expect(after(world, lines).locations.cloak).toBe("player");
    }
    expect(after(world, ["west", "drop cloak"]).locations.cloak).toBe("cloakroom");
  });

  test("5: the bar is dark while the player has the cloak, also after taking it back", () => {
    const isDark = (lines: string[]) => view(world, after(world, lines)).room.dark;
    expect(isDark(["south"])).toBe(true);
    expect(isDark(["remove cloak", "south"])).toBe(true);
    expect(isDark([...HANG, "east", "south"])).toBe(false);
    expect(isDark(["west", "drop cloak", "east", "south"])).toBe(false);
    expect(isDark([...HANG, "take cloak", "east", "south"])).toBe(true);
  });

  test.each([
    ["south", 2],
    ["up", 2],
    ["wait", 1],
    ["examine cloak", 1],
    ["drop cloak", 1],
    ["look", 0],
    ["inventory", 0],
    ["north", 0],
  ])("6: in the dark, %j disturbs the message by %i", (line, amount) => {
    expect(after(world, ["south", line]).values.disturbance).toBe(amount);
  });

  test("7: reading the message in the light loses if it was disturbed by 2, and otherwise wins", () => {
    const outcome = (inTheDark: string[]) =>
      after(world, ["south", ...inTheDark, "north", ...HANG, ...READ]).outcome;
    expect([[], ["wait"], ["wait", "wait"], ["east"]].map(outcome)).toEqual([
      "won",
      "won",
      "lost",
      "lost",
    ]);
    expect(after(world, ["south", "read message"]).over).toBe(false);
  });

  test("8: the first hanging scores one point, and winning another", () => {
    expect(after(world, HANG).score).toBe(1);
    expect(after(world, [...HANG, "take cloak", "hang cloak on peg"]).score).toBe(1);
    expect(after(world, [...HANG, ...READ])).toMatchObject({ score: 2, moves: 5, outcome: "won" });
  });
});
