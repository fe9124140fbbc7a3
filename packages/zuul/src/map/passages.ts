import { headingOf } from "./layout.js";
import type { GraphLink, WorldGraph } from "./graph.js";

/** An exit, with the one that leads straight back, if any. Rooms are indexes into the graph's. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly there: GraphLink;
  back?: GraphLink;
}

/** Whether a direction points up the page, or straight to its left. */
function isBackward(direction: string): boolean {
  const { x = 0, y = 0 } = headingOf(direction) ?? {};
  return y > 0 || (y === 0 && x < 0);
}

function reversed({ from, to, there, back }: Passage): Passage {
  return back ? { from: to, to: from, there: back, back: there } : { from, to, there };
}

/** The exits between rooms, in pairs where they can be. A pair runs down the page, or to the right. */
export function passagesOf({ rooms, links }: WorldGraph): Passage[] {
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  const unpaired = new Map<string, Passage[]>();
  const passages: Passage[] = [];
  for (const link of links) {
    if (link.to === undefined) continue;
    const [from, to] = [indexes.get(link.from)!, indexes.get(link.to)!];
    const keyOf = (one: number, other: number): string => `${one} ${other} ${link.door?.name}`;
    const outward = from === to ? undefined : unpaired.get(keyOf(to, from))?.shift();
    if (outward) {
      outward.back = link;
      continue;
    }
    const passage = { from, to, there: link };
    passages.push(passage);
    unpaired.set(keyOf(from, to), [...(unpaired.get(keyOf(from, to)) ?? []), passage]);
  }
  return passages.map((it) => (isBackward(it.there.direction) ? reversed(it) : it));
}

/** For each room that has any, its exits that lead off the map. */
export function looseEndsOf({ links }: WorldGraph): Map<string, string[]> {
  const ends = new Map<string, string[]>();
  for (const { from, to, direction, door } of links) {
    if (to !== undefined) continue;
    const end = door ? `${direction} (${doorLabel(door)})` : direction;
    ends.set(from, [...(ends.get(from) ?? []), end]);
  }
  return ends;
}

export function doorLabel({ name, locked }: NonNullable<GraphLink["door"]>): string {
  return locked ? `${name}, locked` : name;
}
