// A soft-lock is reported with real moves that lead to it, and a proof that there is no win from
// there. That there is none is proved by the atlas of zones, or by listing every state.
import { type Action, NONE } from "../model/model.js";
import { OUTCOME, PLAYING, ROOM, type State } from "../model/state.js";
import { perform } from "../rules/perform.js";
import { type Budget, priceOfState } from "./budget.js";
import { movesIn } from "./moves.js";
import { findDeadEnd } from "./search/exhaustive.js";
import { after, shorten, statesAlong } from "./search/paths.js";
import { Tree } from "./search/tree.js";
import type { Verdict } from "./solve.js";
import type { Solver } from "./solver.js";
import { travel } from "./zones/travel.js";

/** Shares of the budget. The atlas has a short turn first, as that settles most worlds. */
const SHARE_TO_GLANCE = 0.1;
const SHARE_TO_STRAY = 0.04;
const SHARE_TO_CHART = 0.6;
const SHARE_TO_TRAVEL = 0.05;
const MOST_REPORTED = 10;

export interface SoftLocks {
  readonly verdict: Verdict;
  /** The moves to some of them, each with a different cause, shortest first. */
  readonly paths: readonly Action[][];
}

/** Collects the ways to a soft-lock, and keeps the shortest for each cause. */
class Traps {
  private readonly byCause = new Map<string, Action[]>();

  constructor(private readonly solver: Solver) {}

  get paths(): Action[][] {
    return [...this.byCause.values()]
      .sort((one, other) => one.length - other.length)
      .slice(0, MOST_REPORTED);
  }

  /** Takes a path up to its first state that is proved hopeless, without its needless moves. */
  add(
    path: readonly Action[],
    isHopeless: (state: State) => boolean,
    price: number,
    budget: Budget,
  ): void {
    const { model, start } = this.solver;
    const isTrapped = (state: State): boolean =>
      state[OUTCOME] === PLAYING && budget.spend(price) && isHopeless(state);
    const short = shorten(model, start, path, isTrapped, budget);
    const first = statesAlong(model, start, short).findIndex(isTrapped);
    this.addAsItIs(first > 0 ? short.slice(0, first) : short);
  }

  addAsItIs(path: Action[]): void {
    const { model, start } = this.solver;
    const cause = this.causeOf(statesAlong(model, start, path).at(-2)!, path.at(-1)!);
    if (path.length < (this.byCause.get(cause)?.length ?? Infinity)) this.byCause.set(cause, path);
  }

  has(state: State, action: Action): boolean {
    return this.byCause.has(this.causeOf(state, action));
  }

  /** The rules and timers that a move fires or, failing those, what it is and where. */
  private causeOf(state: State, action: Action): string {
    const fired: string[] = [];
    perform(this.solver.model, state.slice(), action, {
      firing: ({ rule, timer }) => void fired.push(`${rule}/${timer}`),
    });
    return fired.join() || `${state[ROOM]} ${action.verb} ${action.first}`;
  }
}

/** Strays from a win, breadth first, until the relaxed world shows that it has been thrown away. */
function stray(solver: Solver, win: readonly Action[], traps: Traps, budget: Budget): void {
  const { model, start, estimator } = solver;
  const isHopeless = (state: State): boolean => estimator.isHopeless(state);
  const tree = new Tree(start);
  const open = new Set([0]);
  let last = 0;
  statesAlong(model, start, win)
    .slice(1, -1)
    .forEach((state, move) => {
      tree.add(state, last, win[move]!);
      open.add((last = tree.states.find(state)));
    });
  for (const id of open) {
    const state = tree.states.get(id);
    for (const action of movesIn(model, state)) {
      if (!budget.spend(priceOfState(model))) return;
      const next = after(model, state, action);
      const child = next[OUTCOME] === PLAYING ? tree.add(next, id, action) : NONE;
      if (child === NONE || !budget.spend(estimator.price)) continue;
      if (!isHopeless(next)) open.add(child);
      else if (!traps.has(state, action))
        traps.add(tree.pathTo(child), isHopeless, estimator.price, budget);
    }
  }
}

/** Travels to the hopeless zones that lie next to one that is not. */
function followAtlas(solver: Solver, traps: Traps, budget: Budget): void {
  const { atlas, estimator, start } = solver;
  const hopeless = atlas.hopelessZones();
  const isHopeless = (state: State): boolean =>
    hopeless.has(atlas.find(state)) || estimator.isHopeless(state);
  for (const id of hopeless) {
    if (budget.isSpent || traps.paths.length === MOST_REPORTED) return;
    const last = atlas.entranceTo(id);
    if (!last || hopeless.has(last.from) || traps.has(last.arrangement.state, last.event.action))
      continue;
    const path = travel(atlas, estimator, start, id, budget);
    if (path) traps.add(path, isHopeless, atlas.price + estimator.price, budget);
  }
}

/** Looks for soft-locks in a world that these moves win. */
export function findSoftLocks(solver: Solver, win: readonly Action[], budget: Budget): SoftLocks {
  const { atlas, model, start } = solver;
  const traps = new Traps(solver);
  for (const share of [SHARE_TO_GLANCE, SHARE_TO_CHART]) {
    atlas.explore(budget.share(share));
    if (atlas.isAlwaysWinnable()) return { verdict: "no", paths: [] };
    if (share === SHARE_TO_GLANCE) stray(solver, win, traps, budget.share(SHARE_TO_STRAY));
    followAtlas(solver, traps, budget.share(SHARE_TO_TRAVEL));
    if (traps.paths.length > 0) return { verdict: "yes", paths: traps.paths };
  }
  const found = findDeadEnd(model, start, budget);
  if (typeof found !== "string") return { verdict: "yes", paths: [found] };
  return { verdict: found === "none" ? "no" : "unknown", paths: [] };
}
