// What any Zuul must do, shown on the bundled adventure.
import { type Game, exitString, longDescription, newGame } from "@games/zuul";
import { lastMinute as world } from "@games/zuul/worlds";
import { expect, test } from "vitest";
import { after } from "./playing.js";
import { lastMinuteWalkthrough } from "./walkthrough.js";

const rooms = Object.values(world.rooms);
const portable = Object.entries(world.items!).filter(([, item]) => item.location && !item.kind);
const held = ({ locations }: Game) =>
  Object.keys(locations).filter((id) => locations[id] === "player");

test("zuul 1: a welcome describes the game, then the first room", () => {
  expect(newGame(world).text).toBe(
    `${world.title}\n\n${world.intro}\n\n${after(world, "look").text}`,
  );
});

test("zuul 2: there are at least nine rooms, and six kinds of exit", () => {
  expect(rooms.length).toBeGreaterThanOrEqual(9);
  expect(rooms.flatMap(({ exits }) => Object.keys(exits!))).toEqual(
    expect.arrayContaining(["north", "south", "east", "west", "up", "down"]),
  );
});

test("zuul 3: there are at least four items, each with a name and a description", () => {
  expect(portable.length).toBeGreaterThanOrEqual(4);
  for (const item of Object.values(world.items!))
    expect(item.name && item.description).toBeTruthy();
});

test("zuul 4: the player carries at most four items", () => {
  const game = after(world, "take. w. take. e. s. take. n. e. take. d. give bun to goose. take");
  const full = after(world, "go to square. use key. n. w. take", game);
  expect(held(full)).toEqual(["herring", "kettle", "sixpence", "ironKey"]);
  expect(full.text).toContain("Your hands are full");
});

test("zuul 5: a room holds at most one item", () => {
  expect(new Set(portable.map(([, item]) => item.location)).size).toBe(portable.length);
  expect(rooms.map(({ capacity }) => capacity)).toEqual(rooms.map(() => 1));
});

test("zuul 6: entering a room shows its description, its exits and only the name of its item", () => {
  expect(after(world, "west").text).toBe(
    `Bakery\n${world.rooms.bakery!.description as string}\nExits: east\nYou can see a currant bun.`,
  );
});

test("zuul 7: the welcome, moving and look share the exits and the long description", () => {
  for (const game of [newGame(world), after(world, "east"), after(world, ["east", "look"])]) {
    const description = world.rooms[game.room]!.description as string;
    expect(longDescription(world, game)).toBe(`${description}\nExits: ${exitString(world, game)}`);
    expect(game.text).toContain(longDescription(world, game));
  }
  expect(exitString(world, after(world, "east"))).toBe("west down");
});

test("zuul 8: take with no noun picks up the room's item, and is an error with none there", () => {
  expect(after(world, "take").text).toBe("You take the red herring.");
  expect(held(after(world, "take"))).toEqual(["herring"]);
  expect(after(world, ["take", "take"]).text).toBe("There is nothing here to take.");
});

test("zuul 9: inventory lists the names of what is carried", () => {
  expect(after(world, "inventory").text).toBe("You are carrying nothing.");
  expect(after(world, ["take. w. take", "inventory"]).text).toBe(
    "You are carrying a red herring and a currant bun.",
  );
});

test("zuul 10: drop leaves the item in the room, unless the room is full", () => {
  expect(after(world, "take. w. take. drop herring").locations.herring).toBe("bakery");
  expect(after(world, ["take. w", "drop herring"])).toMatchObject({
    text: expect.stringContaining("room is full"),
    locations: { herring: "player" },
  });
});

test("zuul 11: look describes an item that is here, or alone repeats the room", () => {
  expect(after(world, "look herring").text).toBe("It looks extremely important.");
  expect(after(world, "look bun").text).toBe('You see no "bun" here.');
  expect(after(world, ["west", "look"]).text).toBe(after(world, "west").text);
});

test("zuul 12: the entrance and another door are locked, and each is opened with use", () => {
  expect(after(world, "north")).toMatchObject({
    room: "square",
    text: "You find the oak door locked.",
  });
  for (const [door, line] of [
    ["oakDoor", "use iron key"],
    ["gate", "use steel key"],
  ] as const) {
    const before = after(
      world,
      lastMinuteWalkthrough.slice(0, lastMinuteWalkthrough.indexOf(line)),
    );
    expect(before.values).toMatchObject({ [`${door}.locked`]: 1, [`${door}.open`]: 0 });
    expect(after(world, line, before).values).toMatchObject({
      [`${door}.locked`]: 0,
      [`${door}.open`]: 1,
    });
  }
});

test("zuul 13: there is a way to win, and a limit on moves past which the player loses", () => {
  expect(after(world, lastMinuteWalkthrough)).toMatchObject({ over: true, outcome: "won" });
  const late = after(world, Array<string>(world.moveLimit! - 1).fill("wait"));
  expect(late.over).toBe(false);
  expect(after(world, "wait", late)).toMatchObject({ over: true, outcome: "lost" });
});

test("zuul 14: go, help and quit work", () => {
  expect(after(world, "go east").room).toBe("bridge");
  expect(after(world, "help").text).toMatch(/go north[^]*take[^]*quit[^]*also knows: feed/);
  expect(after(world, "quit").over).toBe(true);
  expect(after(world, "quit")).not.toHaveProperty("outcome");
});
