// Gems lie in a row of caves, and must be brought to the first. Authors write that in many ways.
import type { Rng } from "@games/rng";
import type { Condition, Exit, Item, Room, Rule, World } from "@games/zuul";

export interface Hunt {
  readonly gems: string[];
  readonly rooms: Record<string, Omit<Room, "exits"> & { exits: Record<string, string | Exit> }>;
  readonly items: Record<string, Item>;
  readonly rules: Rule[];
  /** Any cave, and any but the first. */
  cave(): string;
  deepCave(): string;
  readonly rng: Rng;
}

const stored = ({ gems }: Hunt, place = "cave0"): Condition => ({
  in: Object.fromEntries(gems.map((id) => [id, place])),
});

const portable = ({ items }: Hunt): string[] =>
  Object.keys(items).filter((id) => items[id]!.location && !items[id]!.fixed);

function counting({ gems, rules }: Hunt, delivery: (gem: string) => Omit<Rule, "on">): void {
  rules.push(...gems.map((gem) => ({ on: `drop ${gem}`, add: { tally: 1 }, ...delivery(gem) })));
  rules.push({ on: "sing", if: { equals: { tally: gems.length } }, end: "won" });
}

export const ENDINGS = {
  "the last drop": (it) => it.rules.push({ on: "drop", after: true, if: stored(it), end: "won" }),
  "a command": (it) => it.rules.push({ on: "sing", if: stored(it), end: "won" }),
  "any action": (it) => it.rules.push({ on: "*", after: true, if: stored(it), end: "won" }),
  "the end of a turn": (it) => it.rules.push({ on: "everyTurn", if: stored(it), end: "won" }),
  "a trophy case"(it) {
    const state = { open: false };
    it.items.case = { name: "case", kind: "container", fixed: true, location: "cave0", state };
    it.rules.push({ on: "everyTurn", if: stored(it, "case"), end: "won" });
  },
  "a count of gems that vanish": (it) =>
    counting(it, (gem) => ({ if: { at: "cave0", has: gem }, move: { [gem]: "nowhere" } })),
  "a count of first drops": (it) =>
    counting(it, () => ({ if: { at: "cave0" }, after: true, once: true })),
} satisfies Record<string, (hunt: Hunt) => unknown>;

function bar(it: Hunt, exit: Omit<Exit, "to">, isTwoWay: boolean): void {
  const cave = it.deepCave();
  const west = it.rooms[cave]!.exits.west;
  if (typeof west !== "string") return;
  it.rooms[cave]!.exits.west = { to: west, ...exit };
  if (isTwoWay) it.rooms[west]!.exits.east = { to: cave, ...exit };
}

function holder(it: Hunt, id: string, item: Partial<Item>): void {
  it.items[id] = { name: id, kind: "container", location: it.cave(), ...item };
}

export const TWISTS = {
  lamp(it) {
    for (const id of [it.deepCave(), it.deepCave()])
      it.rooms[id] = { ...it.rooms[id]!, dark: true };
    it.items.lamp = { name: "lamp", location: it.rng.pick(["player", it.cave()]), light: true };
  },
  sack: (it) => holder(it, "sack", {}),
  box: (it) => holder(it, "box", { state: { open: true }, fixed: it.rng.bool() }),
  chute: (it) => (it.rooms[it.deepCave()]!.exits.down = it.cave()),
  squeeze: (it) => bar(it, { if: { not: { carrying: 2 } } }, it.rng.bool()),
  rope: (it) => bar(it, { if: { has: it.rng.pick(portable(it)) } }, it.rng.bool()),
  door(it) {
    const lock = it.rng.bool() && { key: it.gems[0], state: { open: true, locked: false } };
    it.items.door = { name: "door", state: { open: false }, ...lock };
    bar(it, { door: "door" }, true);
  },
  ferry(it) {
    const [cave, shore] = [it.deepCave(), it.cave()];
    delete it.rooms[cave]!.exits.west;
    it.rules.push({ on: "wait", if: { at: cave }, move: { player: shore } });
  },
  mishap(it) {
    const item = it.rng.pick(portable(it));
    const actions = ["take", "drop", "rub"].map((verb) => `${verb} ${item}`);
    const on = it.rng.pick([...actions, ...(it.items.sack ? [`put ${item} sack`] : [])]);
    const effect = it.rng.pick([{ say: "No." }, { move: { [item]: it.cave() } }]);
    it.rules.push({ on, if: { at: it.cave() }, ...effect });
  },
  ledge(it) {
    const id = it.deepCave();
    it.rooms[id] = { ...it.rooms[id]!, capacity: it.gems.length };
  },
} satisfies Record<string, (hunt: Hunt) => unknown>;

export interface Size {
  readonly caves: number;
  readonly gems: number;
  readonly carryLimit?: number;
}

/** A hunt with its gems in the farthest caves, once these have each made their change to it. */
export function treasureHunt(size: Size, rng: Rng, ...edits: ((hunt: Hunt) => unknown)[]): World {
  const last = size.caves - 1;
  const gems = Array.from({ length: size.gems }, (_, at) => `gem${at}`);
  const caveAt = (at: number) => ({
    name: `Cave ${at}`,
    description: "",
    exits: {
      ...(at > 0 && { west: `cave${at - 1}` }),
      ...(at < last && { east: `cave${at + 1}` }),
    },
  });
  const hunt: Hunt = {
    gems,
    rooms: Object.fromEntries([...Array(size.caves).keys()].map((at) => [`cave${at}`, caveAt(at)])),
    items: Object.fromEntries(
      gems.map((id, at) => [id, { name: id, location: `cave${last - at}` }]),
    ),
    rules: [],
    cave: () => `cave${rng.int(0, last)}`,
    deepCave: () => `cave${rng.int(1, last)}`,
    rng,
  };
  for (const edit of edits) edit(hunt);
  const { rooms, items, rules } = hunt;
  return {
    title: "Gems",
    start: "cave0",
    carryLimit: size.carryLimit,
    rooms,
    items,
    counters: { tally: { max: gems.length } },
    verbs: { sing: ["sing"], rub: ["rub $1"] },
    rules,
  };
}
