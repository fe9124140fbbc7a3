import { type Condition, type Item, type Rule, type World, exitString, newGame } from "@games/zuul";
import { describe, expect, test } from "vitest";
import { ferry } from "./ferry.js";
import { after, worldWith } from "./playing.js";

/** Items that are named by their ids, and lie in the hall unless they say otherwise. */
function things(items: Record<string, Partial<Item>>): World["items"] {
  return Object.fromEntries(
    Object.entries(items).map(([id, item]) => [id, { name: id, location: "hall", ...item }]),
  );
}
const hall = (room: Partial<World["rooms"][string]>) => ({
  hall: { name: "Hall", description: "Bare walls.", exits: { east: "yard" }, ...room },
});
const reply = (...lines: string[]) => after(ferry, lines).text;

describe("exits", () => {
  test.each(["widdershins", "Through the Mirror", "ü", "look", "1"])(
    "%j can be a direction",
    (direction) => {
      const world = worldWith({ rooms: hall({ exits: { [direction]: "yard" } }) });
      expect(exitString(world, newGame(world))).toBe(direction);
      expect([after(world, direction).room, after(world, `go ${direction}`).room]).toEqual([
        "yard",
        "yard",
      ]);
    },
  );

  test("an exit whose condition fails says its else, and is secret without one", () => {
    const exits = {
      up: { to: "yard", if: { is: "ready" }, else: "Not yet." },
      down: { to: "yard", if: { is: "ready" } },
    };
    const world = worldWith({
      rooms: hall({ exits }),
      flags: ["ready"],
      rules: [{ on: "wait", set: { ready: true } }],
    });
    expect([after(world, "up").text, after(world, "down").text]).toEqual([
      "Not yet.",
      "You cannot go that way.",
    ]);
    expect([newGame(world), after(world, "wait")].map((game) => exitString(world, game))).toEqual([
      "up",
      "up down",
    ]);
    expect(after(world, "wait. down").room).toBe("yard");
  });
});

describe("doors and locks", () => {
  test("a door is in each room whose exits name it", () => {
    expect(reply("use brass key. n", "x door")).toBe("You find the green door open.");
    expect(reply("e", "x door")).toBe('You see no "door" here.');
  });

  test("a shut door is opened on the way for free, but never unlocked unasked", () => {
    expect(after(ferry, "n")).toMatchObject({
      room: "quay",
      moves: 1,
      values: { "door.locked": 1 },
    });
    expect(after(ferry, "open door").values["door.locked"]).toBe(1);
    expect(after(ferry, "unlock door. n")).toMatchObject({
      room: "office",
      moves: 2,
      values: { "door.open": 1 },
    });
  });

  test("only its key works a lock, and only when the door is shut", () => {
    expect(after(ferry, "unlock door with tin key").values["door.locked"]).toBe(1);
    expect(reply("drop key", "unlock door")).toBe("You have nothing that fits the green door.");
    expect(reply("use brass key", "lock door")).toBe("You must close the green door first.");
    expect(after(ferry, "use brass key. close door. lock it").values["door.locked"]).toBe(1);
  });

  test("use unlocks and opens what a key fits here, in one move", () => {
    const game = after(ferry, ["take tin key. use brass key. n", "use tin key"]);
    expect(game).toMatchObject({ moves: 4, values: { "till.locked": 0, "till.open": 1 } });
    expect(game.text).toContain("In the till you see a silver shilling.");
    expect(reply("e", "use brass key")).toBe("You see no way to use the brass key here.");
  });
});

describe("items", () => {
  test("an item is nowhere by default", () => {
    expect(newGame(worldWith({ items: { ghost: { name: "ghost" } } })).locations).toEqual({
      ghost: "nowhere",
    });
  });

  test("scenery, people, doors and fixed items cannot be taken, and scenery is not listed", () => {
    const world = worldWith({
      rooms: hall({ exits: { east: { to: "yard", door: "gate" } } }),
      items: things({
        sky: { kind: "scenery" },
        cook: { kind: "person" },
        gate: { location: "nowhere" },
        anvil: { fixed: true },
      }),
    });
    const game = after(world, "take sky, cook, gate and anvil");
    expect(game).toMatchObject({ moves: 4, locations: newGame(world).locations });
    expect(after(world, "look").text).toContain("You can see a cook and an anvil.");
  });

  test("naming a state grants the ability", () => {
    const world = worldWith({
      items: things({ brick: {}, gadget: { state: { open: false, on: false, worn: false } } }),
    });
    const tried = (item: string) => after(world, `open ${item}. turn it on. wear it`);
    expect(tried("gadget").values).toEqual({ "gadget.open": 1, "gadget.on": 1, "gadget.worn": 1 });
    expect(tried("brick").text).toBe(
      "You cannot open the brick.\nYou cannot turn the brick on or off.\nYou cannot wear the brick.",
    );
    expect(
      Object.values(after(world, "remove it. turn it off. close it", tried("gadget")).values),
    ).toEqual([0, 0, 0]);
  });

  test("a list gives each name its article", () => {
    const items = things({
      egg: {},
      boots: {},
      Ada: {},
      glass: {},
      hourglass: {},
      sand: { article: "some" },
    });
    expect(after(worldWith({ items }), "look").text).toContain(
      "an egg, some boots, Ada, a glass, an hourglass and some sand.",
    );
  });

  test("a text that is a list shows its first entry that holds", () => {
    const description = [
      { if: { has: "coin" }, text: "Warm." },
      { if: { at: "hall" }, text: "Cold." },
      { text: "Wet." },
    ];
    const world = worldWith({ items: things({ coin: { description } }) });
    const seen = ["wait", "take coin", "take coin. e. drop it"].map(
      (line) => after(world, [line, "x coin"]).text,
    );
    expect(seen).toEqual(["Cold.", "Warm.", "Wet."]);
  });
});

describe("containers and supporters", () => {
  test("a lid hides what is inside, and is opened for free to put something in", () => {
    expect(reply("close basket", "look")).not.toContain("ship");
    expect(after(ferry, ["close basket", "put cap in basket"])).toMatchObject({
      moves: 2,
      locations: { cap: "basket" },
    });
  });

  test("what a container holds travels with it", () => {
    expect(reply("take basket. e", "i")).toContain(
      "In the wicker basket you see a ship in a bottle.",
    );
  });

  test("a capacity counts portable items", () => {
    expect(reply("put cap on bench")).toBe("There is no room left in or on the bench.");
    expect(after(ferry, "take eclair. put cap on bench").locations.cap).toBe("bench");
    const world = worldWith({
      rooms: hall({ capacity: 1 }),
      items: things({
        anvil: { fixed: true },
        hat: { location: "player" },
        pen: { location: "player" },
      }),
    });
    expect(after(world, "drop all").locations).toMatchObject({ hat: "hall", pen: "player" });
  });

  test("nothing goes inside itself, or in a thing that holds nothing", () => {
    const world = worldWith({
      items: things({
        sack: { kind: "container" },
        bag: { kind: "container", location: "sack" },
        brick: {},
      }),
    });
    for (const line of ["put sack in sack", "put sack in bag", "put sack in brick"]) {
      expect(after(world, line).locations).toEqual(newGame(world).locations);
    }
  });
});

describe("carrying and wearing", () => {
  test("worn items and the contents of others do not count against the limit", () => {
    const full = after(ferry, "take basket and lamp");
    expect(after(ferry, "take donkey", full).text).toBe(
      "Your hands are full. Drop something first.",
    );
    expect(after(ferry, "remove scarf", full).values["scarf.worn"]).toBe(1);
    expect(after(ferry, "wear cap. take donkey", full).locations.donkey).toBe("player");
  });

  test("taking or removing on the way is free, and obeys the limit", () => {
    expect(after(ferry, "put lamp in basket")).toMatchObject({
      moves: 1,
      locations: { lantern: "basket" },
    });
    expect(after(ferry, "drop scarf")).toMatchObject({
      moves: 1,
      locations: { scarf: "quay" },
      values: { "scarf.worn": 0 },
    });
    expect(after(ferry, "take donkey and eclair. put lamp in basket").locations.lantern).toBe(
      "quay",
    );
  });

  test("a step on the way obeys the rules", () => {
    const rules = [{ on: ["take lantern", "remove scarf", "open door"], say: "Stuck." }];
    const game = after({ ...ferry, rules }, "put lamp in basket. drop scarf. unlock door. n");
    expect(game).toMatchObject({
      room: "quay",
      moves: 4,
      locations: { lantern: "quay", scarf: "player" },
    });
    expect(game.text.match(/Stuck/g)).toHaveLength(3);
  });

  test("take alone takes the only portable item, and asks if there are several", () => {
    expect(after(ferry, ["e. take net", "take"]).locations.tornNet).toBe("player");
    expect(reply("e", "take")).toBe("Which do you mean, the net or the torn net?");
  });
});

describe("people", () => {
  test("a person keeps what they have, and takes or answers only by a rule", () => {
    expect(reply("look")).toContain("Mr. O'Dowd has a clay pipe.");
    expect(reply("take pipe")).toBe("Mr. O'Dowd will not part with the clay pipe.");
    expect(reply("give cap to ferryman")).toBe("Mr. O'Dowd shows no interest in the cap.");
    expect(reply("ask ferryman about bell")).toBe("You get no answer from Mr. O'Dowd.");
    expect(reply("ask ferryman about shilling")).toBe("Try the till.");
  });
});

describe("light", () => {
  test("a dark room hides its description and its items, but not what is carried", () => {
    expect(reply("e", "u")).toBe("Darkness\nIt is pitch dark.\nExits: down");
    expect(after(ferry, "e. u. take clapper").locations.clapper).toBe("loft");
    expect(reply("take lamp. e. u", "light lamp")).toMatch(
      /^You turn on the storm lantern.\n\nNet Loft[^]*clapper/,
    );
  });

  test("a light counts wherever it is in view", () => {
    const lit = after(ferry, "take lamp and basket. light lamp. e. u");
    expect(after(ferry, ["drop lamp", "look"], lit).text).toContain("Tarred rope.");
    expect(after(ferry, ["put lamp in basket", "look"], lit).text).toContain("Tarred rope.");
    expect(after(ferry, ["put lamp in basket", "close basket"], lit).text).toContain(
      "It is now pitch dark.",
    );
  });
});

describe("conditions", () => {
  const world = worldWith({
    items: things({
      hat: { location: "player", state: { worn: true } },
      bag: { location: "player", kind: "container" },
      coin: { location: "bag" },
      rug: {},
    }),
    flags: ["alarm"],
    counters: { gold: { max: 9, start: 3 } },
  });
  test.each<[Condition, boolean]>([
    [{}, true],
    [{ at: ["yard", "hall"] }, true],
    [{ at: "yard" }, false],
    [{ has: ["hat", "bag"] }, true],
    [{ has: ["hat", "rug"] }, false],
    [{ has: "coin" }, false],
    [{ in: { coin: "bag", rug: "here", bag: "player" } }, true],
    [{ in: { coin: "player" } }, false],
    [{ is: ["gold", "hat.worn"] }, true],
    [{ is: ["gold", "alarm"] }, false],
    [{ is: "dark" }, false],
    [{ atLeast: { gold: 3 } }, true],
    [{ atLeast: { gold: 4 } }, false],
    [{ not: { at: "hall", is: "alarm" } }, true],
    [{ any: [{ is: "alarm" }, { has: "hat" }] }, true],
    [{ any: [] }, false],
    [{ at: "hall", is: "alarm" }, false],
  ])("%j is %s", (condition, holds) => {
    const rules: Rule[] = [{ on: "wait", if: condition, end: "won" }];
    expect(after({ ...world, rules }, "wait").over).toBe(holds);
  });
});

describe("rules", () => {
  const ruled = (...rules: Rule[]) =>
    worldWith({
      items: things({
        coin: {},
        box: { kind: "container" },
        hat: { location: "player", state: { worn: true } },
      }),
      counters: { count: { max: 3 } },
      verbs: { rub: ["rub/polish $1"], sing: ["sing"] },
      rules,
    });

  test.each([
    ["take coin", ["take coin"]],
    ["take *", ["take coin", "take box"]],
    ["take", ["take coin", "take box"]],
    ["put * box", ["put hat in box"]],
    ["go n", ["north"]],
    ["rub coin", ["polish coin"]],
    ["*", ["take coin", "take box", "put hat in box", "north", "polish coin", "sing"]],
  ])("the pattern %j matches %j", (on, matched) => {
    const lines = [
      "take coin",
      "take box",
      "put hat in box",
      "north",
      "polish coin",
      "sing",
      "help",
    ];
    expect(lines.filter((line) => after(ruled({ on, say: "Hit." }), line).text === "Hit.")).toEqual(
      matched,
    );
  });

  test("the first rule that matches replaces the action, and except leaves an action alone", () => {
    const world = ruled(
      { on: "take *", except: "take box", say: "First." },
      { on: "take coin", say: "Second." },
    );
    expect(after(world, "take coin")).toMatchObject({
      text: "First.",
      moves: 1,
      locations: { coin: "hall" },
    });
    expect(after(world, "take box").locations.box).toBe("player");
  });

  test("all after rules run, in order, and only once the action has succeeded", () => {
    const world = ruled(
      { on: "take coin", after: true, say: "One.", add: { count: 1 } },
      { on: "take *", after: true, if: { is: "count" }, say: "Two." },
    );
    expect(after(world, "take coin").text).toBe("You take the coin.\nOne.\nTwo.");
    expect(after(world, ["take coin", "take coin"]).text).toBe("You already have the coin.");
  });

  test("a world's own verb does nothing but what a rule says", () => {
    expect(after(ruled(), "rub coin")).toMatchObject({ text: "Nothing happens.", moves: 1 });
  });

  test("effects move items and the player, and never trigger rules", () => {
    const world = ruled(
      { on: "sing", move: { coin: "player", hat: "here", player: "yard" } },
      { on: ["take *", "drop *", "go *"], end: "lost" },
    );
    expect(after(world, "sing")).toMatchObject({
      room: "yard",
      over: false,
      locations: { coin: "player", hat: "hall" },
      values: { "hat.worn": 0 },
    });
    expect(after(world, "sing").text).toContain("Cobbles.");
  });

  test("add keeps a value between 0 and its max", () => {
    const world = ruled(
      { on: "sing", add: { count: 2 } },
      { on: "wait", add: { count: -5 } },
      { on: "look", set: { count: true } },
    );
    expect(
      ["sing", "sing. sing", "sing. wait", "sing. look"].map(
        (line) => after(world, line).values.count,
      ),
    ).toEqual([2, 3, 0, 1]);
  });

  test("each rule pays its points once", () => {
    const world = ruled(
      { on: "sing", score: 5 },
      { on: "wait", after: true, score: -1 },
      { on: "wait", after: true, score: -1 },
    );
    expect(after(world, "sing. sing. wait. wait").score).toBe(3);
  });

  test("an ending stops the line, and the game goes no further", () => {
    const game = after(ruled({ on: "sing", end: "lost" }), "sing. take coin");
    expect(game).toMatchObject({ over: true, outcome: "lost", moves: 1 });
    expect(after(ruled(), "take coin", game)).toMatchObject({
      outcome: "lost",
      locations: { coin: "hall" },
    });
  });
});

describe("timers", () => {
  test("a timer ticks each move while its condition holds, and fires once at its bound", () => {
    const oil = (line: string) => after(ferry, line).values.oil;
    expect(
      ["wait", "light lamp", "light lamp. z. n. help. xyzzy", "light lamp. turn it off. z"].map(
        oil,
      ),
    ).toEqual([12, 11, 9, 11]);
    const game = after(ferry, `light lamp${". z".repeat(15)}`);
    expect(game.values).toMatchObject({ oil: 0, "lantern.on": 0 });
    expect(game.text.match(/gutters/g)).toHaveLength(1);
  });

  test("a rising timer is done at its max, and runs again once a rule resets it", () => {
    const world = worldWith({
      counters: { tide: { max: 2, step: 1, done: { add: { floods: 1 } } }, floods: { max: 9 } },
      rules: [{ on: "look", set: { tide: 0 } }],
    });
    expect(
      ["z", "z. z", "z. z. z", "z. z. l. z"].map((line) => after(world, line).values.floods),
    ).toEqual([0, 1, 1, 2]);
  });
});

describe("moves", () => {
  test.each([
    ["an action that fails", "west", 1],
    ["three items", "x lamp, cap and bench", 3],
    ["what was not understood", "xyzzy", 0],
    ["an item that is not here", "take net", 0],
    ["a question back", "put cap", 0],
    ["help", "help", 0],
  ])("%s: %j costs %i", (_kind, line, moves) => expect(after(ferry, line).moves).toBe(moves));

  test("the last move within the limit can still win", () => {
    const world = worldWith({ moveLimit: 2, rules: [{ on: "look", end: "won" }] });
    expect(["wait. look", "wait. wait. look"].map((line) => after(world, line).outcome)).toEqual([
      "won",
      "lost",
    ]);
  });
});

describe("messages", () => {
  test("a world replaces any of them, and a blank that opens a sentence gets a capital", () => {
    const world = worldWith({
      items: things({ coin: {} }),
      messages: { take: "{item} is yours.", the: "yon" },
    });
    expect(after(world, "take coin").text).toBe("Yon coin is yours.");
  });

  test("a name is never read as a blank", () => {
    const world = worldWith({ items: things({ coin: { name: "{other} $& coin" } }) });
    expect(after(world, "take coin").text).toBe("You take the {other} $& coin.");
  });
});
