import { type Answer, type Game, type Story, defineStory, newGame, play } from "@games/story";
import { expect } from "vitest";

/** A small story that uses every feature of a typed one. */
export const tollBridge = defineStory({
  title: "The Toll Bridge",
  start: "road",
  vars: { coins: 1, name: "", bag: [] as string[] },
  scenes: {
    road: ({ vars }) => ({
      text: `A bridge.\nYou have ${vars.coins} coins.`,
      tags: ["outdoors"],
      choices: [
        {
          label: "Pay the toll",
          to: "gate",
          when: vars.coins >= 2,
          set: { coins: vars.coins - 2 },
        },
        {
          label: "Search the ditch",
          when: vars.bag.length < 2,
          tags: ["muddy"],
          text: "You kneel.",
          set: { bag: [...vars.bag, "mud"] },
          chance: [
            { weight: 1, to: "road", set: { coins: vars.coins + 1 }, text: "A coin!" },
            { weight: 0, to: "town" },
            { weight: 3, to: "road" },
          ],
        },
        { label: "Swim", to: "river" },
      ],
    }),
    gate: () => ({
      text: "The keeper opens a book.",
      input: {
        prompt: "Your name?",
        examples: ["Ann"],
        read: (name) => (name.length > 9 ? { error: "Too long." } : { to: "town", set: { name } }),
      },
    }),
    town: ({ vars }) => ({ text: `Welcome, ${vars.name}.`, ending: "Across" }),
    river: () => ({ text: "Splash.", ending: "Soaked" }),
  },
});

/** The game that these answers lead to. */
export function after<Vars>(story: Story<Vars>, answers: readonly Answer[] = []): Game<Vars> {
  return answers.reduce((game, answer) => play(story, game, answer), newGame(story));
}

/** A story of plain data, as JavaScript could pass it. A scene is a function or its result. */
export function storyOf(scenes: Record<string, unknown>, vars: object = {}): Story {
  const entries = Object.entries(scenes).map(([id, scene]) => [
    id,
    typeof scene === "function" ? scene : () => scene,
  ]);
  return defineStory({
    title: "Test",
    start: Object.keys(scenes)[0]!,
    vars,
    scenes: Object.fromEntries(entries),
  } as never);
}

/** Matches a `StoryError`. */
export const storyError = (code: string, message: string | RegExp = "") =>
  expect.objectContaining({
    name: "StoryError",
    code,
    message:
      typeof message === "string"
        ? expect.stringContaining(message)
        : expect.stringMatching(message),
  });
