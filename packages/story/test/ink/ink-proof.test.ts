import { newGame, play } from "@games/story";
import { loadInk } from "@games/story/ink";
import { expect, test } from "vitest";
import { hasReferenceData, referenceJson } from "../../../internal/test/reference-data.js";
import { compile } from "./compile.js";

interface Case {
  name: string;
  ink: string;
  files: Record<string, string>;
  choices: number[];
  text: string;
  offered: string[][];
}

test.skipIf(!hasReferenceData)("passes all 86 cases of ink-proof", () => {
  const { cases } = referenceJson<{ cases: Case[] }>("story/ink-proof.json");
  expect(cases).toHaveLength(86);
  for (const { name, ink, files, choices, text, offered } of cases) {
    const story = loadInk(compile(ink, { include: (file) => files[file]! }));
    const games = [newGame(story)];
    for (const choice of choices) games.push(play(story, games.at(-1)!, { choice }));
    const labels = games.map((game) => game.choices.map(({ label }) => label));
    expect.soft(games.map((game) => game.text).join(""), name).toBe(text);
    expect
      .soft(
        labels.filter((some) => some.length > 0),
        name,
      )
      .toEqual(offered);
  }
});
