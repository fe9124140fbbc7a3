import { type Route, check, describeRoute } from "@games/story/check";
import { describe, expect, test } from "vitest";
import { after, storyError, storyOf, tollBridge } from "./typed-stories.js";

type Context = { vars: Record<string, number> };

const end = { text: "", ending: "End" };
const ways = (...targets: string[]) => ({
  text: "",
  choices: targets.map((to) => ({ label: `To ${to}`, to })),
});
const counting = ({ vars }: Context) => ({
  text: "",
  choices: [
    { label: "Count", to: "count", set: { n: vars.n! + 1 } },
    { label: "Stop", to: "end" },
  ],
});

describe("a sound story", () => {
  const report = check(tollBridge);

  test("is complete, fully covered and without problems", () => {
    expect(report).toMatchObject({
      complete: true,
      problems: [],
      gaps: [],
      coverage: { seen: 7, total: 7, unseen: [] },
    });
  });

  test("gives the shortest path to each ending, with its chance outcomes and text", () => {
    expect(report.endings).toEqual([
      { name: "Soaked", where: "river", path: [{ choice: 1, label: "Swim" }] },
      {
        name: "Across",
        where: "town",
        path: [
          { choice: 0, label: "Search the ditch", outcomes: [0] },
          { choice: 0, label: "Pay the toll" },
          "Ann",
        ],
      },
    ]);
    for (const { name, path } of report.endings) expect(after(tollBridge, path).ending).toBe(name);
  });

  test("may end as it opens", () => {
    expect(check(storyOf({ end }))).toMatchObject({
      complete: true,
      states: 1,
      endings: [{ path: [] }],
    });
  });
});

describe("the checker finds", () => {
  test("a dead end behind a one-in-a-million chance", () => {
    const chance = [
      { weight: 999_999, to: "end" },
      { weight: 1, to: "pit" },
    ];
    const story = storyOf({
      hall: { text: "", choices: [{ label: "Jump", chance }] },
      pit: ways(),
      end,
    });
    const { problems } = check(story);
    expect(problems).toMatchObject([{ kind: "dead-end", where: "pit", path: [{ outcomes: [1] }] }]);
    expect(after(story, problems[0]!.path).error).toBe(problems[0]!.message);
  });

  test("a trap, at the answer that springs it", () => {
    const story = storyOf(
      {
        hall: {
          text: "",
          choices: [
            { label: "Keep the key", to: "yard" },
            { label: "Drop it", to: "yard", set: { key: 0 } },
          ],
        },
        yard: ways("gate"),
        gate: ({ vars }: Context) => (vars.key ? end : ways("yard")),
      },
      { key: 1 },
    );
    expect(check(story).problems).toEqual([
      {
        kind: "trap",
        where: "yard",
        scene: "yard",
        message:
          'No ending can be reached from here. The player goes round "yard" and "gate" for ever.',
        path: [{ choice: 1, label: "Drop it" }],
      },
    ]);
  });

  test("a trap in a story with no ending at all", () => {
    expect(check(storyOf({ hall: ways("hall") })).problems).toMatchObject([
      { kind: "trap", where: "hall", path: [] },
    ]);
  });

  test("a dead end once, and not also as a trap on the way there", () => {
    const story = storyOf({ hall: ways("stair", "end"), stair: ways("pit"), pit: ways(), end });
    expect(check(story).problems.map(({ kind }) => kind)).toEqual(["dead-end"]);
  });

  test("each error, with a path that throws the same one", () => {
    const story = storyOf({
      hall: ways("end", "ned", "nowhere", "bomb"),
      bomb: () => JSON.parse("{"),
      end,
    });
    const { problems } = check(story);
    expect(problems.map(({ kind, where }) => `${kind} ${where}`)).toEqual([
      "error hall.choices[1]",
      "error hall.choices[2]",
      "error bomb",
    ]);
    for (const { path, message } of problems)
      expect(() => after(story, path)).toThrow(storyError("story-failed", message));
  });

  test("a scene and a choice that nobody can reach", () => {
    const hall = ({ vars }: Context) => ({
      text: "",
      choices: [{ label: "Bribe", to: "vault", when: vars.gold! > 0 }, ...ways("end").choices],
    });
    expect(check(storyOf({ hall, vault: ways("end"), end }, { gold: 0 })).problems).toEqual([
      {
        kind: "unreachable",
        where: "hall.choices[0]",
        scene: "hall",
        message: 'The choice "Bribe" cannot be reached.',
      },
      {
        kind: "unreachable",
        where: "vault",
        scene: "vault",
        message: 'The scene "vault" cannot be reached.',
      },
    ]);
  });

  test("no unreachable choice where only its words vary", () => {
    const hall = ({ vars }: Context) => ({
      text: "",
      choices: [
        { label: `Spend ${vars.gold}`, to: "end", when: vars.gold! > 0 },
        { label: "Dig", to: "hall", set: { gold: 1 } },
      ],
    });
    expect(check(storyOf({ hall, end }, { gold: 0 })).problems).toEqual([]);
  });
});

describe("a choice in a list that changes", () => {
  const unreachable = (hall: unknown, vars: object) =>
    check(storyOf({ hall, end }, vars)).problems.map(({ message }) => message);
  const shop =
    (isOffered: (item: string, bag: string[]) => boolean) =>
    ({ vars: { bag } }: { vars: { bag: string[] } }) => ({
      text: "",
      choices: [
        ...["rope", "crown", "lamp"]
          .filter((item) => !bag.includes(item))
          .map((item) => ({
            label: `Buy the ${item} (${9 - bag.length} coins left)`,
            to: "hall",
            when: isOffered(item, bag),
            set: { bag: [...bag, item] },
          })),
        ...ways("end").choices,
      ],
    });

  test("is reachable if it is offered at any place in the list", () => {
    const inOrder = shop((item, bag) => item === ["rope", "crown", "lamp"][bag.length]);
    expect(unreachable(inOrder, { bag: [] })).toEqual([]);
  });

  test("is unreachable, once, though others are offered at its place", () => {
    expect(
      unreachable(
        shop((item) => item !== "crown"),
        { bag: [] },
      ),
    ).toEqual(['The choice "Buy the crown (9 coins left)" cannot be reached.']);
  });

  test("is not taken for another that stands at its place in another branch", () => {
    const hall = ({ vars }: Context) => ({
      text: "",
      choices: [
        vars.night
          ? { label: "Bribe", to: "hall", when: vars.gold! > 0 }
          : { label: "Wait", to: "hall", set: { night: 1 } },
        ...ways("end").choices,
      ],
    });
    expect(unreachable(hall, { night: 0, gold: 0 })).toEqual([
      'The choice "Bribe" cannot be reached.',
    ]);
  });

  test("is not taken for another of the same words that leads elsewhere", () => {
    const choices = [
      { label: "Open", to: "hall", when: false },
      { label: "Open", to: "end" },
    ];
    expect(unreachable({ text: "", choices }, {})).toHaveLength(1);
  });

  test("may change its words as it comes on offer", () => {
    const hall = ({ vars }: Context) => ({
      text: "",
      choices: [
        { label: vars.key ? "Unlock the door" : "Locked", to: "end", when: vars.key === 1 },
        { label: "Search", to: "hall", set: { key: 1 } },
      ],
    });
    expect(unreachable(hall, { key: 0 })).toEqual([]);
  });
});

test.each<[string, () => (vars: Context["vars"]) => unknown]>([
  ["a spread", () => (vars) => ({ ...vars }).gold],
  ["JSON", () => (vars) => JSON.stringify(vars).includes("1")],
  ["its values", () => (vars) => Object.values(vars).includes(1)],
  ["structuredClone", () => (vars) => structuredClone(vars).gold],
  [
    "a cache that is keyed by the object",
    () => {
      const cache = new WeakMap<object, unknown>();
      return (vars) => cache.get(vars) ?? cache.set(vars, vars.gold).get(vars);
    },
  ],
])("a variable that is read through %s still matters", (_, reader) => {
  const isRich = reader();
  const dig = { label: "Dig", to: "gate", set: { gold: 1 } };
  const story = storyOf(
    {
      hall: { text: "", choices: [...ways("gate").choices, dig] },
      gate: ways("toll"),
      toll: ({ vars }: Context) => (isRich(vars) ? ways() : end),
    },
    { gold: 0 },
  );
  expect(check(story)).toMatchObject({
    complete: true,
    problems: [{ kind: "dead-end", path: [{ label: "Dig" }, {}] }],
    endings: [{ name: "End" }],
  });
});

describe("text input", () => {
  const asking = (examples: string[]) => {
    const read = (word: string) =>
      word === "?" ? { error: "No." } : { to: word === "open" ? "pit" : "end" };
    return storyOf({
      door: { text: "", input: { prompt: "Word?", examples, read } },
      pit: ways(),
      end,
    });
  };

  test("is tried with each example", () => {
    expect(check(asking(["?", "shut", "open"]))).toMatchObject({
      complete: true,
      problems: [{ kind: "dead-end", path: ["open"] }],
      endings: [{ path: ["shut"] }],
    });
  });

  test.each([[[]], [["?"]]])("leaves the check incomplete when %j gets nowhere", (examples) => {
    expect(check(asking(examples))).toMatchObject({
      complete: false,
      problems: [],
      gaps: [expect.stringContaining('"door"')],
    });
  });
});

describe("states are the same", () => {
  test("when they differ only in what is never read again", () => {
    const rooms = Array.from({ length: 40 }, (_, room) => room);
    const scenes = rooms.flatMap((room) => [
      [
        `ask${room}`,
        {
          text: "",
          choices: [0, 1].map((n) => ({
            label: `${n}`,
            to: `tell${room}`,
            set: { [`v${room}`]: n },
          })),
        },
      ],
      [
        `tell${room}`,
        ({ vars }: Context) => ({
          ...ways(room < 39 ? `ask${room + 1}` : "end"),
          text: `${vars[`v${room}`]}`,
        }),
      ],
    ]);
    const vars = Object.fromEntries(rooms.map((room) => [`v${room}`, 0]));
    expect(check(storyOf({ ...Object.fromEntries(scenes), end }, vars))).toMatchObject({
      complete: true,
      states: 40 * 3 + 1,
    });
  });

  test("only if they agree on what is read much later, or only sometimes", () => {
    const set = (name: string, to: string) => ({
      text: "",
      choices: [0, 1].map((n) => ({ label: `${n}`, to, set: { [name]: n } })),
    });
    const last = ({ vars }: Context) => (vars.c && vars.b && vars.a ? ways() : end);
    const story = storyOf(
      { a: set("a", "b"), b: set("b", "c"), c: set("c", "wait"), wait: ways("last"), last },
      { a: 0, b: 0, c: 0 },
    );
    expect(check(story).problems).toMatchObject([
      { kind: "dead-end", path: [{ choice: 1 }, { choice: 1 }, { choice: 1 }, { choice: 0 }] },
    ]);
  });
});

describe("a search that is not complete", () => {
  const endless = storyOf({ count: counting, attic: ways("end"), end }, { n: 0 });

  test("keeps to its budget, says so, and calls nothing unreachable", () => {
    expect(check(endless, { maxStates: 50 })).toMatchObject({
      complete: false,
      states: 50,
      problems: [],
      coverage: { unseen: ["attic"] },
      gaps: ["The search stopped at its budget of 50 states."],
    });
  });

  test("is complete with exactly the states that it needs", () => {
    const { states } = check(tollBridge);
    expect(check(tollBridge, { maxStates: states }).complete).toBe(true);
    expect(check(tollBridge, { maxStates: states - 1 }).complete).toBe(false);
  });

  test("still reports a trap that it has seen all of", () => {
    const story = storyOf(
      { hall: ways("count", "maze"), maze: ways("maze"), count: counting, end },
      { n: 0 },
    );
    expect(check(story, { maxStates: 50 })).toMatchObject({
      complete: false,
      problems: [{ kind: "trap", where: "maze" }],
    });
  });

  test("spends its budget on content that it has not seen", () => {
    // Every answer is remembered and read at the end, so there are 4 ** 60 states.
    const rooms = Array.from({ length: 60 }, (_, room) => [
      `room${room}`,
      ({ vars }: Context) => ({
        text: "",
        choices: [..."abcd"].map((label) => ({
          label,
          to: room < 59 ? `room${room + 1}` : "pit",
          set: { trail: vars.trail + label },
        })),
      }),
    ]);
    const report = check(storyOf({ ...Object.fromEntries(rooms), pit: ways() }, { trail: "" }), {
      maxStates: 1000,
    });
    expect(report).toMatchObject({
      complete: false,
      coverage: { unseen: [] },
      problems: [{ kind: "dead-end", where: "pit" }],
    });
  });

  test("gives up on a variable that grows without end", () => {
    const diary = ({ vars }: Context) => ({
      text: "",
      choices: [{ label: "Write", to: "diary", set: { page: `${vars.page}and so on, ` } }],
    });
    expect(check(storyOf({ diary }, { page: "" }))).toMatchObject({
      complete: false,
      problems: [],
      gaps: [expect.stringContaining("grew")],
    });
  });

  test("but follows one that is long and bounded", () => {
    const diary = ({ vars }: { vars: { page: string } }) =>
      vars.page.length > 20_000
        ? end
        : {
            text: "",
            choices: [{ label: "On", to: "diary", set: { page: vars.page + "x".repeat(999) } }],
          };
    expect(check(storyOf({ diary }, { page: "" }))).toMatchObject({ complete: true, problems: [] });
  });

  test("plays on far enough to pass a gate that takes many answers", () => {
    const gym = ({ vars }: Context) => ({
      text: "",
      choices: [
        ...[..."abcd"].map((skill) => ({
          label: skill,
          to: "gym",
          set: { [skill]: vars[skill]! + 1 },
        })),
        { label: "Compete", to: "end", when: vars.a! >= 30 },
      ],
    });
    const report = check(storyOf({ gym, end }, { a: 0, b: 0, c: 0, d: 0 }), { maxStates: 10_000 });
    expect(report.endings).toHaveLength(1);
  });

  test("lists only so many endings that are named after a score", () => {
    const scored = ({ vars }: Context) => ({ text: "", ending: `Score ${vars.n}` });
    const { endings } = check(storyOf({ count: counting, end: scored }, { n: 0 }), {
      maxStates: 2500,
    });
    expect(endings).toHaveLength(1000);
  });

  test.each<[string, (isLucky: boolean) => object]>([
    ["its text", (isLucky) => ({ ...ways("end"), text: `${isLucky}` })],
    ["a target", (isLucky) => ways(isLucky ? "hall" : "end")],
    [
      "a variable",
      (isLucky) => ({ text: "", choices: [{ label: "Go", to: "end", set: { isLucky } }] }),
    ],
    ["an error", (isLucky) => (isLucky ? {} : ways("end"))],
    [
      "a reply",
      (isLucky) => ({
        text: "",
        input: { prompt: "?", examples: ["a"], read: () => ({ to: "end", set: { isLucky } }) },
      }),
    ],
  ])("names a scene that rolls its own dice for %s", (_, page) => {
    let rolls = 0;
    const story = storyOf({ hall: () => page(++rolls % 20 === 0), end }, { isLucky: false });
    const { complete, gaps } = check(story);
    expect(complete).toBe(false);
    expect(gaps[0]).toContain('"hall" gave two results');
  });

  test("leaves out a finding that does not happen twice, and says so", () => {
    let isMended = false;
    const story = storyOf({ hall: () => ways(isMended ? "end" : "pit"), pit: ways(), end });
    expect(check(story, { onProgress: () => (isMended = true) })).toMatchObject({
      complete: false,
      problems: [],
      gaps: [expect.stringContaining("led two ways")],
    });
  });

  test("reports progress that only rises, and repeats its answer", () => {
    const calls: number[][] = [];
    const report = check(endless, { maxStates: 3000, onProgress: (...call) => calls.push(call) });
    expect(calls.length).toBeGreaterThan(5);
    expect(calls).toEqual(calls.toSorted(([first], [second]) => first! - second!));
    expect(calls.at(-1)).toEqual([3000, 3000]);
    expect(check(endless, { maxStates: 3000 })).toEqual(report);
  });
});

test.each([{ maxStates: 0 }, { maxStates: "9" }, { maxState: 9 }, { onProgress: 1 }, null])(
  "the options %j are refused",
  (options) => {
    expect(() => check(tollBridge, options as never)).toThrow(
      storyError("bad-argument", "options"),
    );
  },
);

describe("a route in words", () => {
  const route: Route = {
    vars: { name: "Ada" },
    opening: [0, 2],
    path: [{ choice: 1, label: "Dig\n  deep", outcomes: [1] }, 'a "b"', { choice: 0, label: "Go" }],
    host: [
      { after: 0, kind: "enter", place: "mine", args: [1, "a,b"], outcomes: [3] },
      { after: 1, kind: "return", name: "won", value: true },
      { after: 3, kind: "set", name: "gold", value: 0 },
      { after: 3, kind: "enter", place: "inn", args: [], outcomes: [] },
    ],
  };

  test("has the answers, the chance and the host's doings in order", () => {
    expect(describeRoute(route)).toEqual([
      '(name starts as "Ada")',
      "(chance: 1, 3)",
      '(the game enters mine with 1, "a,b") (chance: 4)',
      "Dig deep (chance: 2)",
      "(won gives true)",
      '"a \\"b\\""',
      "Go",
      "(gold is set to 0)",
      "(the game enters inn)",
    ]);
    expect(describeRoute({ path: [] })).toEqual([]);
  });

  test("leaves the look of choices and asides to the caller", () => {
    const style = { choice: (label: string, at: number) => `${at}:${label}`, aside: () => "~" };
    expect(describeRoute(route, style).join("|")).toBe('~|~|~|1:Dig deep ~|~|"a \\"b\\""|0:Go|~|~');
  });

  test("is refused for what is unreachable", () => {
    const [unreachable] = check(storyOf({ start: end, attic: end })).problems;
    expect(() => describeRoute(unreachable!)).toThrow(storyError("bad-argument", "route.path"));
  });
});
