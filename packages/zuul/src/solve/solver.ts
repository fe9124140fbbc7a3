// Finding a win and proving things about it are separate jobs. Any search may find one, since a
// path is checked by playing it. A "no" comes only from the relaxed world, from the atlas of zones,
// or from a search that has run dry; a "shortest" only from a bound that meets the path.
import type { Action, Model } from "../model/model.js";
import { OUTCOME, type State, WON } from "../model/state.js";
import { CLOSE, LOCK } from "../model/verbs.js";
import { actionsThatMatter } from "../rules/choices.js";
import type { Budget } from "./budget.js";
import { essentialsOf, plainLids } from "./essentials.js";
import { LeastMoves } from "./least-moves.js";
import { Estimator } from "./relaxation/estimate.js";
import { Relaxation } from "./relaxation/relaxation.js";
import { type Finding, findWay } from "./search/greedy.js";
import { shorten } from "./search/paths.js";
import { race } from "./search/shortest.js";
import { Atlas, VICTORY } from "./zones/atlas.js";
import { travel } from "./zones/travel.js";

/** Each way of deciding has a short turn before any has a long one. These are shares of the budget. */
const TURNS = [0.02, 0.35];
const SHARE_TO_SHORTEN = 0.02;
const SHARE_TO_BOUND = 0.05;
const SHARE_TO_HURRY = 0.02;
const SHARE_TO_PROVE = 0.1;
const HASTE = 3;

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
  readonly estimator: Estimator;
  private readonly isPlain: readonly boolean[];
  private charted: Atlas | undefined;

  constructor(
    whole: Model,
    readonly start: State,
  ) {
    this.model = essentialsOf(whole, start);
    this.estimator = new Estimator(new Relaxation(this.model));
    this.isPlain = plainLids(this.model);
  }

  get atlas(): Atlas {
    return (this.charted ??= new Atlas(this.estimator, this.start));
  }

  /** The actions that could be part of a shortest win. */
  readonly actions = (state: State): Action[] =>
    actionsThatMatter(this.model, state).filter(
      ({ verb, first }) => !((verb === CLOSE || verb === LOCK) && this.isPlain[first]),
    );

  /** Looks for a win from a state by search alone. */
  search(state: State, budget: Budget): Finding {
    const goal = { node: this.estimator.relaxation.facts.won, isMet: isWon, actions: this.actions };
    return findWay(this.estimator, state, goal, budget);
  }

  /** Finds any win, however long, or proves that there is none. */
  findWin(budget: Budget): Finding {
    const { start, estimator, model } = this;
    if (estimator.isHopeless(start)) return "none";
    for (const share of TURNS) {
      let found = this.search(start, budget.share(share));
      if (found === "unknown") {
        const { atlas } = this;
        const turn = budget.share(share);
        atlas.explore(turn, () => atlas.hasFoundWin);
        if (atlas.hopelessZones().has(0)) return "none";
        found = travel(atlas, estimator, start, VICTORY, budget.share(share)) ?? "unknown";
      }
      if (found === "none") return found;
      if (found !== "unknown")
        return shorten(model, start, found, isWon, budget.share(SHARE_TO_SHORTEN));
    }
    return "unknown";
  }

  /** Improves on what `findWin` gave, within a limit on moves, and proves what it can. */
  improve(found: Finding, movesLeft: number, budget: Budget): Answer {
    if (found === "none") return { finding: found, lowerBound: Infinity };
    const { model, start, actions } = this;
    let best = found !== "unknown" && found.length <= movesLeft ? found : undefined;
    const mostMoves = (): number => (best ? best.length - 1 : movesLeft);
    // With no win in hand, all that is left of the budget is better spent than saved.
    const share = (fraction: number): Budget => budget.share(best ? fraction : 4 * fraction);

    const least = new LeastMoves(this.estimator);
    const exact = least.from(start, share(SHARE_TO_BOUND));
    let lowerBound = Math.max(1, exact ?? least.roughlyFrom(start, share(SHARE_TO_HURRY)));
    const leastMoves = (state: State, left: Budget): number | undefined => {
      if (exact !== undefined) return least.from(state, left);
      if (!left.spend(this.estimator.price)) return undefined;
      return this.estimator.isHopeless(state) ? Infinity : 1;
    };
    for (const haste of exact === undefined ? [1] : [HASTE, 1]) {
      if (lowerBound > mostMoves() || lowerBound === Infinity) break;
      const turn = share(haste === 1 && exact !== undefined ? SHARE_TO_PROVE : SHARE_TO_HURRY);
      const result = race(
        { model, start, mostMoves: mostMoves(), haste, actions, leastMoves },
        turn,
      );
      best = result.win ? shorten(model, start, result.win, isWon, share(SHARE_TO_SHORTEN)) : best;
      lowerBound = Math.max(lowerBound, result.lowerBound);
    }
    if (best) return { finding: best, lowerBound };
    return {
      finding: lowerBound > movesLeft || lowerBound === Infinity ? "none" : "unknown",
      lowerBound,
    };
  }
}
