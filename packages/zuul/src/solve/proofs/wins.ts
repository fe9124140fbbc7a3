// Finding a win and proving things about it are separate jobs. Any search may find one, since a
// path is checked by playing it. A "no" comes only from the relaxed world, from the graph of zones,
// or from a search that has tried every move; a "shortest" only from a bound that meets the path.
import type { Model } from "../../model/model.js";
import { LOST, OUTCOME, type State, WON } from "../../model/state.js";
import { actionsToWin } from "../analysis/moves.js";
import { relevantPart, withoutJunk } from "../analysis/relevance.js";
import { type Budget, SCHEDULE } from "../budget.js";
import { LeastMoves } from "../heuristics/least-moves.js";
import { Planner } from "../heuristics/planner.js";
import { Relaxation } from "../heuristics/relaxation.js";
import { aStar } from "../search/a-star.js";
import { Campaign } from "../search/campaign.js";
import type { Checklist } from "../search/checklist.js";
import { reorder } from "../search/reorder.js";
import { shorten } from "../search/shorten.js";
import { type Finding, type Move, Simulator } from "../search/simulator.js";
import { StateSpace } from "./state-space.js";
import { travel } from "./zones/travel.js";
import { VICTORY, ZoneGraph } from "./zones/zone-graph.js";

/** How much more weighted A* trusts the bound than the moves made. */
const WEIGHT = 3;

/** What is known of the wins within some number of moves. */
export interface Answer {
  readonly finding: Finding;
  /** No win is shorter than this. */
  readonly lowerBound: number;
}

const isWon = (state: State): boolean => state[OUTCOME] === WON;

/** Answers questions about the wins from one state, and keeps what it learns for the next. */
export class Solver {
  readonly model: Model;
  readonly start: State;
  readonly simulator: Simulator;
  readonly planner: Planner;
  readonly search: Campaign;
  readonly space: StateSpace;
  private charted: ZoneGraph | undefined;

  /** It solves a world from its `start`, and ticks off whatever its moves meet. */
  constructor(whole: Model, checklist?: Checklist) {
    const model = (this.model = withoutJunk(relevantPart(whole)));
    const start = (this.start = [...model.start]);
    const simulator = (this.simulator = new Simulator(model, checklist));
    const planner = (this.planner = new Planner(new Relaxation(model)));
    const goal = { nodes: () => [planner.relaxation.facts.won], isMet: isWon };
    const quest = { simulator, planner, start, goal };
    this.search = new Campaign(quest);
    this.space = new StateSpace(quest);
  }

  get zones(): ZoneGraph {
    return (this.charted ??= new ZoneGraph(this.planner));
  }

  /** Finds any win, however long, or proves that there is none. */
  findWin(budget: Budget): Finding {
    if (isWon(this.start)) return [];
    if (this.start[OUTCOME] === LOST || this.planner.isDeadEnd(this.start)) return "none";
    for (const share of SCHEDULE.win) {
      let found =
        this.search.run(budget.share(share.search)) ?? this.list(budget.share(share.listing));
      if (found === "unknown") found = this.chart(budget.share(share.zones));
      if (found === "none") return found;
      if (found !== "unknown") return this.trimmed(found, budget);
    }
    const found = travel(this.zones, VICTORY, budget.share(SCHEDULE.softLock.route));
    return found ? this.trimmed(found, budget) : "unknown";
  }

  /** Improves on what `findWin` gave, within a limit on moves, and proves what it can. */
  improve(found: Finding, movesLeft: number, budget: Budget): Answer {
    if (found === "none") return { finding: found, lowerBound: Infinity };
    if (isWon(this.start)) return { finding: found, lowerBound: 0 };
    const { model, start, simulator, planner } = this;
    const shares = SCHEDULE.improve;
    let best = found === "unknown" ? undefined : found;
    const isInTime = (): boolean => best !== undefined && best.length <= movesLeft;
    const mostMoves = (): number => (isInTime() ? best!.length - 1 : movesLeft);
    const share = (part: number): Budget => budget.share(isInTime() ? part : shares.urgency * part);

    const least = new LeastMoves(planner);
    const exact = least.from(start, share(shares.bound));
    let lowerBound = Math.max(1, exact ?? least.roughlyFrom(start, share(shares.weighted)));
    const isSettled = (): boolean => lowerBound > mostMoves() || lowerBound === Infinity;
    const heuristic = (state: State, left: Budget): number | undefined => {
      if (exact !== undefined) return least.from(state, left);
      if (!left.spend(planner.price)) return undefined;
      return planner.isDeadEnd(state) ? Infinity : 1;
    };
    const searchBy = (weight: number, part: number): void => {
      if (isSettled()) return;
      const actions = (state: State): Move[] => actionsToWin(model, state);
      const problem = { start, mostMoves: mostMoves(), weight, isGoal: isWon, actions, heuristic };
      const result = aStar(simulator, problem, share(part));
      if (result.path) best = this.trimmed(result.path, budget);
      lowerBound = Math.max(lowerBound, result.lowerBound);
    };

    if (exact !== undefined) searchBy(WEIGHT, shares.weighted);
    if (exact !== undefined) searchBy(1, shares.optimal);
    if (best && !isSettled())
      best = reorder(simulator, start, best, isWon, budget.share(shares.reorder), lowerBound);
    // With no bound to guide it, A* is breadth first, which is only worth it as a last resort.
    if (exact === undefined && !isInTime()) searchBy(1, shares.optimal);
    if (isInTime()) return { finding: best!, lowerBound };
    return { finding: isSettled() ? "none" : "unknown", lowerBound };
  }

  private list(budget: Budget): Finding {
    const { space } = this;
    space.explore(budget, () => space.win !== undefined);
    return space.win ?? (space.isComplete ? "none" : "unknown");
  }

  /** Explores zones until they show a win, or that there is none. */
  private chart(turn: Budget): Finding {
    const { zones } = this;
    zones.explore(turn, () => zones.hasFoundWin);
    return zones.hopelessZones().has(0) ? "none" : "unknown";
  }

  private trimmed(win: readonly Move[], budget: Budget): Move[] {
    return shorten(this.simulator, this.start, win, isWon, budget.share(SCHEDULE.improve.trim));
  }
}
