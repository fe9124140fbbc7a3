import type { Graph, GraphEdge, GraphNode } from "@games/internal";
import type { GraphRoom, WorldGraph } from "./graph.js";
import { headingOf } from "./layout.js";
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

/** Where the arrow does not point the way that its direction says, the label names the room. */
function directionsOf({ from, to, there, back }: Passage, rooms: readonly GraphRoom[]): string[] {
  if (!back) return [there.direction];
  const [one, other] = [rooms[from]!, rooms[to]!];
  const heading = headingOf(there.direction);
  return Math.sign(other.x - one.x) === heading?.x && Math.sign(other.y - one.y) === heading.y
    ? [`${there.direction} / ${back.direction}`]
    : [`${there.direction} to ${other.name}`, `${back.direction} to ${one.name}`];
}

function toArrow(passage: Passage, rooms: readonly GraphRoom[]): GraphEdge {
  const { from, to, there, back } = passage;
  return {
    from,
    to,
    label: [...directionsOf(passage, rooms), ...(there.door ? [doorLabel(there.door)] : [])],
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
    edges: passagesOf(graph).map((passage) => toArrow(passage, graph.rooms)),
  };
}
