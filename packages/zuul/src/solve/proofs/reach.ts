// Which rooms, items and rules play can get to. A target is only ticked off by real moves. It is
// only unreachable if the relaxed world, a finished graph of zones or a list of all states lacks it.
import type { Model } from "../../model/model.js";
import { OUTCOME, PLAYING, type State } from "../../model/state.js";
import { flatten } from "../analysis/footprint.js";
import { relevantPart } from "../analysis/relevance.js";
import { type Budget, SCHEDULE, priceOfState } from "../budget.js";
import { Planner } from "../heuristics/planner.js";
import { Relaxation } from "../heuristics/relaxation.js";
import { Campaign } from "../search/campaign.js";
import { Checklist, type Target } from "../search/checklist.js";
import { Repertoire } from "../search/repertoire.js";
import { type Move, Simulator } from "../search/simulator.js";
import { StateSpace } from "./state-space.js";
import { ZoneGraph } from "./zones/zone-graph.js";

/** Tries every move along a path, and goes on from each move that meets a new target. */
function sweep(model: Model, list: Checklist, path: readonly Move[], budget: Budget): void {
  const simulator = new Simulator(model, list);
  const repertoire = new Repertoire(simulator);
  const open = simulator
    .statesAlong([...model.start], path)
    .filter((it) => it[OUTCOME] === PLAYING);
  for (let state = open.pop(); state && list.size > 0; state = open.pop()) {
    let { size } = list;
    for (const [, next] of simulator.outcomes(state, repertoire.actionsIn(state))) {
      if (!budget.spend(priceOfState(model))) return;
      if (list.size < size && next[OUTCOME] === PLAYING) open.push(next);
      size = list.size;
    }
  }
}

/** The part of a world that has a say in some targets, and the two proofs that abstract from it. */
export class Reachability {
  readonly model: Model;
  readonly planner: Planner;

  constructor(whole: Model, targets: readonly Target[]) {
    const rules = targets.flatMap(({ kind, index }) => (kind === "rule" ? index : []));
    this.model = relevantPart(whole, rules);
    this.planner = new Planner(new Relaxation(this.model, true));
    for (const target of targets) this.planner.relaxation.graph.watch(this.nodeOf(target));
  }

  nodeOf({ kind, index }: Target): number {
    const { facts, effects } = this.planner.relaxation;
    if (kind === "rule") return effects.firing(index);
    return kind === "room" ? facts.where.rooms[index]! : facts.where.held(index);
  }

  /** Those of the targets that even the relaxed world lacks. */
  beyondRelaxation(targets: readonly Target[]): Target[] {
    this.planner.spreadFrom([...this.model.start]);
    return targets.filter((target) => !this.planner.hasReached(this.nodeOf(target)));
  }

  /** Those that no zone or event has, if their graph can be finished. */
  beyondZones(targets: readonly Target[], budget: Budget): Target[] {
    const { model } = this;
    // A rule that runs after every move can fire in a free one, where no event would show it.
    const everyTurn = flatten(model.eachMove).flatMap((it) =>
      it.kind === "branch"
        ? it.cases.flatMap(({ cause }) => (cause?.kind === "rule" ? cause.index : []))
        : [],
    );
    const isEvent = ({ kind, index }: Target): boolean =>
      kind !== "rule" || !everyTurn.includes(index);
    const unseen = new Checklist(targets.filter(isEvent));
    unseen.see([...model.start]);
    const zones = new ZoneGraph(this.planner, unseen);
    zones.explore(budget, () => unseen.size === 0);
    return zones.isComplete ? unseen.left : [];
  }
}

/**
 * Ticks off the list all that it can settle, and gives the targets that it proves unreachable. A
 * path that goes a long way, such as a win, is a good place to start.
 */
export function findUnreachable(
  whole: Model,
  list: Checklist,
  path: readonly Move[],
  budget: Budget,
): Target[] {
  const shares = SCHEDULE.reach;
  sweep(whole, list, path, budget.share(shares.sweep));
  const targets = list.left;
  if (targets.length === 0) return [];

  const reachability = new Reachability(whole, targets);
  const { model, planner } = reachability;
  const [simulator, start] = [new Simulator(model, list), [...model.start] as State];
  const isSettled = (): boolean => list.size === 0;
  const goal = { nodes: () => list.left.map((it) => reachability.nodeOf(it)), isMet: isSettled };
  const quest = { simulator, planner, start, goal };
  const [search, space] = [new Campaign(quest), new StateSpace(quest)];
  const beyondListing = (turn: Budget): Target[] => {
    space.explore(turn, isSettled);
    return space.isComplete ? list.left : [];
  };
  const attempts: (() => Target[] | undefined)[] = [
    () => reachability.beyondRelaxation(list.left),
    () => void search.run(budget.share(shares.glance)),
    () => beyondListing(budget.share(shares.listing)),
    () => reachability.beyondZones(list.left, budget.share(shares.zones)),
    () => void search.run(budget.share(shares.search)),
    () => beyondListing(budget),
  ];
  const unreachable = new Set<Target>();
  for (const attempt of attempts) {
    for (const target of isSettled() ? [] : (attempt() ?? [])) {
      unreachable.add(target);
      list.tick(target);
    }
  }
  return targets.filter((target) => unreachable.has(target));
}
