import type { Graph, GraphEdge, GraphNode } from "@games/internal";
import type { GraphRoom, WorldGraph } from "./graph.js";
import { type Passage, doorLabel, looseEndsOf, passagesOf } from "./passages.js";

/** A longer line of a label is broken between its entries, so that a room stays in its cell. */
const LONGEST_LINE = 28;

function wrap(heading: string, entries: readonly string[]): string[] {
  const lines = [heading];
  entries.forEach((entry, at) => {
    const text = at < entries.length - 1 ? `${entry},` : entry;
    if (at > 0 && lines.at(-1)!.length + text.length >= LONGEST_LINE) lines.push(text);
    else lines.push(`${lines.pop()} ${text}`);
  });
  return entries.length > 0 ? lines : [];
}

function toBox(room: GraphRoom, looseEnds: readonly string[], isGame: boolean): GraphNode {
  const { name, x, y, here, dark, items } = room;
  const label = [
    dark && !isGame ? `${name} (dark)` : name,
    ...wrap("Items:", items),
    ...wrap(isGame ? "Unexplored:" : "No way:", looseEnds),
  ];
  return { label, cell: { x, y }, ...(here ? { role: "start" } : dark && { role: "faded" }) };
}

function toArrow({ from, to, there, back }: Passage): GraphEdge {
  const directions = back ? `${there.direction} / ${back.direction}` : there.direction;
  return {
    from,
    to,
    label: there.door ? [directions, doorLabel(there.door)] : directions,
    twoWay: back !== undefined,
    dashed: there.conditional || back?.conditional,
  };
}

/** A map as boxes and arrows. */
export function toDrawing(graph: WorldGraph, isGame: boolean): Graph {
  const looseEnds = looseEndsOf(graph);
  return {
    title: graph.title,
    nodes: graph.rooms.map((room) => toBox(room, looseEnds.get(room.id) ?? [], isGame)),
    edges: passagesOf(graph).map(toArrow),
  };
}
