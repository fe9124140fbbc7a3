// A path is its deeds, which are the moves that do more than walk, and the walks between them.
import { NONE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, ROOM, type State } from "../../model/state.js";
import { canType } from "../analysis/moves.js";
import type { Move, Simulator } from "./simulator.js";

export interface Deed {
  readonly move: Move;
  /** Where it is done, or `NONE` for wherever the player is, and where it leaves the player. */
  readonly room: number;
  readonly to: number;
  /** A slot that it changes, or `NONE` if it only passes the time. */
  readonly slot: number;
  /** Whether that is an item, which it picks up or puts down. */
  readonly handling: "take" | "drop" | undefined;
}

/** An order of deeds, with the state before each walk, and the moves made by then. */
export interface Tour {
  readonly deeds: readonly Deed[];
  readonly states: readonly State[];
  readonly marks: readonly number[];
  readonly path: readonly Move[];
}

/** The deeds of a path that goes through these states. */
export function tourOf(
  simulator: Simulator,
  states: readonly State[],
  path: readonly Move[],
): Tour {
  const [deeds, marks]: [Deed[], number[]] = [[], [0]];
  path.forEach((move, at) => {
    const [before, after] = [states[at]!, states[at + 1]!];
    const [room, to] = [before[ROOM]!, after[ROOM]!];
    const changed = simulator.changesOf(before, after);
    if (room !== to && changed.length === 0) return;
    const slot = changed.find((it) => it >= LOCATIONS) ?? NONE;
    const goes = (from: number, place: number): boolean =>
      slot - LOCATIONS in simulator.model.items && before[slot] === from && after[slot] === place;
    const handling = goes(room, PLAYER) ? "take" : goes(PLAYER, room) ? "drop" : undefined;
    deeds.push({ move, room, to, slot: room === to ? slot : ROOM, handling });
    marks.push(at + 1);
  });
  return { deeds, marks, path, states: marks.map((at) => states[at]!) };
}

/** Where a deed is to be done from a state. An item is fetched from wherever it now lies. */
export function roomFor(
  { model }: Simulator,
  state: State,
  { room, slot, handling }: Deed,
): number {
  if (handling === "take" && state[slot]! in model.rooms) return state[slot]!;
  return room === NONE ? state[ROOM]! : room;
}

/** The state after a deed, unless it cannot be typed or fails to change its slot. */
export function afterDeed(
  simulator: Simulator,
  state: State,
  { move, slot }: Deed,
): State | undefined {
  if (!canType(simulator.model, state, move)) return undefined;
  const next = simulator.after(state, move);
  return slot !== NONE && next[slot] === state[slot] ? undefined : next;
}
