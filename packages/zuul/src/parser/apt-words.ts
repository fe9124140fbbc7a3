// Which of the words that a two-word parser reads alike to write: "sta" is both stamps and stairs.
import type { Action } from "../model/model.js";
import { PLAYER } from "../model/numbers.js";
import { LOCATIONS, ROOM } from "../model/state.js";
import type { Test } from "../model/test.js";
import { ground } from "../rules/grounding.js";
import { firstThatHolds } from "../rules/senses.js";
import { ARTICLES } from "../schema/wording.js";
import { stemOf, wordsOf } from "../schema/words.js";
import type { Scene } from "./reading.js";

const DRINKS = new Set(
  wordsOf(`ale beer blood bottle brandy chemicals coffee cup elixir flask juice liquid medicine milk
    oil poison potion rum tea water whiskey whisky wine`),
);

/** The word for a topic that is in the name of what the action is about, or else its first name. */
export function aptNoun(scene: Scene, action: Action, names: readonly string[]): string {
  const { model } = scene;
  const cut = (word: string): string => stemOf(word, model.world.twoWordParser!.wordLength);
  const spellings = subjectsOf(scene, action).flatMap((subject) => {
    const words = wordsOf(subject).filter((word) => word !== "then" && !ARTICLES.has(word));
    return names.flatMap((name) => words.filter((word) => cut(word) === cut(name)));
  });
  return spellings[0] ?? names[0]!;
}

/** A verb's first word, unless the noun decides: "get out", and whether to eat or to drink. */
export function aptVerb(words: readonly string[], noun: string): string {
  if (words.includes("get") && noun === "out") return "get";
  if (!words.includes("eat") || !words.includes("drink")) return words[0]!;
  return DRINKS.has(noun) ? "drink" : "eat";
}

/** The likeliest first: the items that the action's rule asks for, those that lie in view, the room. */
function subjectsOf({ model, state, inView }: Scene, action: Action): string[] {
  const { before, instead, after } = ground(model, action, state[ROOM]!);
  const rule = firstThatHolds(model, state, [...before, ...instead, ...after]);
  const around = inView.filter((it) => state[LOCATIONS + it] !== PLAYER);
  const items = [...(rule ? itemsAskedFor(rule.test) : []), ...around];
  return [...items.map((item) => model.items[item]!), model.rooms[state[ROOM]!]!].map(
    ({ source }) => source.name,
  );
}

function itemsAskedFor(test: Test): number[] {
  if ("tests" in test) return test.tests.flatMap(itemsAskedFor);
  return "item" in test ? [test.item] : [];
}
