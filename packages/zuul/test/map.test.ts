import { createRng } from "@games/rng";
import { type World, newGame, play } from "@games/zuul";
import { generateWorld } from "@games/zuul/generate";
import { toDot, toGraph, toMermaid, toText } from "@games/zuul/map";
import { cloakOfDarkness, lastMinute } from "@games/zuul/worlds";
import { expect, test } from "vitest";
import { smallWorld } from "./solve/small-worlds.js";

const HEADINGS: Record<string, number[]> = {
  north: [0, 1],
  south: [0, -1],
  east: [1, 0],
  west: [-1, 0],
};

const cellar: World = {
  title: "The Cellar",
  start: "hall",
  rooms: {
    hall: {
      name: "Hall",
      description: "",
      exits: { N: "study", down: "cellar", west: { to: "study", if: { is: "found" } } },
    },
    study: { name: "Study", description: "", exits: { south: "hall" } },
    cellar: { name: "Wine Cellar", description: "", dark: true, exits: { up: "hall" } },
  },
  items: {
    chest: { name: "chest", kind: "container", location: "hall", state: { open: false } },
    ruby: { name: "ruby", location: "chest" },
    cask: { name: "cask", location: "cellar" },
    dust: { name: "dust", kind: "scenery", location: "hall" },
  },
  flags: ["found"],
};

function expectNorthUp(world: World): void {
  const { rooms, links } = toGraph(world);
  const byId = new Map(rooms.map((room) => [room.id, room]));
  for (const { from, to, direction } of links.filter((it) => it.to && HEADINGS[it.direction])) {
    const [one, other] = [byId.get(from)!, byId.get(to!)!];
    expect([Math.sign(other.x - one.x), Math.sign(other.y - one.y)]).toEqual(HEADINGS[direction]);
  }
}

test.each([toDot, toMermaid])("a map labels rooms, exits, doors and items (%#)", (draw) => {
  const map = draw(lastMinute);
  for (const { name } of Object.values(lastMinute.rooms)) expect(map).toContain(name);
  for (const label of ["south / north", "down / up", "oak door, locked", "iron key, goose"])
    expect(map).toContain(label);
});

test("north is up in the bundled and generated worlds", () => {
  for (const world of [lastMinute, cloakOfDarkness]) expectNorthUp(world);
  for (let seed = 0; seed < 10; seed++)
    expectNorthUp(generateWorld({ rooms: 60, items: 9 }, createRng(seed).random));
});

test("a loop with sides of unequal length is stretched to fit", () => {
  const exits = {
    a: { east: "b", north: "d" },
    b: { east: "c" },
    c: { north: "e" },
    d: { east: "e" },
    e: {},
  };
  const rooms = Object.entries(exits).map(([name, it]) => [
    name,
    { name, description: "", exits: it },
  ]);
  expectNorthUp({ title: "Loop", start: "a", rooms: Object.fromEntries(rooms) });
});

test("every room has a cell and a name of its own, whatever the geometry", () => {
  for (let seed = 0; seed < 80; seed++) {
    const world = smallWorld(seed, { rooms: 5, things: 1 });
    const { rooms } = toGraph(world);
    expect(new Set(rooms.map(({ x, y }) => `${x} ${y}`)).size).toBe(rooms.length);
    for (const { name } of rooms) expect(toText(world).split("[ ]")[0]).toContain(name);
  }
});

test("an author's map shows everything but scenery", () => {
  const { rooms, links } = toGraph(cellar);
  expect(rooms.map(({ items }) => items)).toEqual([["chest", "ruby"], [], ["cask"]]);
  expect(links).toContainEqual({ from: "hall", to: "study", direction: "west", conditional: true });
  expect(toDot(cellar)).toContain("Wine Cellar (dark)");
});

test("a player's map keeps back unseen rooms, secret exits, and what is shut away or in the dark", () => {
  const game = play(cellar, newGame(cellar), "down");
  for (const map of [toDot, toMermaid, toText].map((draw) => draw(cellar, game))) {
    expect(map).toContain("Hall");
    expect(map).toMatch(/unexplored.* north/i);
    expect(map).not.toMatch(/Study|west|ruby|cask|Wine/);
  }
});

test("the text map draws what it can, and lists the rest", () => {
  expect(toText(lastMinute, play(lastMinute, newGame(lastMinute), "w. e. e. d"))).toBe(
    [
      "Bakery -- Market Square -- Toll Bridge",
      "                                :",
      "                            [Towpath]",
      "",
      "[ ] you are here   : up and down",
      "Market Square: unexplored north (oak door, locked), south",
      "",
    ].join("\n"),
  );
});

test("an author's words stay words", () => {
  const name = '"]; <b>\\N\u001b[2J\n';
  const world = {
    title: name,
    start: "constructor",
    rooms: { constructor: { name, description: "" } },
  };
  expect(toDot(world)).toContain('label="\\"]; <b>\\\\N [2J "');
  expect(toMermaid(world)).not.toContain("<b>");
  expect(toText(world)).not.toContain("\u001b");
});
