import { readFileSync, readdirSync } from "node:fs";
import { check } from "@games/story/check";
import { lostProperty } from "@games/story/stories";
import { describe, expect, test } from "vitest";
import { after } from "./typed-stories.js";

const folder = new URL("../src/stories/lost-property/", import.meta.url);
const source = readdirSync(folder)
  .map((file) => readFileSync(new URL(file, folder), "utf8"))
  .join("\n");
const story = (...answers: string[][]) => after(lostProperty, ["Robin", ...answers.flat()]);

const temper = ["search", "take the hatbox", "call", "hand her"];
const nerve = ["search", "take the jam jar", "climb", "hand him"];
const tune = ["look", "listen", "search", "follow", "whistle", "look", "take off"];
const way = ["read", "try", "way"];

describe("Lost Property", () => {
  const report = check(lostProperty);

  test("story 1: it has at least six scenes and more than one ending", () => {
    expect(lostProperty.sceneIds).toHaveLength(15);
    expect(report.endings).toHaveLength(5);
  });

  test("story 2: each scene is its own function, with a comment on what it does", () => {
    for (const id of lostProperty.sceneIds)
      expect(source).toContain(` */\nexport const ${id}: NightScene = (`);
  });

  test("story 4: every scene is shown, asked and validated by the same functions", () => {
    const games = report.endings.flatMap(({ path }) =>
      path.map((_, length) => path.slice(0, length)),
    );
    const errors = games.map((path) =>
      after(lostProperty, [...path, ""]).error?.replace(/1,|a number.*,/, "N,"),
    );
    expect(new Set(errors)).toEqual(
      new Set(["Type an answer.", "Type N, or how a choice begins."]),
    );
  });

  test("no playthrough breaks, and all of it can be reached", () => {
    expect(report).toMatchObject({ complete: true, problems: [] });
  });

  test.each([
    ["Business as Usual", [temper, nerve, tune, ["go out", "invite", "sign"]]],
    ["Your Own Way", [temper, nerve, way, ["sit", "invite", "give"]]],
    ["The Last Waltz", [nerve, tune, ["sit", "invite", "ask"]]],
    ["Gross Misconduct", [temper.slice(0, 2), ["sit", "open"]]],
    ["All Change", [temper, ["sit", "hand over"]]],
  ])("the ending %j needs no luck", (ending, answers) => {
    expect(story(...answers)).toMatchObject({ ending });
  });

  test("there is not time for everything", () => {
    expect(story(temper, nerve, tune).choices).toEqual([
      { label: "Go out to meet the train", tags: [] },
    ]);
  });

  test.each(["way", "WAY", "my way", "W-A-Y", "“way”."])("the locker opens to %j", (word) => {
    expect(story(["read", "try", word]).vars.foundWay).toBe(true);
  });

  test("a wrong word at the locker costs nothing", () => {
    expect(story(["read", "try", "away"]).vars).toMatchObject({ foundWay: false, minutesLeft: 60 });
  });
});
