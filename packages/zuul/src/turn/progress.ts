import type { State } from "../model/state.js";

/** All that `undo` takes back, while a line is being played. The lists are replaced, never changed. */
export interface Progress {
  state: State;
  moves: number;
  visited: readonly string[];
  scored: readonly string[];
  cameFrom: string | null;
}

export function copyOf({ state, moves, visited, scored, cameFrom }: Progress): Progress {
  return { state: state.slice(), moves, visited, scored, cameFrom };
}
