// Which rooms, items and rules play can get to. A target is only ticked off by real moves. It is
// only unreachable if the relaxed world or a finished atlas lacks it, or a search for it runs dry.
import type { Action, Model } from "../../model/model.js";
import { LOCATIONS, OUTCOME, PLAYING, type State } from "../../model/state.js";
import { actionsThatMatter } from "../../rules/choices.js";
import { type Budget, priceOfState } from "../budget.js";
import { essentialsWatching } from "../essentials.js";
import { Estimator } from "../relaxation/estimate.js";
import { FALSE } from "../relaxation/graph.js";
import { Relaxation } from "../relaxation/relaxation.js";
import { type Finding, findWay } from "../search/greedy.js";
import { statesAlong } from "../search/paths.js";
import { Atlas } from "../zones/atlas.js";
import { Checklist, type Target } from "./checklist.js";

export type { Target };

/** Shares of the whole budget: for a first try at each target, and for the atlas. */
const SHARE_TO_TRY = 0.003;
const SHARE_TO_CHART = 0.15;

export interface Reach {
  readonly unreachable: readonly Target[];
  readonly undecided: readonly Target[];
}

function targetsOf({ rooms, items, rules }: Model): Target[] {
  return [
    ...rooms.map((_, index) => ({ kind: "room", index }) as const),
    ...items.flatMap(({ fixed }, index) => (fixed ? [] : ({ kind: "item", index } as const))),
    ...rules.map((_, index) => ({ kind: "rule", index }) as const),
  ];
}

/** Tries every move in these states, and goes on from each move that meets a new target. */
function sweep(model: Model, list: Checklist, from: readonly State[], budget: Budget): void {
  const open = from.filter((state) => state[OUTCOME] === PLAYING);
  for (let state = open.pop(); state && list.size > 0; state = open.pop()) {
    for (const action of actionsThatMatter(model, state)) {
      if (!budget.spend(priceOfState(model))) return;
      const [next, size] = [state.slice(), list.size];
      list.perform(model, next, action);
      if (list.size < size && next[OUTCOME] === PLAYING) open.push(next);
    }
  }
}

/** Hunts for the targets that are left, in the part of the world that has a say in them. */
class Hunt {
  private readonly model: Model;
  private readonly estimator: Estimator;

  constructor(
    whole: Model,
    private readonly list: Checklist,
    targets: readonly Target[],
  ) {
    const rules = targets.flatMap(({ kind, index }) => (kind === "rule" ? index : []));
    this.model = essentialsWatching(whole, rules);
    this.estimator = new Estimator(new Relaxation(this.model, true));
  }

  /** Those of the targets that even the relaxed world lacks. */
  beyondRelaxation(targets: readonly Target[]): Target[] {
    const { estimator, model } = this;
    const nodes = targets.map((target) => this.nodeOf(target));
    estimator.canReach(estimator.relaxation.facts.ofState([...model.start]), FALSE);
    return targets.filter((_, at) => !estimator.hasReached(nodes[at]!));
  }

  /** Those that no zone or event of the atlas has, if it can be finished. */
  beyondAtlas(targets: readonly Target[], budget: Budget): Target[] {
    const { estimator, model } = this;
    const unseen = new Checklist(targets);
    const atlas = new Atlas(estimator, [...model.start], {
      entered({ rooms, pool }) {
        for (const index of rooms) unseen.tick({ kind: "room", index });
        for (const slot of pool) unseen.tick({ kind: "item", index: slot - LOCATIONS });
      },
      tried: (state, action) => unseen.perform(model, state.slice(), action),
    });
    atlas.explore(budget, () => unseen.size === 0);
    return atlas.isComplete ? targets.filter((target) => unseen.has(target)) : [];
  }

  search(target: Target, budget: Budget): Finding {
    const { estimator, list, model } = this;
    const goal = {
      node: this.nodeOf(target),
      isMet: () => !list.has(target),
      perform: (state: State, action: Action) => list.perform(model, state, action),
      actions: (state: State) => actionsThatMatter(model, state),
    };
    return findWay(estimator, [...model.start], goal, budget);
  }

  private nodeOf({ kind, index }: Target): number {
    const { facts, fires } = this.estimator.relaxation;
    if (kind === "rule") return fires.get(index)!;
    return kind === "room" ? facts.where.rooms[index]! : facts.where.held(index);
  }
}

/** Sorts out what play can get to. A win, if one is known, is a good place to start. */
export function findUnreachable(model: Model, win: readonly Action[], budget: Budget): Reach {
  const targets = targetsOf(model);
  const list = new Checklist(targets);
  const unreachable = new Set<Target>();
  const left = (): Target[] => targets.filter((it) => list.has(it) && !unreachable.has(it));
  const follow = (path: readonly Action[]): State[] => {
    const state = [...model.start];
    list.see(state);
    for (const action of path) list.perform(model, state, action);
    return statesAlong(model, [...model.start], path);
  };
  sweep(model, list, follow(win), budget);
  if (list.size === 0) return { unreachable: [], undecided: [] };

  const hunt = new Hunt(model, list, left());
  const searchForEach = (shareOf: () => number): void => {
    for (const target of left()) {
      const found = list.has(target) ? hunt.search(target, budget.share(shareOf())) : "unknown";
      if (found === "none") unreachable.add(target);
      else if (found !== "unknown") sweep(model, list, follow(found).slice(-1), budget);
    }
  };
  for (const target of hunt.beyondRelaxation(left())) unreachable.add(target);
  searchForEach(() => SHARE_TO_TRY);
  for (const target of hunt.beyondAtlas(left(), budget.share(SHARE_TO_CHART)))
    unreachable.add(target);
  const count = left().length;
  searchForEach(() => budget.left / budget.total / count);
  return { unreachable: targets.filter((target) => unreachable.has(target)), undecided: left() };
}
