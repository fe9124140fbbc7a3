import type { Action, Model } from "../../model/model.js";
import { LOCATIONS, type State } from "../../model/state.js";
import type { Budget } from "../budget.js";
import { essentialsWatching } from "../essentials.js";
import { movesIn } from "../moves.js";
import { Estimator } from "../relaxation/estimate.js";
import { FALSE } from "../relaxation/graph.js";
import { Relaxation } from "../relaxation/relaxation.js";
import { ErrandSearch } from "../search/errand-search.js";
import type { Finding } from "../search/goal.js";
import { findWay } from "../search/greedy.js";
import { Atlas } from "../zones/atlas.js";
import { Checklist, type Target } from "./checklist.js";

const SHARE_FOR_ERRANDS = 0.75;

/** Hunts for the targets that are left, in the part of the world that has a say in them. */
export class Hunt {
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
    unseen.see([...model.start]);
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
      actions: (state: State) => movesIn(model, state),
    };
    const start = [...model.start];
    const errands = new ErrandSearch(estimator, start, goal);
    return errands.run(budget.share(SHARE_FOR_ERRANDS)) ?? findWay(estimator, start, goal, budget);
  }

  private nodeOf({ kind, index }: Target): number {
    const { facts, fires } = this.estimator.relaxation;
    if (kind === "rule") return fires.get(index)!;
    return kind === "room" ? facts.where.rooms[index]! : facts.where.held(index);
  }
}
