import type { Graph, GraphNode } from "@games/internal";
import type { GraphScene, StoryGraph } from "./graph.js";

const LONGEST_LABEL = 48;
const MOST_LABELS = 5;

function shorten(text: string): string {
  const letters = [...text];
  if (letters.length <= LONGEST_LABEL) return text;
  return `${letters
    .slice(0, LONGEST_LABEL - 1)
    .join("")
    .trimEnd()}…`;
}

function abridge(all: readonly string[]): readonly string[] {
  const extra = all.length - MOST_LABELS;
  return extra > 1 ? [...all.slice(0, MOST_LABELS), `and ${extra} more`] : all;
}

function toBox({ id, start, seen, endings, problems }: GraphScene): GraphNode {
  // Long stories have many stray lines, and to paint each red would hide the dead ends.
  const isMinor = (kind: string): boolean => kind === "unreachable" && seen;
  const label = [
    id,
    ...abridge(endings.map((name) => (name === id ? "Ending" : `Ending: ${shorten(name)}`))),
    ...problems.map((kind) => `(${isMinor(kind) ? "partly " : ""}${kind.replace("-", " ")})`),
  ];
  if (!problems.every(isMinor)) return { label, role: "problem" };
  if (!seen) return { label: [id, "(not seen)"], role: "faded" };
  if (start) return { label, role: "start" };
  return endings.length > 0 ? { label, role: "ending" } : { label };
}

/** A map as boxes and arrows, with words short enough to draw. */
export function toDrawing({ title, complete, scenes, links }: StoryGraph): Graph {
  const boxes = new Map(scenes.map(({ id }, index) => [id, index]));
  const edges = links.map(({ from, to, labels, chance }) => ({
    from: boxes.get(from)!,
    to: boxes.get(to)!,
    label: abridge(labels.map(shorten)),
    dashed: chance,
  }));
  return { title: complete ? title : `${title} (not complete)`, nodes: scenes.map(toBox), edges };
}
