import type { Graph, GraphEdge, GraphNode } from "@games/internal";
import { explore } from "../check/explore.js";
import type { Link } from "../check/explorer.js";
import { findings } from "../check/findings.js";
import type { CheckOptions, Problem } from "../check/report.js";
import type { Story } from "../story.js";

const LONGEST_LABEL = 48;
/** More arrows than this between two boxes cannot be read, so the last one stands for the rest. */
const MOST_PARALLEL = 4;

function shorten(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_LABEL
    ? `${letters
        .slice(0, LONGEST_LABEL - 1)
        .join("")
        .trimEnd()}…`
    : text;
}

function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function toEdges(links: readonly Link[], scenes: ReadonlyMap<string, number>): GraphEdge[] {
  const drawn = links.filter(({ from, to }) => scenes.has(from) && scenes.has(to));
  return [
    ...groupBy(drawn, ({ from, to }) => `${scenes.get(from)} ${scenes.get(to)}`).values(),
  ].flatMap((parallel) => {
    const from = scenes.get(parallel[0]!.from)!;
    const to = scenes.get(parallel[0]!.to)!;
    const edges = [...groupBy(parallel, ({ label }) => label ?? "")].map(([label, same]) => ({
      from,
      to,
      label: shorten(label),
      dashed: same.every(({ dashed }) => dashed),
    }));
    if (edges.length <= MOST_PARALLEL) return edges;
    const shown = edges.slice(0, MOST_PARALLEL - 1);
    return [
      ...shown,
      { from, to, label: `and ${edges.length - shown.length} more`, dashed: false },
    ];
  });
}

function problemNotes(problems: readonly Problem[]): string[] {
  const notes = problems.map(({ kind, where, scene }) =>
    kind === "unreachable" && where !== scene ? "partly unreachable" : kind.replace("-", " "),
  );
  return [...new Set(notes)].map((note) => `(${note})`);
}

/** A story's scenes and the ways between them, marked with what a check of it finds. */
export function storyGraph(story: Story<unknown>, options: CheckOptions): Graph {
  const exploration = explore(story, options);
  const { content, links, start } = exploration.survey;
  const problems = groupBy(findings(exploration).problems, ({ scene }) => scene);
  const scenes = content.filter(({ kind }) => kind === "scene");
  const endings = groupBy(
    exploration.graph.nodes.filter(({ kind }) => kind === "ending"),
    ({ scene }) => scene,
  );

  const nodes = scenes.map(({ scene, seen }): GraphNode => {
    const names = new Set(endings.get(scene)?.map(({ ending }) => ending));
    const label = [
      scene,
      ...[...names].map((name) => (name === scene ? "The end" : `The end: ${shorten(name!)}`)),
    ];
    const faults = problems.get(scene);
    if (faults) return { label: [...label, ...problemNotes(faults)], role: "problem" };
    if (!seen) return { label: [scene, "(not seen)"], role: "faded" };
    if (scene === start) return { label, role: "start" };
    return names.size > 0 ? { label, role: "ending" } : { label };
  });
  const edges = toEdges(links, new Map(scenes.map(({ scene }, index) => [scene, index])));
  return { title: story.title, nodes, edges };
}
