// A soft-lock is reported with real moves that lead to it, and a proof that there is no win from
// there. That there is none is proved by the graph of zones, or by listing every state.
import { type Budget, SCHEDULE } from "../budget.js";
import type { Move } from "../search/simulator.js";
import { Blunders } from "./blunders.js";
import { type Proof, type Trap, Traps } from "./traps.js";
import type { Solver } from "./wins.js";
import { travel } from "./zones/travel.js";

/** Travels to the hopeless zones that lie next to one that is not. */
function followZones({ zones, planner }: Solver, traps: Traps, budget: Budget): void {
  const hopeless = zones.hopelessZones();
  const proof: Proof = {
    price: zones.price + planner.price,
    isHopeless: (state) => hopeless.has(zones.find(state)) || planner.isDeadEnd(state),
  };
  for (const id of hopeless) {
    if (budget.isSpent || traps.isFull) return;
    const last = zones.entranceTo(id);
    if (!last || hopeless.has(last.from) || traps.has(last.arrangement.state, last.move)) continue;
    const path = travel(zones, id, budget);
    if (path) traps.add(path, proof, budget);
  }
}

function list({ space }: Solver, traps: Traps, budget: Budget): void {
  space.explore(budget, () => space.hasDeadEnd);
  const path = space.deadEnd();
  if (path) traps.add(path, { price: 0, isHopeless: () => false }, budget);
}

/**
 * Looks for soft-locks in a world that these moves win. It gives some, each with a different cause,
 * or an empty list if it is proved that there is none, or nothing if the budget runs out.
 */
export function findSoftLocks(
  solver: Solver,
  win: readonly Move[],
  budget: Budget,
): Trap[] | undefined {
  const { zones, space } = solver;
  const hasClocks = zones.reversibility.everyMoveChanges.length > 0;
  const shares = hasClocks ? SCHEDULE.softLockWithClocks : SCHEDULE.softLock;
  const traps = new Traps(solver);
  const blunders = new Blunders(solver, win, traps);
  const attempts = [
    // A glance at the zones settles most worlds.
    () => zones.explore(budget.share(shares.glance)),
    () => blunders.searchNeighbours(budget.share(shares.neighbours)),
    () => followZones(solver, traps, budget.share(shares.route)),
    () => list(solver, traps, budget.share(shares.listing)),
    () => blunders.walkAtRandom(budget.share(shares.walks)),
    () => zones.explore(budget.share(shares.zones)),
    () => followZones(solver, traps, budget.share(shares.route)),
    () => list(solver, traps, budget),
  ];
  for (const attempt of attempts) {
    attempt();
    const isListed = space.isComplete && !space.deadEnd();
    if (!traps.isEmpty || isListed || zones.isAlwaysWinnable()) return traps.all;
  }
  return undefined;
}
