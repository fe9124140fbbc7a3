import { OUTCOME, PLAYING, ROOM, type State } from "../../model/state.js";
import { afterDeed, roomFor, tourOf } from "./deeds.js";
import type { Pick } from "./picker.js";
import type { Routes } from "./routes.js";
import type { Move } from "./simulator.js";

const LONGEST_RUN = 8;
const LONGEST_WALK = 30;
/** A deed that only takes or drops is so many times less likely to be the first undone. */
const INNOCENCE = 4;

/** A path without all its deeds from some point on, or without a run of them and those that then fail. */
export function undoSome(routes: Routes, start: State, path: readonly Move[], pick: Pick): Move[] {
  const { simulator } = routes;
  const states = simulator.statesAlong(start, path);
  const { marks, deeds } = tourOf(simulator, states, path);
  const suspects = [...deeds.keys()].filter((at) => !deeds[at]!.handling || pick(INNOCENCE) === 0);
  const first = suspects[pick(suspects.length)] ?? 0;
  const kept = path.slice(0, marks[first]);
  if (pick(2) === 0) return kept;

  path.forEach((move, at) => routes.add(states[at]![ROOM]!, move, states[at + 1]![ROOM]!));
  let state = states[kept.length]!;
  for (const deed of deeds.slice(first + 1 + pick(LONGEST_RUN))) {
    const walk: Move[] = [];
    const there = routes.walk(state, roomFor(simulator, state, deed), LONGEST_WALK, walk);
    const next = there && afterDeed(simulator, there, deed);
    if (next?.[OUTCOME] !== PLAYING) continue;
    kept.push(...walk, deed.move);
    state = next;
  }
  return kept;
}
