import type { Model, ModelExit } from "../model/model.js";
import { NONE } from "../model/numbers.js";
import { ROOM, type State } from "../model/state.js";
import { ground } from "../rules/grounding.js";
import { firstThatHolds, itemAboard, knownExits } from "../rules/senses.js";
import { going } from "../rules/verbs.js";
import type { Progress } from "./progress.js";

/**
 * The exits of a shortest walk to one of some rooms, through rooms that the player has visited and
 * exits that are not barred now. The search stops at the goal, so a near room is found quickly.
 */
export function findRoute(
  model: Model,
  state: State,
  visited: readonly string[],
  goals: readonly number[],
): ModelExit[] | undefined {
  const start = state[ROOM]!;
  const wasVisited = visitedTest(model, visited);
  const arrivals = new Map<number, { from: number; exit: ModelExit } | undefined>([
    [start, undefined],
  ]);
  // An exit's condition is tested as if the player stood before it.
  const imagined = state.slice();
  for (const from of arrivals.keys()) {
    imagined[ROOM] = from;
    for (const exit of model.rooms[from]!.exits) {
      if (arrivals.has(exit.to) || isBarred(model, imagined, exit)) continue;
      const isGoal = goals.includes(exit.to);
      if (!isGoal && !wasVisited(exit.to)) continue;
      arrivals.set(exit.to, { from, exit });
      if (!isGoal) continue;
      const route = [];
      for (let step = arrivals.get(exit.to); step; step = arrivals.get(step.from))
        route.push(step.exit);
      return route.reverse();
    }
  }
  return undefined;
}

/** The exit to the room that the player came from. A vehicle goes the one way that it can. */
export function wayBack(model: Model, { state, cameFrom }: Progress): ModelExit | undefined {
  const isBack = ({ to }: ModelExit): boolean => model.rooms[to]?.id === cameFrom;
  const ways = vehicleExits(model, state);
  return ways.length === 1 ? ways[0] : knownExits(model, state).find(isBack);
}

/** The one exit that does not lead back. */
export function wayOn(model: Model, { state, cameFrom }: Progress): ModelExit | undefined {
  const ways = vehicleExits(model, state);
  const [exit, another] = (ways.length > 0 ? ways : knownExits(model, state)).filter(
    ({ to }) => to !== NONE && model.rooms[to]!.id !== cameFrom,
  );
  return another ? undefined : exit;
}

/** The exits to the rooms that a vehicle keeps to, if the player is in such a one. */
function vehicleExits(model: Model, state: State): ModelExit[] {
  const rooms = model.items[itemAboard(model, state)]?.source.vehicle;
  if (typeof rooms !== "object") return [];
  return knownExits(model, state).filter(({ to }) => rooms.includes(model.rooms[to]?.id ?? ""));
}

function isBarred(model: Model, state: State, { direction }: ModelExit): boolean {
  const { obstacles } = ground(model, going(direction), state[ROOM]!);
  return firstThatHolds(model, state, obstacles) !== undefined;
}

/** Looking a room up in the list is cheaper than making a set of it, but only the first few times. */
const LOOKUPS_BEFORE_SET = 16;

function visitedTest(model: Model, visited: readonly string[]): (room: number) => boolean {
  let lookups = 0;
  let set: ReadonlySet<string> | undefined;
  return (room) => {
    const { id } = model.rooms[room]!;
    return ++lookups <= LOOKUPS_BEFORE_SET
      ? visited.includes(id)
      : (set ??= new Set(visited)).has(id);
  };
}
