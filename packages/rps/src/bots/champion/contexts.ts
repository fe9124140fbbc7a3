import { type History } from "../history.js";

/** What moves are measured from: nothing, a side's last move, or the sum of both sides' moves. */
type Anchor = "none" | "theirs" | "ours" | "both";

/** A short view of the past: so many last moves of each side, and the place in a period. */
export interface Context {
  readonly anchor: Anchor;
  readonly theirs: number;
  readonly ours: number;
  readonly period: number;
}

const view = (anchor: Anchor, theirs: number, ours: number, period = 1): Context => ({
  anchor,
  theirs,
  ours,
  period,
});

/** An anchored context learns "one up from last time" once, instead of once for each move. */
export const CONTEXTS: readonly Context[] = [
  view("none", 0, 0),
  view("none", 1, 0),
  view("none", 2, 0),
  view("none", 3, 0),
  view("none", 4, 0),
  view("none", 0, 1),
  view("none", 0, 2),
  view("none", 0, 3),
  view("none", 0, 4),
  view("none", 1, 1),
  view("none", 2, 1),
  view("none", 1, 2),
  view("none", 2, 2),
  view("none", 3, 3),
  view("theirs", 0, 0),
  view("theirs", 2, 0),
  view("theirs", 1, 1),
  view("theirs", 2, 2),
  view("theirs", 3, 3),
  view("theirs", 0, 0, 6),
  view("ours", 0, 0),
  view("ours", 0, 2),
  view("ours", 0, 3),
  view("both", 0, 0),
];

/** How many situations a context tells apart, at most. */
export function situationCount({ theirs, ours, period }: Context, size: number): number {
  return size ** (theirs + ours) * period;
}

/** The move that counts as 0 in this context now. */
export function originOf({ anchor }: Context, history: History, size: number): number {
  if (anchor === "none") return 0;
  if (anchor === "theirs") return history.theirs(1);
  return anchor === "ours" ? history.ours(1) : (history.theirs(1) + history.ours(1)) % size;
}

// The next two add `size` by a sign mask, because a branch on a move is often mispredicted.

/** How far round the list of moves one is from an origin. */
export function offset(move: number, origin: number, size: number): number {
  const step = move - origin;
  return step + (size & (step >> 31));
}

/** The move that is so many steps from an origin. A step of -1 gives `size`, which is no move. */
export function moveAt(step: number, origin: number, size: number): number {
  const move = offset(step + origin, size, size);
  return move + ((size - move) & (step >> 31));
}

/** The number of the present situation in this context. */
export function situationOf(
  { theirs, ours, period }: Context,
  history: History,
  origin: number,
  size: number,
): number {
  let situation = period === 1 ? 0 : history.rounds % period;
  for (let ago = 1; ago <= theirs; ago++) {
    situation = situation * size + offset(history.theirs(ago), origin, size);
  }
  for (let ago = 1; ago <= ours; ago++) {
    situation = situation * size + offset(history.ours(ago), origin, size);
  }
  return situation;
}
