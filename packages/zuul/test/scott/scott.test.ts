import { readFileSync } from "node:fs";
import { createRng } from "@games/rng";
import {
  type Game,
  ZuulError,
  commands,
  loadGame,
  newGame,
  parseWorld,
  play,
  saveGame,
} from "@games/zuul";
import { toMermaid } from "@games/zuul/map";
import { loadScottAdams } from "@games/zuul/scott";
import { describe, expect, test } from "vitest";
import * as mill from "./data-file.js";
import { type Header, type Line, dataFile, item } from "./data-file.js";

const { GO, WAVE, SCORE, REST, SAVE, GET, WEST, ROD, PEARL, HATCH } = mill;
const { YARD, MILL, CELLAR } = mill;
const MILL_FILE = readFileSync(new URL("../fixtures/mill.dat", import.meta.url), "utf8");

/** The game after each line in turn. */
function after(lines: Line[], typed: string[], header?: Header & { win?: string }): Game {
  const world = loadScottAdams(dataFile(lines, header), { win: header?.win });
  return typed.reduce((game, line) => play(world, game, line), newGame(world));
}

function failure(load: () => unknown): ZuulError {
  try {
    load();
  } catch (error) {
    if (error instanceof ZuulError) return error;
    throw error;
  }
  throw new Error("It loaded.");
}

const parameters = (...numbers: number[]): Line[2] => numbers.map((number) => [0, number]);
const resting = (commands: number[], ...numbers: number[]): Line => [
  REST,
  0,
  parameters(...numbers),
  commands,
];
const IDLE = resting([1]);

describe("a small game", () => {
  const world = loadScottAdams(MILL_FILE, { title: "The Mill" });
  const walkthrough = "get rod. n. get torch. wave rod. go hatch. get pearl. u. s. drop pearl";

  test("is won by asking for the score with the treasure stored", () => {
    const stored = play(world, newGame(world), walkthrough, () => 0.9);
    expect(stored).toMatchObject({ over: false, score: 1 });
    expect(play(world, stored, "score").outcome).toBe("won");
    const taken = play(world, stored, "get pearl. score");
    expect(taken).toMatchObject({ over: false, score: 0 });
    expect(taken.text).toContain("I've stored 0 of 1 treasures.");
  });

  test("is plain data, that saves and maps", () => {
    const copy = parseWorld(JSON.parse(JSON.stringify(world)));
    const game = play(copy, newGame(copy), walkthrough, () => 0.9);
    expect(loadGame(world, saveGame(copy, game))).toEqual(game);
    expect(toMermaid(world)).toContain("Muddy yard");
  });

  test.each([
    ["CRLF", MILL_FILE.replaceAll("\n", "\r\n")],
    ["CR", MILL_FILE.replaceAll("\n", "\r")],
    ["a byte order mark", `\ufeff${MILL_FILE}`],
    ["an end-of-file mark", `${MILL_FILE}\x1a`],
    ["padded numbers", MILL_FILE.replace(/^\d+$/gm, " $& \n")],
  ])("is the same with %s", (_, text) => {
    expect(loadScottAdams(text, { title: "The Mill" })).toEqual(world);
  });
});

describe("words", () => {
  const lines: Line[] = [
    [WAVE, ROD, [], [1]],
    [WAVE, 0, [], [2, 85]],
    [GO, WEST, [], [3]],
    [GO, 0, [], [3]],
  ];

  test.each([
    ["wave rod", "One."],
    ["SHAKING STICKS about", "One."],
    ["wavy the rodent", "One."],
    ["wave flag", "Two. Flag"],
    ["wave", "Two."],
    ["enter hatch", "Three."],
    ["go west", "I can't go in that direction."],
    ["go away", "Give me a direction too."],
    ["rest", "I don't understand your command."],
    ["wa rod", 'I do not know the word "wa".'],
    [
      "n",
      'Old mill\nI\'m in the old mill. A sign says "{FLOUR}"\nExits: south\nI can also see: Hatch and Lit torch',
    ],
  ])("%s", (line, reply) => {
    expect(after(lines, [line]).text).toBe(reply);
  });

  test("that are cut short are spelt out", () => {
    const { verbs, topics } = loadScottAdams(dataFile(lines).replace("Hazel rod/ROD/", "Peat"));
    expect(verbs).toMatchObject({ wave: ["wave $topic", "shake $topic"] });
    expect(Object.values(topics!)).toEqual(expect.arrayContaining([["pearl"], ["hatch"]]));
  });

  test.each([
    ["LEA", "*JUM", ["leap", "jump"]],
    ["LEA", "*PUT", ["leave", "put"]],
    ["SCR", "*YEL", ["scream", "yell"]],
    ["SCR", "*TWI", ["screw", "twist"]],
    ["UNL", "*ZOR", ["unlock", "zor"]],
    ["SHO", "*ZOR", ["sho", "zor"]],
  ])("%s and %s are spelt to agree", (verb, synonym, words) => {
    const file = dataFile(lines).replace('"WAV"', `"${verb}"`).replace("*SHA", synonym);
    expect(loadScottAdams(file).verbs![words[0]!]).toEqual(words.map((it) => `${it} $topic`));
  });

  test("the verb `start` is not the start of the game", () => {
    const actions: Line[] = [
      [0, 100, [], [1]],
      [WAVE, ROD, [], [2]],
    ];
    const world = loadScottAdams(dataFile(actions).replace('"WAV"', '"START"'));
    const game = newGame(world);
    expect(game.text).toContain("One.");
    expect(play(world, game, "start rod").text).toBe("Two.\nOne.");
  });

  /** The lines that are offered after these, in the mill with some of its words changed. */
  function offered(actions: Line[], changes: Record<string, string>, typed: string): string[] {
    const file = Object.entries(changes).reduce(
      (text, [from, to]) => text.replace(from, to),
      dataFile(actions),
    );
    const world = loadScottAdams(file);
    return commands(world, play(world, newGame(world), typed));
  }

  test("a noun is written as the thing that the action is about", () => {
    const actions: Line[] = [
      [
        GO,
        HATCH,
        [
          [4, MILL],
          [0, CELLAR],
        ],
        [54],
      ],
      [
        WAVE,
        HATCH,
        [
          [1, item.rod],
          [0, 1],
        ],
        [58],
      ],
      [
        REST,
        HATCH,
        [
          [4, YARD],
          [0, 2],
        ],
        [58],
      ],
    ];
    const changes = { "Hazel rod/ROD/": "Felt hat/HAT/", "muddy yard": "hatchery" };
    expect(offered(actions, changes, "get hat. n")).toEqual(
      expect.arrayContaining(["go hatch", "wave hat", "drop hat"]),
    );
    expect(offered(actions, changes, "get hat")).toContain("res hatchery");
  });

  test.each([
    ["Ripe pear", "eat pear"],
    ["Rum", "drink rum"],
  ])("with one verb for eating and drinking, %s gets %j", (name, line) => {
    const stem = line.split(" ")[1]!.slice(0, 3).toUpperCase();
    const changes = {
      '"WAV"': '"DRI"',
      "*SHA": "*EAT",
      '"PEA"': '""',
      '"ROD"': `"${stem}"`,
      "Hazel rod/ROD/": name,
    };
    expect(
      offered(
        [
          [
            WAVE,
            ROD,
            [
              [2, item.rod],
              [0, item.rod],
            ],
            [55],
          ],
        ],
        changes,
        "look",
      ),
    ).toContain(line);
  });

  test.each([
    ["a message", { "One.": "A hatchway, by a hat." }, "hatchway"],
    ["a message, without an ending", { "One.": "Two hatchways, or one hatchway?" }, "hatchway"],
    [
      "a message before a comment",
      { "One.": "A hatbox.", '""\n1\n1\n0': '"HAT"\n1\n1\n0' },
      "hatbox",
    ],
    ["a comment", { '""\n1\n1\n0': '"OPEN HATCHWAY"\n1\n1\n0' }, "hatchway"],
  ])("a noun that names no item is spelt as in %s", (_, changes, word) => {
    const opening: Line = [WAVE, HATCH, parameters(1), [58]];
    expect(offered([opening], { '"Hatch"': '"Lid"', ...changes }, "look")).toContain(
      `wave ${word}`,
    );
  });

  test("one gets out, whichever word for taking comes first", () => {
    const changes = { '"GET"': '"TAK"', "*TAK": "*GET", '"HAT"': '"OUT"' };
    expect(offered([[GET, HATCH, parameters(MILL), [54]]], changes, "look")).toEqual(
      expect.arrayContaining(["get out", "take rod"]),
    );
  });

  test("a verb that only saves is left to the front end", () => {
    expect(after([[SAVE, 0, [], [1, 71]]], ["save game"]).events[0]?.type).toBe("misunderstood");
  });
});

describe("action lines", () => {
  test("the first whose conditions hold is the only one to run", () => {
    const lines: Line[] = [
      [WAVE, ROD, [[1, item.rod]], [1]],
      [WAVE, ROD, [[4, YARD]], [2]],
    ];
    expect(after(lines, ["get rod", "wave rod"]).text).toBe("One.");
    expect(after(lines, ["wave rod"]).text).toBe("Two.");
    expect(after(lines, ["n", "wave rod"]).text).toBe("I can't do that yet.");
  });

  // The player holds the rod, in the mill. Flag 2 is set, and the counter is 5.
  test.each([
    [1, item.rod, item.hatch],
    [2, item.hatch, item.rod],
    [3, item.rod, item.pearl],
    [3, item.hatch, item.moth],
    [4, MILL, YARD],
    [5, item.rod, item.hatch],
    [6, item.hatch, item.rod],
    [7, YARD, MILL],
    [8, 2, 3],
    [9, 3, 2],
    [12, item.pearl, item.hatch],
    [13, item.pearl, item.moth],
    [14, item.moth, item.pearl],
    [15, 5, 4],
    [16, 4, 5],
    [17, item.hatch, item.rod],
    [18, item.rod, item.moth],
    [19, 5, 6],
  ])("condition %i holds of %i and not of %i", (code, holding, failing) => {
    const holds = (value: number): boolean =>
      after(
        [resting([58, 79], 2, 5), [WAVE, 0, [[code, value]], [1]]],
        ["get rod. n. rest", "wave"],
      ).text === "One.";
    expect([holds(holding), holds(failing)]).toEqual([true, false]);
  });

  test("carrying something, and nothing", () => {
    const lines: Line[] = [
      [WAVE, 0, [[10, 0]], [1]],
      [WAVE, 0, [[11, 0]], [2]],
    ];
    expect(after(lines, ["wave"]).text).toBe("Two.");
    expect(after(lines, ["get rod", "wave"]).text).toBe("One.");
  });

  test.each<[Line, Record<string, string>]>([
    [resting([52], item.moth), { "item3-moth": "player" }],
    [resting([53], item.moth), { "item3-moth": "room1-muddy-yard" }],
    [resting([54, 53], CELLAR, item.moth), { "item3-moth": "room3-cellar" }],
    [
      resting([55, 59], item.rod, item.hatch),
      { "item0-hazel-rod": "nowhere", "item2-hatch": "nowhere" },
    ],
    [resting([61, 53], item.moth), { "item3-moth": "room4-grey-mist" }],
    [resting([62], item.moth, CELLAR), { "item3-moth": "room3-cellar" }],
    [
      resting([72], item.moth, item.pearl),
      { "item3-moth": "room3-cellar", "item1-pearl": "nowhere" },
    ],
    [resting([89, 75], 7, item.moth, item.pearl), { "item3-moth": "room3-cellar" }],
  ])("commands move items: %j", (line, locations) => {
    expect(after([line], ["rest"]).locations).toMatchObject(locations);
  });

  test("continue runs each line that follows whose conditions then hold", () => {
    const lines: Line[] = [
      resting([58, 73], 1),
      [0, 0, [[8, 1]], [1]],
      [0, 0, [[9, 1]], [2]],
      [0, 0, [], [3]],
      resting([2]),
      [0, 0, [], [2]],
    ];
    expect(after(lines, ["rest"]).text).toBe("One.\nThree.");
  });

  test("occurrences run before the first move and after each, with their chance", () => {
    const world = loadScottAdams(dataFile([[0, 100, [], [1]], [0, 30, [], [2]], resting([3])]));
    const game = newGame(world, () => 0.3);
    expect(game.text).toContain("One.\n\nMuddy yard");
    expect(play(world, game, "rest", () => 0.29).text).toBe("Three.\nOne.\nTwo.");
    expect(play(world, game, "rest", () => 0.3).text).toBe("Three.\nOne.");
  });

  test("counters are set, changed, swapped and shown, and stop at -1", () => {
    expect(after([resting([79, 82, 77, 78], 5, 3)], ["rest"]).text).toBe("7");
    expect(after([resting([83, 78, 82, 78], 9, 2)], ["rest"]).text).toBe("-1\n1");
    expect(after([resting([81, 78, 82], 1, 4)], ["rest. rest", "rest"]).text).toBe("4");
  });

  test("a room is saved, and gone back to", () => {
    const lines: Line[] = [resting([87, 54], 2, CELLAR), [WAVE, 0, parameters(2), [87]]];
    expect(after(lines, ["n", "rest"]).room).toBe("room3-cellar");
    expect(after(lines, ["n", "rest", "wave"]).room).toBe("room2-old-mill");
  });

  test("a room is shown once in a move, unless it has changed", () => {
    expect(after([resting([54, 64, 76], CELLAR)], ["rest"]).text.match(/Cellar/g)).toHaveLength(1);
    expect(after([resting([53], item.moth)], ["rest"]).text).toContain("Hazel rod and Moth");
  });
});

describe("carrying", () => {
  test("items with a word are taken and dropped, unless a line answers first", () => {
    const lines: Line[] = [
      [
        GET,
        ROD,
        [
          [9, 1],
          [0, 1],
        ],
        [1, 58],
      ],
    ];
    expect(after(lines, ["take stick"]).text).toBe("One.");
    expect(after(lines, ["get rod", "get rod"]).locations["item0-hazel-rod"]).toBe("player");
    expect(after(lines, ["n", "get hatch"]).text).toBe("It's beyond my power to do that.");
    expect(after([IDLE], ["get all. n. get all. s. drop all"]).text).toContain("Lit torch: O.K.");
  });

  test("a word that stands twice among the nouns lends its item to the synonyms of both", () => {
    const world = loadScottAdams(
      dataFile([IDLE]).replace('"TOR"', '"ROD"').replace('"HAT"', '"*CAN"'),
    );
    expect(play(world, newGame(world), "get cane").locations["item0-hazel-rod"]).toBe("player");
  });

  test("hands are full at the limit, but not past it", () => {
    const [lines, header] = [[resting([74], item.moth)], { carryLimit: 1 }];
    expect(after(lines, ["get rod. n", "get torch"], header).text).toBe("I've too much to carry.");
    expect(after(lines, ["get rod. n. rest", "get torch"], header).text).toBe("O.K.");
  });

  test("the number of an item that is too much to carry goes to the next command", () => {
    const game = after([resting([52, 55], item.pearl, item.hatch)], ["rest"], { carryLimit: 0 });
    expect(game.locations).toMatchObject({
      "item1-pearl": "nowhere",
      "item2-hatch": "room2-old-mill",
    });
  });
});

describe("light", () => {
  const darken = resting([56]);

  test("in the dark a step is dangerous, and a wrong one kills", () => {
    expect(after([darken], ["rest", "n"]).text).toMatch(/^Dangerous.*\n\nOld mill/);
    expect(after([darken], ["rest", "w"]).outcome).toBe("lost");
    expect(after([darken], ["n", "rest", "w"]).over).toBe(false);
  });

  test("the lamp burns while it is in play, and can be refilled", () => {
    const lines: Line[] = [
      IDLE,
      [WAVE, 0, [[8, 16]], [69]],
      [SCORE, 0, parameters(item.torch), [55]],
    ];
    const burning = (...typed: string[]): Game => after(lines, ["n", ...typed], { lampTime: 7 });
    const rests = Array.from({ length: 5 }, () => "rest");
    expect(burning("rest").text).toBe("One.\nYour light is growing dim.");
    expect(burning(...rests).values.lightOut).toBe(0);
    expect(burning(...rests, "rest").text).toBe("One.\nYour light has run out.");
    expect(burning(...rests, "rest", "wave").values).toMatchObject({ lightOut: 0, lampTime: 7 });
    expect(burning("score", ...rests, ...rests).values.lightOut).toBe(0);
  });
});

describe("winning", () => {
  const lines: Line[] = [
    [WAVE, ROD, [], [1, 63]],
    [WAVE, PEARL, [], [4, 63]],
    [WAVE, HATCH, [], [4]],
  ];

  test("the end of a game is a loss, unless it has the winning words", () => {
    const win = "MILLER thanks";
    expect(after(lines, ["wave pearl"]).outcome).toBe("lost");
    expect(after(lines, ["wave pearl"], { win }).outcome).toBe("won");
    expect(after(lines, ["wave rod"], { win }).outcome).toBe("lost");
    expect(after(lines, ["wave hatch"], { win }).over).toBe(false);
  });

  test("the words may come some lines before the end, or without one", () => {
    const game = after([resting([73]), [0, 0, [], [4]], [0, 0, [], [1, 63]]], ["rest"], {
      win: "thanks",
    });
    expect(game.outcome).toBe("won");
    expect(game.text).toContain("thanks you!\nOne.");
    expect(after([resting([4])], ["rest"], { win: "thanks" }).outcome).toBe("won");
  });

  test("words that the game never says are refused, with its endings", () => {
    const error = failure(() => after(lines, [], { win: "hooray" }));
    expect(error.code).toBe("bad-argument");
    expect(error.message).toContain("can end with:\n  One.\n  The miller thanks you!");
  });

  test("a full score is no win in a game whose winning words are given", () => {
    const storing: Line[] = [[SCORE, 0, parameters(item.pearl), [53, 65]], resting([4])];
    expect(after(storing, ["score"]).outcome).toBe("won");
    expect(after(storing, ["score"], { win: "thanks" }).outcome).toBe("lost");
  });

  test("with more treasures than the header counts, that many win", () => {
    const world = loadScottAdams(dataFile([[SCORE, 0, [], [65]]]).replace("Lit torch", "*TORCH*"));
    expect(play(world, newGame(world), "score").over).toBe(false);
    expect(play(world, newGame(world), "n. get torch. s. drop torch. score").outcome).toBe("won");
  });
});

describe("a damaged file", () => {
  const file = dataFile([IDLE]);
  const lineOf = (words: string): number => file.slice(0, file.indexOf(words)).split("\n").length;

  test.each([
    ["", 1, "the file ends where the first number"],
    ["title: A world", 1, 'expected the first number of a Scott Adams data file, found "title:"'],
    [file.replace("0\n9", "0\n99999999"), 2, "the number of items is 99999999"],
    [file.replace('"Hatch" 2', '"Hatch" two'), lineOf("Hatch"), "expected the room of item 2"],
    [file.replace('"Two."', '"Two.'), lineOf("Two."), "no closing quotation mark"],
    [file.replace('"Two."', "Two."), lineOf("Two."), "expected message 2 in quotation marks"],
    [
      file.replace('0\n"cellar"', '7\n"cellar"'),
      lineOf("cellar") - 1,
      "the down exit of room 3 is 7",
    ],
    [
      file.slice(0, file.indexOf('"Moth')),
      lineOf("Hatch"),
      "the file ends where the text of item 3",
    ],
    [dataFile([IDLE, resting([52], 40)]), 21, "action 1 is about item 40, and the last is 9"],
    [dataFile([resting([95])]), 13, "action 0 has the unknown command 95"],
    [dataFile([resting([30])]), 13, "action 0 prints a message past the last"],
  ])("gets its cause and line (%#)", (text, line, cause) => {
    const { code, problems } = failure(() => loadScottAdams(text));
    expect({ code, problems }).toMatchObject({ code: "bad-world", problems: [{ line }] });
    expect(problems[0]!.message).toContain(cause);
  });

  test("with any one line changed, it plays or is refused at a line", () => {
    const rng = createRng(1);
    for (let trial = 0; trial < 300; trial++) {
      const lines = MILL_FILE.split("\n");
      const number = Math.floor(rng.random() ** 4 * 70_000);
      lines[rng.int(0, lines.length - 1)] = rng.pick([
        `${number}`,
        `${number}`,
        "-1",
        "",
        '"',
        '"A"',
        '"*"',
      ]);
      let world;
      try {
        world = loadScottAdams(lines.join("\n"));
      } catch (error) {
        expect(error, `trial ${trial}`).toMatchObject({
          problems: [{ line: expect.any(Number) as number }],
        });
        continue;
      }
      expect(play(world, newGame(world, rng), "get rod. n. wave rod", rng).text).not.toBe("");
    }
  });
});
