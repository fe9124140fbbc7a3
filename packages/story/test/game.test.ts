import { inspect } from "node:util";
import { StoryError, defineStory, goTo, newGame, play, setVars } from "@games/story";
import { describe, expect, test } from "vitest";
import { after, storyError, storyOf, tollBridge } from "./typed-stories.js";

const start = newGame(tollBridge);
const atGate = play(tollBridge, newGame(tollBridge, { vars: { coins: 2 } }), "pay");
const end = { text: "", ending: "End" };

describe("a game", () => {
  test("shows the first scene's text, lines, choices and variables", () => {
    expect(start).toMatchObject({
      scene: "road",
      text: "A bridge.\nYou have 1 coins.",
      lines: [
        { text: "A bridge.", tags: ["outdoors"] },
        { text: "You have 1 coins.", tags: [] },
      ],
      choices: [
        { label: "Search the ditch", tags: ["muddy"] },
        { label: "Swim", tags: [] },
      ],
      vars: { coins: 1, name: "", bag: [] },
      over: false,
    });
  });

  test("offers a choice only when its condition holds, and applies its changes", () => {
    expect(newGame(tollBridge, { vars: { coins: 2 } }).choices[0]!.label).toBe("Pay the toll");
    expect(atGate.vars.coins).toBe(0);
  });

  test("is over at an ending", () => {
    expect(after(tollBridge, ["swim"])).toMatchObject({
      over: true,
      ending: "Soaked",
      choices: [],
    });
  });

  test("is over without an ending at a dead end, and says where", () => {
    const game = newGame(
      storyOf({ pit: { text: "Dark.", choices: [{ label: "Up", to: "pit", when: false }] } }),
    );
    expect(game).toMatchObject({
      text: "Dark.",
      over: true,
      error: expect.stringContaining('"pit"'),
    });
    expect(game.ending).toBeUndefined();
  });

  test("gives a scene variables that any code can copy or print", () => {
    const hall = ({ vars }: { vars: object }) => ({
      text: [JSON.stringify(structuredClone(vars)), JSON.stringify(vars), inspect(vars)].join(),
      choices: [{ label: "Keep", to: "hall", set: { ...vars, json: vars } }],
    });
    const story = storyOf({ hall }, { json: null, ref: 1 });
    expect(after(story, ["keep"]).vars).toEqual({ json: { json: null, ref: 1 }, ref: 1 });
  });

  test("treats names such as constructor and __proto__ like any other", () => {
    const story = storyOf(
      {
        constructor: {
          text: "",
          choices: [{ label: "toString", to: "__proto__", set: { ["__proto__"]: 2 } }],
        },
        ["__proto__"]: end,
      },
      { ["__proto__"]: 1 },
    );
    expect(JSON.stringify(after(story, ["toString"]).vars)).toBe('{"__proto__":2}');
    expect(() => goTo(tollBridge, start, "constructor" as never)).toThrow(
      storyError("bad-argument"),
    );
    expect(() => setVars(tollBridge, start, { toString: 1 } as never)).toThrow(
      storyError("bad-argument"),
    );
  });
});

describe("an answer", () => {
  test.each([{ choice: 1 }, "2", " 2 ", "2.", "２", "Swim", "SWIM!", "swim\r"])(
    "%j picks the second choice",
    (answer) => {
      expect(play(tollBridge, start, answer).ending).toBe("Soaked");
    },
  );

  const labels = ["Go north", "Go", "Go south", "“Don’t,” I say.", "42", "1", "🐟"];
  const picker = storyOf(
    {
      ask: { text: "", choices: labels.map((label) => ({ label, to: "end", set: { label } })) },
      end,
    },
    { label: "" },
  );

  test.each([
    ["go", "Go"],
    ["go  SOUTH", "Go south"],
    ["don't", "“Don’t,” I say."],
    ["42", "42"],
    ["1", "Go north"],
    ["🐟", "🐟"],
  ])("%j means %j: a number first, then a label, then its first words", (typed, label) => {
    expect(after(picker, [typed]).vars.label).toBe(label);
  });

  test.each(["", "0", "3", "-1", "1.5", "1e0", "s", "fly", "ditch", "__proto__", "?"])(
    "story 3: the bad answer %j gets an error and the same question",
    (answer) => {
      const { error, ...rest } = play(tollBridge, play(tollBridge, start, "x"), answer);
      expect(error).toContain("a number from 1 to 2");
      expect(rest).toEqual(start);
    },
  );

  test("that fits two choices is refused", () => {
    const story = storyOf({
      ask: { text: "", choices: ["Go north", "Go south"].map((label) => ({ label, to: "ask" })) },
    });
    expect(after(story, ["go"]).error).toContain("more than one");
  });

  test("that is good clears the error", () => {
    expect(after(tollBridge, ["x", "2"])).not.toHaveProperty("error");
  });

  test("that a player types after the end does not throw", () => {
    expect(after(tollBridge, ["2", "1"])).toMatchObject({
      ending: "Soaked",
      error: "The story is over.",
    });
  });

  test("that a program gets wrong throws", () => {
    for (const move of [
      { choice: 2 },
      { choice: -1 },
      { choice: 0.5 },
      { choice: "1" },
      {},
      1,
      null,
    ]) {
      expect(() => play(tollBridge, start, move as never)).toThrow(
        storyError("bad-argument", "answer"),
      );
    }
    expect(() => play(tollBridge, atGate, { choice: 0 })).toThrow(
      storyError("bad-argument", "asks for text"),
    );
    expect(() => after(tollBridge, ["2", { choice: 0 }])).toThrow(storyError("game-over"));
  });
});

describe("text input", () => {
  test("asks its question, and gives the scene the trimmed answer", () => {
    expect(atGate).toMatchObject({ input: { prompt: "Your name?" }, choices: [] });
    expect(play(tollBridge, atGate, "  Ann ").text).toBe("Welcome, Ann.");
    expect(play(tollBridge, atGate, "1").vars.name).toBe("1");
  });

  test("story 3: a refused or empty answer gets an error and the question again", () => {
    expect(play(tollBridge, atGate, "Bartholomew")).toEqual({ ...atGate, error: "Too long." });
    expect(play(tollBridge, atGate, " ")).toEqual({ ...atGate, error: "Type an answer." });
  });
});

describe("chance", () => {
  test.each([
    [0, 2],
    [0.2499, 2],
    [0.25, 1],
    [1 - 2 ** -53, 1],
  ])("shares [0, 1) by weight, in order: %d leaves %d coins", (draw, coins) => {
    expect(play(tollBridge, start, "1", () => draw)).toMatchObject({
      vars: { coins },
      over: false,
    });
  });

  test("takes one draw, and other choices take none", () => {
    let draws = 0;
    const random = () => ++draws / 10;
    play(tollBridge, play(tollBridge, start, "search", random), "swim", random);
    expect(draws).toBe(1);
  });

  test("applies the choice's effects, then the outcome's, and shows their text once", () => {
    const game = play(tollBridge, start, "1", () => 0);
    expect(game.vars).toMatchObject({ coins: 2, bag: ["mud"] });
    expect(game.text).toBe("You kneel.\nA coin!\nA bridge.\nYou have 2 coins.");
    expect(play(tollBridge, game, "swim").text).toBe("Splash.");
  });

  test("can be named in place of a draw, if it could have happened", () => {
    expect(play(tollBridge, start, { choice: 0, outcomes: [0] }).vars.coins).toBe(2);
    for (const outcomes of [[1], [3], [-1]]) {
      expect(() => play(tollBridge, start, { choice: 0, outcomes })).toThrow(
        storyError("bad-argument", "outcomes[0]"),
      );
    }
  });

  test.each([-1, 0.5, "1"])("cannot be named as %j, even where no draw uses it", (outcome) => {
    const outcomes = [0, outcome as number];
    const refused = storyError("bad-argument", "outcomes[1]");
    expect(() => play(tollBridge, start, { choice: 0, outcomes })).toThrow(refused);
    expect(() => newGame(tollBridge, { outcomes })).toThrow(refused);
  });

  test("needs a source of draws in [0, 1)", () => {
    expect(() => play(tollBridge, start, "1")).toThrow(storyError("needs-random"));
    for (const random of [() => 1, () => -0.1, () => NaN, () => "0", 0.5]) {
      expect(() => play(tollBridge, start, "1", random as never)).toThrow(
        storyError("bad-argument", "random"),
      );
    }
  });
});

describe("the host", () => {
  test("sets variables, and the scene is shown afresh", () => {
    const game = setVars(tollBridge, start, { coins: 5 });
    expect(game.text).toContain("5 coins");
    expect(game.choices).toHaveLength(3);
  });

  test("jumps to a scene, even after the end", () => {
    expect(goTo(tollBridge, after(tollBridge, ["swim"]), "road")).toEqual(start);
  });

  test.each([
    [
      () => setVars(tollBridge, start, { cons: 1 } as never),
      'no variable "cons". Did you mean "coins"?',
    ],
    [() => setVars(tollBridge, start, { coins: "1" } as never), "vars.coins: expected a number"],
    [() => setVars(tollBridge, start, { coins: NaN }), "vars.coins"],
    [() => goTo(tollBridge, start, "rode" as never), 'no scene "rode"'],
    [() => newGame(tollBridge, { sed: 1 } as never), 'Did you mean "seed"?'],
    [() => newGame({} as never), "expected a story"],
    [() => play(start as never, tollBridge as never, "1"), "expected a story"],
    [() => play(tollBridge, undefined as never, "1"), "expected a game"],
    [() => play(storyOf({ end }), start, "1"), 'no scene "road"'],
  ])("is told of a mistake: %#", (call, message) => {
    expect(call).toThrow(storyError("bad-argument", message));
    expect(call).toThrow(StoryError);
  });
});

describe("a writer's mistake in JavaScript names its place", () => {
  const circular: Record<string, unknown> = {};
  circular.self = circular;

  test.each([
    [{ start: "ned" }, 'start: no scene "ned". Did you mean "end"?'],
    [{ title: 7 }, "title: expected text"],
    [{ scenes: { end } }, "scenes.end: expected a function"],
    [{ var: {} }, 'Did you mean "vars"?'],
    [{ vars: { seen: new Set() } }, "vars.seen: expected a value that JSON can hold"],
    [{ vars: circular }, "nest at most 32 deep"],
  ])("in the definition: %#", (change, message) => {
    const definition = { title: "Test", start: "end", scenes: { end: () => end }, ...change };
    expect(() => defineStory(definition as never)).toThrow(storyError("bad-story", message));
  });

  const choosing = (choice: object) => ({ text: "", choices: [{ label: "Go", ...choice }] });

  test.each([
    [choosing({ to: "hal" }), 'scenes.hall.choices[0].to: no scene "hal". Did you mean "hall"?'],
    [choosing({ to: "hall", set: { gld: 1 } }), 'choices[0].set: no variable "gld"'],
    [choosing({ to: "hall", wen: true }), 'Did you mean "when"?'],
    [choosing({ to: "hall", when: 0 }), "when: expected true or false"],
    [choosing({ to: "hall", when: undefined }), "when: expected true or false, found nothing"],
    [({ vars }: { vars: { gld: number } }) => vars.gld, 'no variable "gld". Did you mean "gold"?'],
    [() => Promise.reject(new Error("Late")), "a scene cannot be async"],
    [choosing({}), "expected one of to or chance, found none"],
    [choosing({ chance: [{ weight: 0, to: "hall" }] }), "no outcome has a weight above 0"],
    [choosing({ chance: [{ weight: -1, to: "hall" }] }), "chance[0].weight"],
    [{ text: "", ending: "End", choices: [] }, "found choices and ending"],
    [() => undefined, "scenes.hall: expected an object, found nothing"],
    [async () => end, "scenes.hall: a scene cannot be async"],
    [() => JSON.parse("{"), "scenes.hall: "],
    [({ vars }: { vars: { gold: number } }) => vars.gold++, "give a choice a `set`"],
    [({ vars }: { vars: { bag: number[] } }) => vars.bag.push(1), "give a choice a `set`"],
  ])("in a scene: %#", (hall, message) => {
    expect(() => after(storyOf({ hall }, { gold: 0, bag: [] }), ["1"])).toThrow(
      storyError("story-failed", message),
    );
  });
});
