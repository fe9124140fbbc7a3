import { toDot, toGraph, toMermaid } from "@games/story/map";
import { expect, test } from "vitest";
import { storyOf, tollBridge } from "./typed-stories.js";

const end = { text: "", ending: "End" };
const lines = (map: string) => map.split("\n").map((line) => line.trim());

test("a map has a box for each scene and a labelled arrow for each choice, dashed for chance", () => {
  expect(
    lines(toMermaid(tollBridge))
      .filter((line) => /^n\d/.test(line))
      .sort(),
  ).toEqual([
    'n0 -->|"Pay the toll"| n1',
    'n0 -->|"Swim"| n3',
    'n0 -.->|"Search the ditch"| n0',
    'n0["road"]:::startNode',
    'n1 -->|"Your name?"| n2',
    'n1["gate"]',
    'n2(["town<br>Ending#58; Across"]):::endingNode',
    'n3(["river<br>Ending#58; Soaked"]):::endingNode',
  ]);
});

test("a map is also plain data", () => {
  const { title, scenes, links } = toGraph(tollBridge);
  expect(title).toBe("The Toll Bridge");
  expect(scenes[3]).toEqual({
    id: "river",
    start: false,
    seen: true,
    endings: ["Soaked"],
    problems: [],
  });
  expect(links).toContainEqual({
    from: "road",
    to: "road",
    labels: ["Search the ditch"],
    chance: true,
  });
});

test("choices between the same two scenes share an arrow, and a long list is cut short", () => {
  const offering = (labels: string) =>
    storyOf({
      hall: { text: "", choices: [...labels].map((label) => ({ label, to: "end" })) },
      end,
    });
  expect(toDot(offering("ab"))).toContain('n0 -> n1 [label="a\\nb"]');
  expect(toDot(offering("abcdefgh"))).toContain('[label="a\\nb\\nc\\nd\\ne\\nand 3 more"]');
});

test("an arrow has each wording of a choice, but not each number in it", () => {
  const hall = ({ vars: { n } }: { vars: { n: number } }) => ({
    text: "",
    choices: [{ label: n ? `Knock again (${n})` : "Knock", to: "hall", set: { n: (n + 1) % 4 } }],
  });
  expect(toGraph(storyOf({ hall }, { n: 0 })).links[0]!.labels).toEqual([
    "Knock",
    "Knock again (1)",
  ]);
});

test("problems are marked on their scenes", () => {
  const go = (to: string, when = true) => ({ label: to, to, when });
  const map = toMermaid(
    storyOf({
      hall: { text: "", choices: [go("pit"), go("maze"), go("end"), go("attic", false)] },
      pit: { text: "", choices: [] },
      maze: { text: "", choices: [go("maze")] },
      attic: end,
      end,
    }),
  );
  expect(map).toContain('n0["hall<br>(partly unreachable)"]');
  expect(lines(map).filter((line) => line.endsWith(":::problemNode"))).toEqual([
    'n1["pit<br>(dead end)"]:::problemNode',
    'n2["maze<br>(trap)"]:::problemNode',
    'n3["attic<br>(unreachable)"]:::problemNode',
  ]);
});

test("a scene that an incomplete search did not see is faded, not called unreachable", () => {
  const map = toMermaid(tollBridge, { maxStates: 2 });
  expect(map).toContain('["town<br>(not seen)"]:::fadedNode');
  expect(map).toContain("accTitle: The Toll Bridge (not complete)");
});

test("a writer's text stays text", () => {
  const label = '"]; <b>x</b> \\N\n';
  const story = storyOf({ [label]: { text: "", choices: [{ label, to: "end" }] }, end });
  expect(toDot(story)).toContain('n0 -> n1 [label="\\"]; <b>x</b> \\\\N "];');
  expect(toMermaid(story)).not.toMatch(/<b>|"\];/);
});
