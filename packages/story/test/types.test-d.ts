import {
  type Choice,
  type Game,
  type Page,
  type Scene,
  type Story,
  defineStory,
  goTo,
  newGame,
  play,
  setVars,
} from "@games/story";
import { describe, expectTypeOf, test } from "vitest";

interface Vars {
  gold: number;
  hasLamp: boolean;
  mood: "calm" | "cross";
  bag: string[];
}
type SceneId = "hall" | "vault";

const vars: Vars = { gold: 0, hasLamp: false, mood: "calm", bag: [] };
const base = { title: "Test", start: "hall", vars } as const;
const to = { to: "hall" } as const;
const stay = { label: "Stay", to: "hall" } as const;
const ask = { prompt: "Name?", examples: ["Ann"] };
const vault = () => ({ text: "Gold.", ending: "Rich" });

describe("inline scenes, with no annotation", () => {
  const story = defineStory({
    title: "Test",
    start: "hall",
    vars: { gold: 0, hasLamp: false, mood: "calm" as "calm" | "cross", name: "" },
    scenes: {
      hall: ({ vars }) => ({
        text: `${vars.gold.toFixed()} coins.`,
        choices: [
          { label: "Dig", to: "hall", set: { gold: vars.gold + 1, hasLamp: true } },
          { label: "Sulk", to: "gate", set: { ...vars, mood: "cross" }, when: vars.hasLamp },
          { label: "Bet", chance: [{ weight: 1, to: "vault", set: { gold: 9 } }] },
        ],
      }),
      gate: () => ({
        text: "A guard.",
        input: {
          prompt: "Name?",
          examples: ["Ann"],
          read: (name) =>
            name.length > 9 ? { error: "Too long." } : { to: "yard", set: { name } },
        },
      }),
      yard: () => ({ text: "", choices: [{ label: "Rest", to: "hall", set: { mood: "calm" } }] }),
      vault({ vars }) {
        if (vars.gold > 3) return { text: "Gold.", ending: "Rich" };
        return { text: "Empty.", choices: [{ label: "Back", to: "hall" }] };
      },
    },
  });

  test("scene names and variables are inferred", () => {
    type Inferred = { gold: number; hasLamp: boolean; mood: "calm" | "cross"; name: string };
    expectTypeOf(story).toEqualTypeOf<Story<Inferred, "hall" | "gate" | "yard" | "vault">>();
    expectTypeOf(play(story, newGame(story), "1")).toEqualTypeOf<Game<Inferred>>();
  });

  test("any story fits the plain Story type", () => {
    expectTypeOf(story).toExtend<Story>();
  });

  test("the host steers only by names that exist", () => {
    const game = newGame(story, { vars: { gold: 2 } });
    // @ts-expect-error: no such variable
    newGame(story, { vars: { gold: 2, gld: 2 } });
    // @ts-expect-error: no such variable
    setVars(story, game, { gold: 2, gld: 2 });
    // @ts-expect-error: no such scene
    goTo(story, game, "valt");
    // @ts-expect-error: a game is read-only
    game.vars.gold = 3;
  });

  test("a wrong scene name is an error", () => {
    // @ts-expect-error: in start
    defineStory({ title: "Test", start: "valt", scenes: { vault } });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in a choice
        hall: () => ({ text: "", choices: [{ label: "Go", to: "hal" }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in a scene that reads variables
        hall: ({ vars }) => ({ text: vars.mood, choices: [{ label: "Go", to: "hal" }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in an outcome
        hall: () => ({ text: "", choices: [{ label: "Go", chance: [{ weight: 1, to: "hal" }] }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in a reply
        hall: () => ({ text: "", input: { ...ask, read: () => ({ to: "hal" }) } }),
      },
    });
  });

  test("a wrong variable is an error, even beside a right one", () => {
    defineStory({
      ...base,
      scenes: {
        hall: () => ({ text: "", choices: [{ ...stay, set: { gold: 1, mood: "cross" } }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: where it is read
        hall: ({ vars }) => ({ text: vars.mod, ending: "End" }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: where it is set
        hall: () => ({ text: "", choices: [stay, { ...stay, set: { gold: 1, hasLmp: true } }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: set in a scene that reads variables
        hall: ({ vars }) => ({ text: "", choices: [{ ...stay, set: { ...vars, gld: 1 } }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: set in a reply
        hall: () => ({
          text: "",
          input: { ...ask, read: (a) => ({ ...to, set: { gold: 1, a } }) },
        }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: set to the wrong type
        hall: () => ({ text: "", choices: [{ ...stay, set: { mood: "glad" } }] }),
      },
    });
  });

  test("choices may be computed", () => {
    const story = defineStory({
      title: "Test",
      start: "hall",
      vars: { rope: false, lamp: false },
      scenes: {
        hall: ({ vars }) => ({
          text: "",
          choices: (["rope", "lamp"] as const).map((item) => ({
            label: item,
            to: "hall",
            when: !vars[item],
            set: { [item]: true },
          })),
        }),
      },
    });
    expectTypeOf(story.sceneIds).toEqualTypeOf<readonly "hall"[]>();
  });

  test("a variable may hold an object, whose keys are checked too", () => {
    const flags: Record<string, boolean> = {};
    const start = { ...base, vars: { hero: { health: 3 }, flags } };
    defineStory({
      ...start,
      scenes: {
        hall: ({ vars }) => ({
          text: "",
          choices: [
            { ...stay, set: { flags: { ...vars.flags, ate: true } } },
            { ...stay, set: { flags: { ...vars.flags, slept: true }, hero: { health: 4 } } },
          ],
        }),
      },
    });
    defineStory({
      ...start,
      scenes: {
        // @ts-expect-error: no such key
        hall: ({ vars }) => ({
          text: "",
          choices: [{ ...stay, set: { hero: { ...vars.hero, helth: 1 } } }],
        }),
      },
    });
    expectTypeOf<Scene<typeof start.vars, "hall">[]>([
      () => ({
        text: "",
        choices: [{ ...stay, set: { hero: { health: 1 }, flags: { ate: true } } }],
      }),
      // @ts-expect-error: no such key
      () => ({ text: "", choices: [{ ...stay, set: { hero: { health: 1, helth: 1 } } }] }),
    ]);
  });

  test("a story without variables can set none", () => {
    defineStory({
      title: "Test",
      start: "hall",
      // @ts-expect-error: no such variable
      scenes: { hall: () => ({ text: "", choices: [{ ...stay, set: { gold: 1 } }] }) },
    });
  });

  test("a wrong key is an error", () => {
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in a scene
        hall: ({ vars }) => ({ text: vars.mood, ending: "End", tag: ["x"] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in a choice
        hall: ({ vars }) => ({ text: "", choices: [stay, { ...stay, wen: vars.hasLamp }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in an outcome
        hall: () => ({
          text: "",
          choices: [{ label: "", chance: [{ weight: 1, ...to, st: {} }] }],
        }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: in an input
        hall: () => ({ text: "", input: { ...ask, read: () => to, example: "Ann" } }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: an ending has no choices
        hall: () => ({ text: "", ending: "End", choices: [] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: chance takes the place of `to`
        hall: () => ({ text: "", choices: [{ ...stay, chance: [] }] }),
      },
    });
    defineStory({
      ...base,
      scenes: {
        // @ts-expect-error: a scene needs a way on
        hall: () => ({ text: "" }),
      },
    });
  });
});

describe("a scene that stands alone", () => {
  type Named = Scene<Vars, SceneId>;
  const go = { label: "Go", to: "vault" } as const;

  test("takes Scene as its type, or Page as its result", () => {
    const back: Choice<Vars, SceneId> = { label: "Back", to: "hall", set: { mood: "calm" } };
    const hall: Named = ({ vars }) => ({
      text: vars.mood,
      choices: [back, { ...go, set: { bag: [...vars.bag, "key"] } }],
    });
    function vault({ vars }: { vars: Vars }): Page<Vars, SceneId> {
      return { text: vars.mood, choices: [back] };
    }
    const story = defineStory({ ...base, scenes: { hall, vault } });
    expectTypeOf(story).toEqualTypeOf<Story<Vars, SceneId>>();
    // @ts-expect-error: the hall may lead to a vault, and there is none
    defineStory({ ...base, scenes: { hall } });
  });

  test("is just as safe", () => {
    expectTypeOf<Named[]>([
      // @ts-expect-error: no such scene
      () => ({ text: "", choices: [{ label: "Go", to: "valt" }] }),
      // @ts-expect-error: no such key
      () => ({ text: "", choices: [{ ...go, wehn: true }] }),
      () => ({
        text: "",
        // @ts-expect-error: no such variable, in a reply
        input: { ...ask, read: () => ({ ...to, set: { gold: 1, x: 1 } }) },
      }),
    ]);
  });

  test("is as safe with Page as its result", () => {
    type Result = Page<Vars, SceneId>;
    expectTypeOf([
      // @ts-expect-error: no such scene
      (): Result => ({ text: "", choices: [{ label: "Go", to: "valt" }] }),
      // @ts-expect-error: no such key
      (): Result => ({ text: "", choices: [{ ...go, wehn: true }] }),
      // @ts-expect-error: no such variable
      (): Result => ({ text: "", choices: [{ ...go, set: { gold: 1, gld: 1 } }] }),
    ]);
  });

  test("cannot misspell a variable in any way", () => {
    expectTypeOf<Named[]>([
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, hasLamp: true } }] }),
      // @ts-expect-error: a letter short
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, hasLam: true } }] }),
      // @ts-expect-error: a letter more
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, hasLamps: true } }] }),
      // @ts-expect-error: a digit more
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, gold2: 1 } }] }),
      // @ts-expect-error: a small letter for a capital
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, haslamp: true } }] }),
      // @ts-expect-error: a capital for a small letter
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, Mood: "calm" } }] }),
      // @ts-expect-error: an underscore
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, has_lamp: true } }] }),
      // @ts-expect-error: another word
      () => ({ text: "", choices: [{ ...go, set: { gold: 1, silver: 1 } }] }),
    ]);
  });
});
