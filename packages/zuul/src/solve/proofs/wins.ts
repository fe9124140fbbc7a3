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
import { type Move, Simulator } from "../search/simulator.js";
import { StateSpace } from "./state-space.js";
import { START, ZoneGraph } from "./zones/zone-graph.js";

/** How much more weighted A* trusts the bound than the moves made. */
const WEIGHT = 3;

/** What is known of the wins from a state. */
export interface Answer {
  /** The shortest that was found, within the move limit or not. */
  readonly win?: readonly Move[];
  /** None is shorter than this, which is `Infinity` if there is none. */
  readonly lowerBound: number;
}

const NO_WIN: Answer = { lowerBound: Infinity };

/** Whether there is a win within the move limit, if an answer tells. */
export function isInTime({ win, lowerBound }: Answer, { moveLimit }: Model): boolean | undefined {
  if (win && win.length <= moveLimit) return true;
  return lowerBound > moveLimit || lowerBound === Infinity ? false : undefined;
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

  /**
   * Finds as short a win as it can, and proves what it can. If the search fails, it keeps to one of
   * so many `parts` of what is left of the budget.
   */
  solve(budget: Budget, parts: number): Answer {
    const found = this.findWin(budget);
    if (found.lowerBound >= (found.win?.length ?? Infinity)) return found;
    const isShared = !found.win && parts > 1;
    return this.improve(found.win, isShared ? budget.shareOfRest(1 / parts) : budget);
  }

  /** Any win, however long, unless it is proved that there is none or the budget runs out. */
  private findWin(budget: Budget): Answer {
    const { start, planner, search, space } = this;
    if (isWon(start)) return { win: [], lowerBound: 0 };
    if (start[OUTCOME] === LOST || planner.isDeadEnd(start)) return NO_WIN;
    for (const share of SCHEDULE.win) {
      const win = search.run(budget.share(share.search));
      if (win) return { win, lowerBound: 0 };
      space.explore(budget.share(share.listing), () => space.win !== undefined);
      // The list is made breadth first.
      if (space.win) return { win: space.win, lowerBound: space.win.length };
      if (space.isComplete) return NO_WIN;
      this.zones.explore(budget.share(share.zones), () => this.zones.hasFoundWin);
      if (this.zones.hopelessZones().has(START)) return NO_WIN;
    }
    return { lowerBound: 0 };
  }

  private improve(found: readonly Move[] | undefined, budget: Budget): Answer {
    const { model, start, simulator, planner } = this;
    const shares = SCHEDULE.improve;
    const trimmed = (path: readonly Move[]): Move[] =>
      shorten(simulator, start, path, isWon, budget.share(shares.trim));
    let win = found && trimmed(found);
    const isLate = (): boolean => !win || win.length > model.moveLimit;
    const mostMoves = (): number => (isLate() ? model.moveLimit : win!.length - 1);
    const share = (part: number): Budget => budget.share(isLate() ? shares.urgency * part : part);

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
      if (result.path) win = trimmed(result.path);
      lowerBound = Math.max(lowerBound, result.lowerBound);
    };

    if (exact !== undefined) searchBy(WEIGHT, shares.weighted);
    if (exact !== undefined) searchBy(1, shares.optimal);
    if (win && !isSettled())
      win = reorder(simulator, start, win, isWon, budget.share(shares.reorder), lowerBound);
    // With no bound to guide it, A* is breadth first, which is only worth it as a last resort.
    if (exact === undefined && isLate()) searchBy(1, shares.optimal);
    return { win, lowerBound };
  }
}
