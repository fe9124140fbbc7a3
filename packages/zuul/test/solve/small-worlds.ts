// Small worlds that between them use the whole format. Each has its own mix of features, since a
// world that has everything at once gives the solver's short cuts no chance to go wrong.
import { type Rng, createRng } from "@games/rng";
import type { Condition, Counter, Effect, Exit, Item, Room, Rule, Step, World } from "@games/zuul";

type Draft<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

const ROOMS = ["hall", "yard", "attic", "cellar", "shed"];
const THINGS = ["coin", "lamp", "box", "hat", "rope"];
const DOORS = ["gate", "hatch"];
export const WAYS = [
  ["north", "south"],
  ["east", "west"],
  ["up", "down"],
  ["sunwise", "widdershins"],
] as const;

const ONE_NOUN = ["examine", "take", "take", "drop", "drop", "use", "use", "talk", "rub"];
const TWO_NOUNS = ["put", "put", "give", "use", "ask", "tie", "turnOn"];
const VERBS_OF_STATE = {
  open: ["open", "close"],
  locked: ["lock", "unlock"],
  on: ["turnOn", "turnOff"],
  worn: ["wear", "remove"],
};

const RARE = [
  ...["chance", "before", "once", "everyTurn", "start", "sequence", "timeline", "matched"],
  ...["swap", "beside", "marker", "comparison", "visited", "inView", "carrying", "guard"],
  ...["person", "person", "seat", "vehicle", "glass", "backdrop", "code", "fleeting", "tally"],
  ...["objections", "shadowed", "borrowed"],
];

export interface Size {
  readonly rooms: number;
  readonly things: number;
}

class Author {
  private readonly rooms: Record<string, Draft<Room> & { exits: Record<string, string | Exit> }> =
    {};
  private readonly items: Record<string, Draft<Item>> = {};
  private readonly roomIds: string[];
  private readonly things: string[];
  private readonly markers: string[] = [];
  private readonly isMechanical: boolean;
  /** The largest number that each flag, counter and state can be. */
  private readonly values = new Map<string, number>();
  private readonly leanings = new Map<string, number>();

  constructor(
    private readonly rng: Rng,
    size: Size,
  ) {
    // A third of the worlds are mostly locks, one-way exits and full floors.
    this.isMechanical = rng.bool(1 / 3);
    if (this.isMechanical) {
      this.leanings.set("door", 0.7).set("chute", 0.25).set("loop", 0.5).set("holder", 0.3);
      for (const rare of ["counter", "dark", "light", "switch", "everything", "wildcard"])
        this.leanings.set(rare, 0);
    }
    // Of the constructs that upset the most proofs, a world has only a few.
    const favoured = rng.sample(RARE, rng.int(0, 4));
    for (const feature of RARE) this.leanings.set(feature, favoured.includes(feature) ? 0.5 : 0);
    this.roomIds = ROOMS.slice(0, rng.int(2, size.rooms));
    this.things = THINGS.slice(0, rng.int(Math.max(1, size.things - 2), size.things));
  }

  world(): World {
    const { rng, rooms, items, roomIds, things, values } = this;
    for (const id of roomIds) rooms[id] = { name: id, description: "", exits: {} };
    things.forEach((id, at) => (items[id] = this.thing(id, things.slice(0, at))));
    if (this.wants("marker")) this.markers.push("mark");
    if (this.has("backdrop"))
      items.fog = { name: "fog", kind: "scenery", foundIn: rng.sample(roomIds, 2) };
    const flags = ["alarm", "truce"].filter(() => this.wants("flag"));
    for (const flag of flags) values.set(flag, 1);
    const counted = ["fuse", "tide"].filter(
      () => this.has("borrowed") || this.wants("counter", 0.25),
    );
    for (const id of counted) values.set(id, rng.bool(0.08) ? 35 : rng.int(1, 3));
    if (this.has("borrowed")) values.set("tide", values.get("fuse")!);
    roomIds.slice(1).forEach((id, at) => this.join(rng.pick(roomIds.slice(0, at + 1)), id));
    while (this.wants("loop")) this.join(rng.pick(roomIds), rng.pick(roomIds));

    for (const room of Object.values(rooms)) {
      if (this.wants("dark")) room.dark = rng.bool() || this.condition(false);
      if (this.wants("floor", 0.9)) room.capacity = rng.int(0, 2);
    }
    for (const id of things) {
      if (this.wants("light", 0.4)) items[id]!.light = rng.bool(0.4) || this.condition(false);
    }
    if (this.has("person")) items.mara = this.person();
    const rules = Array.from(
      { length: rng.int(0, this.isMechanical ? 3 : rng.pick([2, 4, 6])) },
      () => this.rule(),
    );
    if (this.has("fleeting") && flags.length > 0) rules.push(...this.fleeting(flags[0]!));
    if (this.has("tally") && counted.length > 0) rules.push(this.tally(counted[0]!));
    if (this.has("objections") && flags.length > 0) rules.push(this.objections(flags[0]!));
    if (this.has("shadowed")) rules.push(...this.shadowed());
    if (this.has("borrowed")) rules.push(this.borrowing());
    const [action, test] = [this.pattern(), this.condition()];
    const win = rng.bool(0.6)
      ? {
          on: action,
          if: rng.bool() ? test : { at: roomIds.at(-1)!, ...test },
          after: action.startsWith("go") || rng.bool(0.25),
        }
      : {
          on: "sing",
          if: { at: rng.pick(roomIds), has: rng.pick(things), ...(rng.bool(0.3) && test) },
        };
    rules.splice(rng.int(0, rules.length), 0, { ...win, end: "won" });
    return {
      title: "Small",
      start: roomIds[0]!,
      rooms,
      items,
      flags,
      counters: Object.fromEntries(counted.map((id) => [id, this.counter(values.get(id)!)])),
      markers: this.markers,
      ...(this.has("code") && { topics: { storm: ["storm"] } }),
      verbs: {
        rub: ["rub $1"],
        tie: ["tie $1 to $2"],
        sing: ["sing"],
        ...(this.has("code") && { type: ["type $number"], chant: ["chant $text"] }),
      },
      rules,
      ...(rng.bool(0.45) && { carryLimit: rng.pick([0, 1, 1, 1, 2, 2, 3]) }),
      ...(rng.bool(0.2) && { moveLimit: rng.int(1, 7) }),
    };
  }

  /** Half of all worlds never have a given feature. The others have it this often. */
  private wants(feature: string, chance = 0.5): boolean {
    if (!this.leanings.has(feature)) this.leanings.set(feature, this.rng.bool() ? chance : 0);
    return this.rng.bool(this.leanings.get(feature));
  }

  private has(feature: string): boolean {
    return this.leanings.get(feature)! > 0;
  }

  private get seats(): string[] {
    return this.things.filter((id) => this.items[id]!.enterable ?? this.items[id]!.vehicle);
  }

  private person(): Item {
    const { rng, roomIds } = this;
    const rooms = Array.from({ length: rng.int(2, 3) }, () => rng.pick(roomIds));
    const route = { rooms, loop: rng.bool(0.7), ...(rng.bool() && { if: this.condition() }) };
    return {
      name: "Mara",
      kind: "person",
      location: rooms[0]!,
      ...(rng.bool(0.4) && { route }),
      ...(rng.bool(0.3) && { follows: rng.bool(0.3) || this.condition() }),
    };
  }

  private thing(id: string, earlier: readonly string[]): Draft<Item> {
    const { rng } = this;
    const item: Draft<Item> = { name: id, location: rng.pick(this.roomIds) };
    const holders = earlier.filter((it) => this.items[it]!.kind ?? rng.bool(0.1));
    if (rng.bool(0.3)) item.location = rng.pick(["player", "player", "nowhere"]);
    if (holders.length > 0 && rng.bool()) item.location = rng.pick(holders);
    const [isSeat, isVehicle, isGlass] = ["seat", "vehicle", "glass"].map((it) => this.wants(it));
    if (isSeat || isVehicle) {
      item.kind = rng.pick(["container", "supporter"] as const);
      item.location = rng.pick(this.roomIds);
      if (isVehicle) item.vehicle = rng.bool() || rng.sample(this.roomIds, 2);
      else item.enterable = true;
      if (this.wants("capacity")) item.capacity = rng.int(0, 2);
      if (item.kind === "container" && rng.bool(0.3)) this.fitLid(id, item);
      return item;
    }
    if (isGlass) {
      Object.assign(item, { kind: "container", transparent: true });
      this.fitLid(id, item);
    } else if (this.wants("holder")) {
      item.kind = rng.pick(["container", "container", "supporter"] as const);
      if (this.wants("capacity")) item.capacity = rng.int(0, 2);
      if (rng.bool(item.kind === "container" ? 0.7 : 0.1)) this.fitLid(id, item);
    } else if (this.wants("fixture", 0.3)) item.kind = rng.pick(["person", "scenery"] as const);
    if (rng.bool(item.kind ? 0.4 : 0.05)) item.fixed = true;
    if (this.wants("switch", 0.3)) this.grant(id, item, "on", rng.bool(0.3));
    if (this.wants("garment", 0.3))
      this.grant(id, item, "worn", item.location === "player" && rng.bool());
    return item;
  }

  private grant(id: string, item: Draft<Item>, state: string, value: boolean): void {
    item.state = { ...item.state, [state]: value };
    this.values.set(`${id}.${state}`, 1);
  }

  private fitLid(id: string, item: Draft<Item>): void {
    const { rng } = this;
    const isOpen = rng.bool(0.3);
    if (rng.bool(0.85)) this.grant(id, item, "open", isOpen);
    if (item.state && rng.bool(0.35)) return;
    this.grant(id, item, "locked", !isOpen && rng.bool(0.7));
    const keys = this.things.filter((it) => it !== id);
    if (keys.length > 0 && rng.bool(0.85)) item.key = rng.pick(keys);
  }

  private join(from: string, to: string): void {
    const { rng, rooms, items } = this;
    const free = WAYS.filter(
      ([there, back]) => !rooms[from]!.exits[there] && !rooms[to]!.exits[back],
    );
    if (free.length === 0) return;
    const [there, back] = rng.pick(free);
    const door = this.wants("door", 0.6) ? rng.pick(DOORS) : undefined;
    if (door && !items[door]) this.fitLid(door, (items[door] = { name: door }));
    const exit = (room: string): Exit => ({
      ...(rng.bool(0.97) && { to: room }),
      ...(door && rng.bool(0.92) && { door }),
      ...(this.wants("guard", 0.25) && { if: this.condition() }),
    });
    rooms[from]!.exits[there] = exit(to);
    if (!this.wants("chute", 0.35)) rooms[to]!.exits[back] = exit(from);
  }

  private place(thing: string): string {
    const holders = this.things.filter(
      (it) => it !== thing && (this.items[it]!.kind ?? this.rng.bool(0.1)),
    );
    return this.rng.pick([...this.roomIds, ...holders, ...holders, "player", "here", "nowhere"]);
  }

  private condition(mayAskIfDark = true, depth = 0): Condition {
    const { rng, values } = this;
    const thing = rng.pick(this.things);
    const inner = (): Condition => this.condition(mayAskIfDark, depth + 1);
    const forms: (() => Condition)[] = [
      () => ({ at: rng.sample(this.roomIds, rng.pick([1, 1, 2])) }),
      () => ({ has: thing }),
      () => ({ has: rng.sample(this.things, Math.min(2, this.things.length)) }),
      () => ({ in: { [thing]: this.place(thing) } }),
    ];
    if (values.size > 0) {
      const [value, max] = rng.pick([...values]);
      forms.push(
        () => ({ is: value }),
        () => ({ is: value }),
        () => ({ atLeast: { [value]: rng.int(0, max) } }),
      );
    }
    const located = [...this.things, ...this.markers, ...(this.items.mara ? ["mara"] : [])];
    const sights = Object.keys(this.items);
    const rare: Record<string, (() => Condition) | false> = {
      comparison:
        values.size > 0 &&
        (() => {
          const [value, max] = rng.pick([...values]);
          return { [rng.pick(["atMost", "equals"])]: { [value]: rng.int(0, max) } };
        }),
      visited: () => ({ visited: rng.pick(this.roomIds) }),
      inView: mayAskIfDark && (() => ({ inView: rng.pick(sights) })),
      guard: () => {
        const other = rng.pick([{ in: { [rng.pick(located)]: "here" } }, forms[0]!()]);
        return { all: [{ in: { [thing]: "here" } }, rng.bool() ? other : { not: other }] };
      },
      carrying: () => ({ carrying: rng.pick([true, false, 2]) }),
      marker: () => ({ in: { [rng.pick(located)]: rng.pick(["here", ...this.roomIds]) } }),
      person:
        "mara" in this.items && (() => ({ in: { mara: rng.pick(["here", ...this.roomIds]) } })),
      seat: this.seats.length > 0 && (() => ({ aboard: rng.pick(this.seats) })),
    };
    rare.vehicle = rare.seat!;
    for (const [feature, form] of Object.entries(rare))
      if (form && this.has(feature)) forms.push(form, form);
    if (mayAskIfDark && this.wants("dark")) forms.push(() => ({ is: "dark" }));
    if (depth < 2) {
      forms.push(
        () => ({ not: inner() }),
        () => ({ not: inner() }),
        () => ({ any: [inner(), inner()] }),
        () => ({ all: [inner(), inner()] }),
        () => ({ ...inner(), ...inner() }),
      );
    }
    return rng.pick(forms)();
  }

  private effect(depth = 0): Effect {
    const { rng, values } = this;
    const effect: Draft<Effect> = { say: "So be it." };
    while (this.wants("conjuring", 0.55)) {
      const thing = rng.pick(this.things);
      effect.move = { ...effect.move, [thing]: this.place(thing) };
    }
    if (this.wants("teleport", 0.25))
      effect.move = { ...effect.move, player: rng.pick(this.roomIds) };
    while (values.size > 0 && rng.bool(0.45)) {
      const [value, max] = rng.pick([...values]);
      if (rng.bool(0.6)) effect.set = { ...effect.set, [value]: rng.int(0, max) };
      else effect.add = { ...effect.add, [value]: rng.pick([-1, 1, 1, 2]) };
    }
    Object.assign(effect, this.shuffling());
    if (depth < 2 && this.wants("sequence"))
      effect.do = [this.step(depth + 1), this.step(depth + 1)];
    if (rng.bool(0.1)) effect.score = 1;
    if (rng.bool(0.12)) effect.end = rng.pick(["lost", "lost", "won"] as const);
    return effect;
  }

  /** Effects that depend on where things are. */
  private shuffling(): Effect {
    const { rng, values } = this;
    const [one, other] = rng.sample([...this.things, ...this.markers, "player"], 2) as [
      string,
      string,
    ];
    const flags = [...values.keys()].filter((id) => values.get(id) === 1);
    const effect: Draft<Effect> = {};
    if (this.wants("swap"))
      effect.swap = flags.length > 1 && rng.bool(0.3) ? rng.sample(flags, 2) : [one, other];
    if (this.wants("beside") && other !== "player") effect.moveBeside = { [one]: other };
    if (this.markers.length > 0 && rng.bool()) {
      return rng.pick<Effect>([
        { move: { mark: "here" } },
        { moveBeside: { player: "mark" } },
        { swap: ["player", "mark"] },
      ]);
    }
    if (this.seats.length > 0 && rng.bool(0.15)) effect.move = { player: rng.pick(this.seats) };
    return effect;
  }

  private step(depth: number): Step {
    const { rng } = this;
    const guard = {
      ...(rng.bool() && { if: this.condition() }),
      ...(this.wants("chance") && { chance: 0.5 }),
    };
    const hasElse = Object.keys(guard).length > 0 && rng.bool();
    return { ...guard, ...this.effect(depth), ...(hasElse && { else: this.effect(depth) }) };
  }

  private counter(max: number): Counter {
    const { rng } = this;
    const counter = { max, start: rng.pick([0, max, rng.int(0, max)]) };
    if (rng.bool(0.35)) return counter;
    const step = rng.pick([1, -1] as const);
    return {
      ...counter,
      step,
      ...(this.has("timeline") && { at: { [rng.int(1, max) - Number(step < 0)]: this.effect() } }),
      ...(rng.bool(0.7) && { if: this.condition() }),
      ...(rng.bool(0.7) && { done: this.effect() }),
    };
  }

  private pattern(): string {
    const { rng, items } = this;
    const id = rng.pick(Object.keys(items));
    const noun = (name = rng.pick(Object.keys(items))): string =>
      this.wants("wildcard", 0.3) ? "*" : name;
    const stateVerbs = Object.entries(VERBS_OF_STATE).flatMap(([state, verbs]) =>
      state in (items[id]!.state ?? {}) ? verbs : [],
    );
    const directions = Object.values(this.rooms).flatMap(({ exits }) => Object.keys(exits));
    if (this.wants("everything", this.has("before") ? 0.25 : 0.12)) return "*";
    if (this.has("code") && rng.bool(0.4))
      return rng.pick([
        "type 47",
        "type 12",
        "type *",
        "chant xyzzy",
        `ask ${id} storm`,
        `show ${noun(id)} ${noun()}`,
        `askFor ${id} ${noun()}`,
      ]);
    if (this.seats.length > 0 && rng.bool(0.2))
      return `${rng.pick(["enter", "exit"])} ${noun(rng.pick(this.seats))}`;
    if (items.mara && rng.bool(0.2))
      return `order mara ${rng.pick(["sing", "*", `take ${id}`, `go ${rng.pick(directions)}`])}`;
    return rng.pick([
      () => `go ${noun(rng.pick(directions))}`,
      () => `${rng.pick(ONE_NOUN)} ${noun(id)}`,
      () => `${rng.pick(ONE_NOUN)} ${noun(id)}`,
      () => `${rng.pick(stateVerbs.length > 0 ? stateVerbs : ONE_NOUN)} ${noun(id)}`,
      () => `${rng.pick(TWO_NOUNS)} ${noun(id)} ${noun()}`,
      () =>
        rng.bool(0.2)
          ? `${rng.pick(["open", "lock", "unlock"])} ${noun(id)} ${noun()}`
          : rng.pick(["wait", "look", "inventory", "sing"]),
    ])();
  }

  /** A flag that an action raises, for a rule at the end of the same move to notice and clear. */
  private fleeting(flag: string): Rule[] {
    const clearing = { ...(this.rng.bool(0.3) && this.effect()), set: { [flag]: false } };
    return [
      { on: this.pattern(), if: this.condition(), ...this.effect(), set: { [flag]: true } },
      { on: "everyTurn", if: { is: flag, all: [this.condition()] }, ...this.effect() },
      { on: "everyTurn", ...(this.rng.bool() && { if: { is: flag } }), ...clearing },
    ];
  }

  /** A rule that counts how many of some conditions hold. */
  private tally(counter: string): Rule {
    const counting = [0, 1, 2].map(() => ({ if: this.condition(), add: { [counter]: 1 } }));
    const verdict = { if: { equals: { [counter]: this.rng.int(1, 2) } }, end: "won" } as const;
    return { on: this.pattern(), do: [{ set: { [counter]: 0 } }, ...counting, verdict] };
  }

  /** A rule whose steps each may object, by a flag or by losing the game, before its last acts. */
  private objections(flag: string): Rule {
    const { rng } = this;
    const isSet = rng.bool();
    const objection = (): Step => ({
      ...(rng.bool(0.3) && this.effect(2)),
      if: this.condition(),
      ...(rng.bool(0.3) ? { end: "lost" } : { set: { [flag]: !isSet } }),
    });
    const verdict = { if: { equals: { [flag]: Number(isSet) } }, ...this.deed() };
    const opening = rng.bool() ? { set: { [flag]: isSet } } : this.effect(2);
    return { on: this.pattern(), do: [opening, objection(), objection(), verdict] };
  }

  /** Two rules on one action, of which the first asks for much that the second does. */
  private shadowed(): Rule[] {
    const [on, shared] = [this.pattern(), this.condition()];
    const like = this.rng.pick([shared, shared, { not: shared }, this.condition()]);
    return [
      { on, if: { all: [like, this.condition()] }, say: "No." },
      { on, if: shared, ...this.deed() },
    ];
  }

  /** A rule that swaps two counters, works on them, and may swap them back. */
  private borrowing(): Rule {
    const { rng } = this;
    const swap = (): Step => ({
      ...(rng.bool(0.2) && { if: this.condition() }),
      swap: ["fuse", "tide"],
    });
    const verdict = { if: { equals: { fuse: rng.int(0, 1) } }, ...this.deed() };
    const work = rng.shuffle([{ add: { fuse: rng.pick([1, -1]) } }, this.step(1), verdict]);
    const on = rng.bool(0.3) ? "everyTurn" : this.pattern();
    return { on, do: [swap(), ...work, ...(rng.bool(0.7) ? [swap()] : [])] };
  }

  private deed(): Effect {
    return this.rng.bool() ? { end: "won" } : this.effect(2);
  }

  private rule(): Rule {
    const { rng } = this;
    const guard = {
      ...(rng.bool(0.65) && { if: this.condition() }),
      ...(this.wants("chance") && { chance: 0.5 }),
      ...(this.wants("once") && { once: true }),
    };
    const effect = rng.bool(0.8) ? this.effect() : { say: "No." };
    const moment = ["everyTurn", "start"].find((it) => this.wants(it));
    if (moment) return { on: moment, ...guard, ...effect };
    if (this.items.mara && rng.bool(0.3)) return { on: "order mara *", ...guard, obey: true };
    const phase = this.wants("before") ? { before: true } : { after: rng.bool(0.35) };
    if (this.wants("matched")) {
      const on = `${rng.pick(ONE_NOUN)} *`;
      return {
        on,
        ...guard,
        ...phase,
        move: { $1: rng.pick([...this.roomIds, "player", "nowhere"]) },
      };
    }
    // These actions exist only in a world that has a rule on them.
    const except = this.pattern();
    const canExcept = !/^(show|askFor|order) /.test(except);
    return {
      on: rng.bool(0.8) ? this.pattern() : [this.pattern(), this.pattern()],
      ...(canExcept && rng.bool(0.15) && { except }),
      ...guard,
      ...phase,
      ...effect,
    };
  }
}

export function smallWorld(seed: number, size: Size): World {
  return new Author(createRng(seed), size).world();
}
