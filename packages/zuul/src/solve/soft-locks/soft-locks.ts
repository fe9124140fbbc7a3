// A soft-lock is reported with real moves that lead to it, and a proof that there is no win from
// there. That there is none is proved by the atlas of zones, or by listing every state.
import type { Action } from "../../model/model.js";
import type { Budget } from "../budget.js";
import type { Finding } from "../search/goal.js";
import type { Verdict } from "../solve.js";
import type { Solver } from "../solver.js";
import { travel } from "../zones/travel.js";
import { ramble, stray } from "./blunders.js";
import { findDeadEnd } from "./exhaustive.js";
import { type Proof, Traps } from "./traps.js";

/** Shares of the budget. The atlas has a short turn first, as that settles most worlds. */
const SHARE_TO_GLANCE = 0.1;
const SHARE_TO_STRAY = 0.04;
const SHARE_TO_LIST = 0.03;
const SHARE_TO_RAMBLE = 0.2;
const SHARE_TO_CHART = 0.4;
const SHARE_TO_TRAVEL = 0.1;

export interface SoftLocks {
  readonly verdict: Verdict;
  /** The moves to some of them, each with a different cause, shortest first. */
  readonly paths: readonly Action[][];
}

/** Travels to the hopeless zones that lie next to one that is not. */
function followAtlas({ atlas, estimator, start }: Solver, traps: Traps, budget: Budget): void {
  const hopeless = atlas.hopelessZones();
  const proof: Proof = {
    price: atlas.price + estimator.price,
    isHopeless: (state) => hopeless.has(atlas.find(state)) || estimator.isHopeless(state),
  };
  for (const id of hopeless) {
    if (budget.isSpent || traps.isFull) return;
    const last = atlas.entranceTo(id);
    if (!last || hopeless.has(last.from)) continue;
    if (traps.has(last.arrangement.state, last.event.action)) continue;
    const path = travel(atlas, estimator, start, id, budget);
    if (path) traps.add(path, proof, budget);
  }
}

/** Looks for soft-locks in a world that these moves win. */
export function findSoftLocks(solver: Solver, win: readonly Action[], budget: Budget): SoftLocks {
  const { atlas, model, start } = solver;
  const traps = new Traps(solver);
  const chart = (share: number): void => atlas.explore(budget.share(share));
  const follow = (): void => followAtlas(solver, traps, budget.share(SHARE_TO_TRAVEL));
  let listed = "unknown" as Finding;
  const list = (share: number): void =>
    void (listed = findDeadEnd(model, start, budget.share(share)));
  const attempts = [
    () => chart(SHARE_TO_GLANCE),
    () => stray(solver, win, traps, budget.share(SHARE_TO_STRAY)),
    follow,
    // A small world is sooner listed than rambled through.
    () => list(SHARE_TO_LIST),
    () => ramble(solver, win, traps, budget.share(SHARE_TO_RAMBLE)),
    () => chart(SHARE_TO_CHART),
    follow,
    () => list(1),
  ];
  for (const attempt of attempts) {
    attempt();
    if (!traps.isEmpty) return { verdict: "yes", paths: traps.paths };
    if (typeof listed !== "string") return { verdict: "yes", paths: [listed] };
    if (listed === "none" || atlas.isAlwaysWinnable()) return { verdict: "no", paths: [] };
  }
  return { verdict: "unknown", paths: [] };
}
