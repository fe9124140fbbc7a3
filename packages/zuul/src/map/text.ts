// A map in plain characters. Names stand in a grid, with a gap between each two rows and columns
// for the lines that join them. What a straight line cannot show is listed underneath.
import type { GraphRoom, WorldGraph } from "./graph.js";
import { STAIRS, headingOf } from "./layout.js";
import { type Passage, doorLabel, looseEndsOf, passagesOf } from "./passages.js";

const LONGEST_NAME = 20;
const GAP = 4;

/** A room's name, and where it is written. */
interface Tag {
  readonly letters: readonly string[];
  readonly column: number;
  readonly row: number;
  readonly left: number;
  readonly middle: number;
}

const plain = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");

function lettersOf({ name, here }: GraphRoom): string[] {
  const letters = [...plain(name)];
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME - 1, Infinity, "…");
  return here ? ["[", ...letters, "]"] : letters;
}

/** Numbers the distinct values from 0, in ascending order. */
function ranksOf(values: readonly number[]): Map<number, number> {
  return new Map([...new Set(values)].sort((a, b) => a - b).map((value, rank) => [value, rank]));
}

function placeTags(rooms: readonly GraphRoom[]): Tag[] {
  const columns = ranksOf(rooms.map(({ x }) => x));
  const rows = ranksOf(rooms.map(({ y }) => -y));
  const cells = rooms.map((it) => ({
    letters: lettersOf(it),
    column: columns.get(it.x)!,
    row: rows.get(-it.y)!,
  }));
  const widths = Array<number>(columns.size).fill(0);
  for (const { letters, column } of cells)
    widths[column] = Math.max(widths[column]!, letters.length);
  let edge = -GAP;
  const middles = widths.map((width) => (edge += GAP + width) - Math.ceil(width / 2));
  return cells.map((cell) => {
    const middle = middles[cell.column]!;
    return { ...cell, middle, left: middle - Math.floor(cell.letters.length / 2) };
  });
}

type Mark = readonly [line: number, at: number, character: string];

/** The line for a two-way passage, if its direction points straight from one name to the other. */
function marksFor({ there, back }: Passage, from: Tag, to: Tag): Mark[] | undefined {
  const heading = headingOf(there.direction);
  const [across, down] = [to.column - from.column, to.row - from.row];
  if (!back || Math.sign(across) !== heading?.x || Math.sign(down) !== -heading.y) return undefined;
  const run = (first: number, end: number): number[] =>
    Array.from({ length: end - first }, (_, step) => first + step);
  if (across === 0) {
    const character = STAIRS.has(there.direction) ? ":" : "|";
    return run(2 * from.row + 1, 2 * to.row).map((line) => [line, from.middle, character]);
  }
  const [west, east] = across > 0 ? [from, to] : [to, from];
  const [first, end] = [west.left + west.letters.length + 1, east.left - 1];
  if (down === 0) return run(first, end).map((at) => [2 * from.row, at, "-"]);
  if (Math.abs(across) > 1 || down > 1) return undefined;
  return [[2 * from.row + 1, (first + end) >> 1, across > 0 ? "\\" : "/"]];
}

/** A map as lines of text. */
export function drawText(graph: WorldGraph, isGame: boolean): string {
  const tags = placeTags(graph.rooms);
  const page: string[][] = [];
  const draw = (marks: readonly Mark[]): boolean => {
    if (marks.some(([line, at]) => page[line]?.[at])) return false;
    for (const [line, at, character] of marks) (page[line] ??= [])[at] = character;
    return true;
  };
  for (const { letters, row, left } of tags)
    draw(letters.map((it, at) => [2 * row, left + at, it]));

  const nameOf = (room: number): string => graph.rooms[room]!.name;
  const notes = [];
  let hasStairs = false;
  for (const passage of passagesOf(graph)) {
    const { from, to, there, back } = passage;
    const marks = marksFor(passage, tags[from]!, tags[to]!);
    const isDrawn = marks !== undefined && draw(marks);
    hasStairs ||= isDrawn && STAIRS.has(there.direction);
    if (isDrawn && !there.door?.locked) continue;
    const door = there.door ? ` (${doorLabel(there.door)})` : "";
    const wayBack = back && !isDrawn ? `, and ${back.direction} to come back` : "";
    notes.push(`${nameOf(from)}: ${there.direction} to ${nameOf(to)}${door}${wayBack}`);
  }
  const looseEnds = looseEndsOf(graph);
  for (const { id, name } of graph.rooms.filter((room) => looseEnds.has(room.id))) {
    notes.push(`${name}: ${isGame ? "unexplored" : "no way"} ${looseEnds.get(id)!.join(", ")}`);
  }
  const key = `[ ] ${isGame ? "you are here" : "the start"}${hasStairs ? "   : up and down" : ""}`;
  const lines = Array.from(page, (line = []) => Array.from(line, (it = " ") => it).join(""));
  return [...lines, "", key, ...notes.map(plain), ""].join("\n");
}
