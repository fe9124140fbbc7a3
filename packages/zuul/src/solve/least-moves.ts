import { NONE, PLAYER } from "../model/model.js";
import { ROOM, type State } from "../model/state.js";
import { DROP, OPEN, PUT, TAKE } from "../model/verbs.js";
import { isHeld } from "../rules/senses.js";
import type { Budget } from "./budget.js";
import { couldBeAbout, effectsOf, isHolder } from "./mentions.js";
import { boxesOf } from "./relaxation/actions.js";
import { Bound, type Rung } from "./relaxation/bound.js";
import type { Estimator } from "./relaxation/estimate.js";
import { FALSE } from "./relaxation/graph.js";

/** When the whole relaxed world is too large to solve, only this many of its facts must be earned. */
const FACTS_TO_EARN = [1, 4, 8, 12];

/** Lower bounds on the moves to a win: those of a relaxed world, and the drops that full hands force. */
export class LeastMoves {
  private readonly bound: Bound;
  /** The items that only leave the player's hands by a move that is good for nothing else. */
  private readonly burdens: readonly number[];
  private readonly allowance: number;
  private readonly needed = new Map<Rung, readonly number[]>();

  constructor(private readonly estimator: Estimator) {
    const { model, facts } = estimator.relaxation;
    const moved = new Set(effectsOf(model).flatMap(({ move }) => move.map(({ item }) => item)));
    const verbs = model.items.some(isHolder) ? [TAKE, DROP, PUT] : [DROP];
    this.bound = new Bound(estimator.relaxation);
    // Putting something in a box also opens it, so that move may already be counted.
    this.allowance = model.carryLimit + boxesOf(model).boxes.length;
    this.burdens = model.items.flatMap(({ fixed, worn }, item) => {
      const { awayFrom, tested } = facts.where.things[item]!;
      const isWatched = awayFrom.size + tested.length > 0 || model.timers.length > 0;
      const isRuled = model.rules.some(
        (rule) =>
          couldBeAbout(rule, verbs, item) ||
          boxesOf(model).boxes.some((box) => couldBeAbout(rule, [OPEN], box)),
      );
      return fixed || worn !== NONE || moved.has(item) || isWatched || isRuled ? [] : item;
    });
  }

  /** No win from a state is shorter than this. Nothing, if the budget runs out. */
  from(state: State, budget: Budget): number | undefined {
    const rung = this.bound.rungOf(state, budget);
    if (!rung) return undefined;
    const moves = rung.moves[state[ROOM]!]!;
    if (this.burdens.length <= this.allowance || moves === Infinity) return moves;
    if (!this.needed.has(rung) && !budget.spend(this.burdens.length * this.estimator.price))
      return moves;
    return moves + this.forcedDrops(state, rung);
  }

  /** A weaker bound for a large world, in which all but the hardest facts are granted. */
  roughlyFrom(state: State, budget: Budget): number {
    const { estimator } = this;
    const { facts } = estimator.relaxation;
    const rooms = new Set(facts.where.rooms);
    estimator.estimate(state, facts.won);
    const hardest = estimator.plannedFacts().filter((fact) => !rooms.has(fact));
    estimator.canReach(facts.ofState(state), FALSE);
    const possible = estimator
      .givenFacts()
      .filter((fact) => !rooms.has(fact) && fact !== facts.won);
    let least = 1;
    for (const count of FACTS_TO_EARN) {
      const earned = new Set(hardest.slice(0, count));
      const granted = possible.filter((fact) => !earned.has(fact) && !this.undercuts(fact, earned));
      const rung = this.bound.rungOf(state, budget, granted);
      if (!rung) break;
      least = Math.max(least, rung.moves[state[ROOM]!]!);
    }
    return least;
  }

  /** Whether a fact would put an item in view that is meant to be fetched. */
  private undercuts(fact: number, earned: ReadonlySet<number>): boolean {
    const { things } = this.estimator.relaxation.facts.where;
    return things.some(({ astray, at }) => astray === fact && earned.has(at.get(PLAYER)!));
  }

  private forcedDrops(state: State, rung: Rung): number {
    const { estimator } = this;
    const { facts } = estimator.relaxation;
    let needed = this.needed.get(rung);
    if (!needed) {
      const holding = this.burdens.map((item) => facts.where.held(item));
      const given = facts.ofState(state);
      needed = this.burdens.filter(
        (item, at) => !isHeld(state, item) && !estimator.canReach(given, facts.won, holding[at]),
      );
      this.needed.set(rung, needed);
    }
    const toTake = needed.filter((item) => !isHeld(state, item)).length;
    const held = this.burdens.filter((item) => isHeld(state, item)).length;
    return toTake === 0 ? 0 : Math.max(0, held + toTake - this.allowance);
  }
}
