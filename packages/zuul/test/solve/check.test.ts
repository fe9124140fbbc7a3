import type { Room, World } from "@games/zuul";
import { check, solve } from "@games/zuul/solve";
import { cloakOfDarkness, lastMinute } from "@games/zuul/worlds";
import { expect, test } from "vitest";
import { keep } from "../worlds/keep.js";
import { saltmarsh } from "../worlds/saltmarsh.js";
import { bruteForce } from "./brute-force.js";
import { assertReductions } from "./reductions.js";
import { smallWorld } from "./small-worlds.js";
import { assertReport, replay } from "./verdicts.js";

const room = (name: string, exits: Room["exits"], more?: Partial<Room>): Room => ({
  name,
  description: "",
  exits,
  ...more,
});

/** A hall and a yard with a gate between them. Singing in the hall with the coin wins. */
function gated(yardExits: Room["exits"], ...rules: NonNullable<World["rules"]>): World {
  return {
    title: "The Gate",
    start: "hall",
    rooms: {
      hall: room("Hall", { east: { to: "yard", door: "gate" } }),
      yard: room("Yard", { west: { to: "hall", door: "gate" }, ...yardExits }),
    },
    items: {
      coin: { name: "coin", location: "yard" },
      gate: { name: "gate", key: "coin", state: { open: true, locked: false } },
    },
    verbs: { sing: ["sing"] },
    rules: [{ on: "sing", if: { at: "hall", has: "coin" }, end: "won" }, ...rules],
  };
}

test("The Last Minute is sound, with 164 moves to spare", () => {
  expect(check(lastMinute)).toMatchObject({
    winnable: "yes",
    shortest: true,
    softLock: "no",
    spareMoves: 164,
    complete: true,
    problems: [],
    gaps: [],
  });
});

test("luck that begins a game hopelessly is a soft-lock with no moves", () => {
  const world = gated({}, { on: "start", chance: 0.5, move: { coin: "nowhere" } });
  expect(check(world)).toMatchObject({
    winnable: "yes",
    luck: [0.5],
    problems: [{ kind: "soft-lock", path: [], luck: [0] }],
  });
});

test("a mishap that luck can undo is no soft-lock", () => {
  const rules = [{ on: "everyTurn", chance: 0.2, move: { coin: "nowhere" } }] as const;
  const finding = { on: "look", chance: 0.01, move: { coin: "player" } };
  expect(check(gated({}, ...rules)).problems).toMatchObject([{ kind: "soft-lock", lost: "coin" }]);
  expect(check(gated({}, ...rules, finding)).softLock).toBe("no");
});

test("losing the only way past a guard is a soft-lock, in a world too large to list", () => {
  const pebbles = Array.from({ length: 12 }, (_, at) => `pebble${at}`);
  const world: World = {
    ...gated({}),
    rooms: { hall: room("Hall", { east: "yard" }), yard: room("Yard", { west: "hall" }) },
    items: {
      coin: { name: "coin", location: "yard" },
      dog: { name: "dog", location: "yard", fixed: true },
      bone: { name: "bone", location: "hall" },
      ...Object.fromEntries(pebbles.map((id) => [id, { name: id, location: "hall" }])),
    },
    counters: { clock: { max: 500, start: 500, step: -1, done: { end: "lost" } } },
    verbs: { sing: ["sing"], whistle: ["whistle"], snatch: ["snatch"], bury: ["bury"] },
    rules: [
      { on: "take coin", say: "Snatch it." },
      { on: "snatch", if: { in: { dog: "here" } }, say: "It growls." },
      { on: "snatch", if: { in: { coin: "here" } }, move: { coin: "player" } },
      { on: "whistle", if: { has: "bone" }, move: { dog: "nowhere" } },
      { on: "bury", move: { bone: "nowhere" } },
      { on: "sing", if: { has: ["coin", ...pebbles] }, end: "won" },
    ],
  };
  expect(check(world, { maxStates: 20_000 }).problems).toContainEqual(
    expect.objectContaining({ kind: "soft-lock", path: ["bury"], lost: "bone" }),
  );
});

test("a mishap that can come on any move is reported once", () => {
  const mishap = { on: "everyTurn", if: { has: "coin" }, chance: 0.2, move: { coin: "nowhere" } };
  const shutting = { on: "look", set: { "gate.open": false } };
  expect(check(gated({}, mishap, shutting)).problems).toMatchObject([
    { path: ["east", "take coin"], lost: "coin" },
  ]);
});

test("going south twice spoils Cloak of Darkness", () => {
  const report = check(cloakOfDarkness);
  expect(report).toMatchObject({ softLock: "yes", complete: true });
  expect(report.problems).toMatchObject([
    { kind: "soft-lock", where: "bar", path: ["south", "south"] },
  ]);
  expect(report).not.toHaveProperty("spareMoves");
});

test("a needed item that can be used up is a soft-lock, shown by the move that does it", () => {
  const rules = [{ on: "eat bun", move: { bun: "nowhere" } }, ...lastMinute.rules!];
  expect(check({ ...lastMinute, rules }).problems).toMatchObject([
    { kind: "soft-lock", where: "bakery", path: ["west", "eat currant bun"], lost: "bun" },
  ]);
});

test("the many ways to let one timer run out are not each reported", () => {
  const world = gated({}, { on: "look", set: { fuse: 3 }, if: { not: { is: "fuse" } } });
  const counters = { fuse: { max: 3, step: -1, done: { move: { coin: "nowhere" } } } } as const;
  expect(check({ ...world, counters }).problems.length).toBeOneOf([1, 2]);
});

test("soft-locks are sought with the move limit off", () => {
  expect(check({ ...gated({}), moveLimit: 4 })).toMatchObject({ softLock: "no", spareMoves: 0 });
});

test("a limit that is too low is told from a world with no win", () => {
  expect(check({ ...gated({}), moveLimit: 3 }).problems).toMatchObject([
    { kind: "unwinnable", where: "moveLimit", path: { length: 4 } },
  ]);
  expect(check({ ...gated({}), rules: [] }).problems).toMatchObject([
    { kind: "unwinnable", where: "hall" },
  ]);
});

test("a world that has no move limit is not said to fail by one, however it is proved lost", () => {
  const pebbles = Array.from({ length: 12 }, (_, at) => `pebble${at}`);
  const world: World = {
    ...gated({}),
    rooms: { hall: room("Hall", { down: "yard" }), yard: room("Yard", {}) },
    items: {
      coin: { name: "coin", location: "yard" },
      ...Object.fromEntries(pebbles.map((id) => [id, { name: id, location: "hall" }])),
    },
    counters: { clock: { max: 500, step: 1, done: { end: "lost" } } },
    carryLimit: 6,
  };
  expect(check(world, { maxStates: 20_000 })).toMatchObject({
    softLock: "yes",
    problems: [{ where: "hall", message: "No moves win the game." }],
  });
});

test.each([
  ["a one-way exit", gated({ south: "hall" })],
  ["a rule that moves the player", gated({}, { on: "wait", move: { player: "hall" } })],
  ["a rule that locks an open door", gated({}, { on: "look", set: { "gate.locked": true } })],
])("%s lets a player lock the key away", (_, world) => {
  expect(check(world).softLock).toBe("yes");
  expect(assertReport(world, bruteForce(world, 100)!)).toBe(true);
  expect(assertReductions(world, 100)).toBe(true);
});

test("a key can be locked away in a maze, by more blunders than chance would make", () => {
  const maze = keep(20, 4, 2);
  const { exits, ...pit } = maze.rooms.room15!;
  const rooms = { ...maze.rooms, room15: { ...pit, exits: { ...exits, chute: "room2" } } };
  const world = { ...maze, rooms };
  const [problem] = check(world, { maxStates: 60_000 }).problems;
  expect(problem).toMatchObject({ kind: "soft-lock", lost: "key2" });
  expect(solve(world, { from: replay(world, problem!.path!) }).winnable).toBe("no");
});

test("full hands and full floors are a soft-lock", () => {
  const world: World = {
    ...gated({}),
    carryLimit: 1,
    rooms: { hall: room("Hall", { down: "yard" }), yard: room("Yard", {}, { capacity: 1 }) },
    items: { coin: { name: "coin", location: "yard" }, rope: { name: "rope", location: "hall" } },
    rules: [{ on: "take coin", after: true, end: "won" }],
  };
  expect(check(world).problems).toMatchObject([{ kind: "soft-lock", path: ["take rope", "down"] }]);
});

test("a drop that frees a hand and also meets a test is one move, not two", () => {
  const world = gated({ east: "attic" });
  const rooms = { ...world.rooms, attic: room("Attic", { west: "yard" }) };
  const items = { ...world.items, rope: { name: "rope", location: "attic" } };
  const rules = [
    { on: "go east", if: { at: "yard", in: { rope: "here" } }, after: true, end: "won" },
  ] as const;
  expect(assertReductions({ ...world, rooms, items, rules, carryLimit: 1 }, 200)).toBe(true);
});

test("a zone is explored even if a smaller one goes by the same rooms and values", () => {
  const world = gated({ west: { to: "hall", door: "gate", if: { not: { is: "gate.locked" } } } });
  const rooms = { ...world.rooms, yard: { ...world.rooms.yard!, capacity: 1 } };
  const rules = [{ on: "sing", if: { at: "yard" }, end: "won" }] as const;
  expect(assertReductions({ ...world, rooms, rules, carryLimit: 1 }, 200)).toBe(true);
});

test("two lamps can be brought together with one hand", () => {
  const world: World = {
    ...gated({}),
    carryLimit: 1,
    rooms: { hall: room("Hall", { east: "yard" }), yard: room("Yard", { west: "hall" }) },
    items: {
      lamp: { name: "lamp", location: "hall", light: true },
      torch: { name: "torch", location: "hall", light: true },
    },
    rules: [{ on: "use lamp torch", if: { at: "yard" }, end: "won" }],
  };
  expect(assertReductions(world, 200)).toBe(true);
});

test("a thing that may only be put down in the dark cannot be picked up with the lamp away", () => {
  const world: World = {
    ...gated({}),
    carryLimit: 1,
    rooms: {
      hall: room("Hall", { down: "cellar" }),
      cellar: room("Cellar", { up: "hall" }, { dark: true }),
    },
    items: {
      lamp: { name: "lamp", location: "hall", light: true },
      coin: { name: "coin", location: "player" },
    },
    rules: [
      { on: "drop coin", if: { at: "hall" }, say: "No." },
      { on: "sing", if: { has: "coin", in: { lamp: "hall" } }, end: "won" },
    ],
  };
  expect(check(world).problems).toMatchObject([{ path: ["down", "drop coin"] }]);
  expect(assertReductions(world, 100)).toBe(true);
});

test("it matters where a far-off thing lies, if picking it up ends the game", () => {
  const world: World = {
    ...gated({}),
    rooms: {
      hall: room("Hall", { down: "yard" }),
      yard: room("Yard", { east: "shed" }),
      shed: room("Shed", { west: "yard" }),
    },
    items: { torch: { name: "torch", location: "yard", light: { is: "lit" } } },
    flags: ["lit"],
    rules: [
      { on: "sing", if: { at: "hall" }, move: { torch: "shed" } },
      { on: "examine torch", if: { at: "shed" }, say: "It is dusty." },
      { on: "take torch", after: true, end: "won" },
    ],
  };
  expect(assertReductions(world, 100)).toBe(true);
});

test("a rule after every action can fire, though waiting ends the game before it does", () => {
  const world: World = {
    ...gated({}),
    rooms: { hall: room("Hall", {}) },
    items: {},
    rules: [
      { on: "wait", after: true, end: "won" },
      { on: "*", after: true, say: "Drip." },
    ],
  };
  expect(assertReductions(world, 100)).toBe(true);
});

test("a value that the author never named is not given as what was lost", () => {
  const praying = { on: "wait", once: true, do: [{ if: { at: "yard" }, end: "won" }] } as const;
  const [problem] = check({ ...gated({}), rules: [praying] }).problems;
  expect(problem).toMatchObject({ kind: "soft-lock", path: ["wait"] });
  expect(problem).not.toHaveProperty("lost");
});

test("many bags that fit in each other take no time before the search begins", () => {
  const bag = (at: number) => ({ name: `bag${at}`, kind: "container", location: "hall" }) as const;
  const world = gated({});
  const bags = Object.fromEntries(Array.from({ length: 16 }, (_, at) => [`bag${at}`, bag(at)]));
  const report = check({ ...world, items: { ...world.items, ...bags } }, { maxStates: 1 });
  expect(report.states).toBe(1);
});

test("rooms, items and rules that play never gets to are each named", () => {
  const report = check({
    ...lastMinute,
    rooms: { ...lastMinute.rooms, vault: room("Vault", { up: "pit" }) },
    items: { ...lastMinute.items, hoard: { name: "hoard", location: "vault" } },
    rules: [...lastMinute.rules!, { id: "shadowed", on: "eat bun", say: "Yum." }],
  });
  expect(report.complete).toBe(true);
  expect(report.problems.map(({ kind, where, message }) => [kind, where, message])).toEqual([
    ["unreachable", "vault", 'The room "Vault" cannot be reached.'],
    ["unreachable", "hoard", 'The item "hoard" cannot be had.'],
    ["unreachable", `rules[${lastMinute.rules!.length}]`, 'The rule "shadowed" never fires.'],
  ]);
});

test("a check stops once all has been reached, even if that was while a path was tidied", () => {
  const { complete, states } = check(smallWorld(938, { rooms: 7, things: 7 }));
  expect(complete).toBe(true);
  expect(states).toBeLessThan(10_000);
});

test("a check that runs out of budget claims nothing, and says what is open", () => {
  const report = check(saltmarsh, { maxStates: 200 });
  expect(report).toMatchObject({
    winnable: "unknown",
    softLock: "unknown",
    complete: false,
    problems: [],
  });
  expect(report.gaps).toHaveLength(3);
});
