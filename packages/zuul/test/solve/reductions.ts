// A small world is often settled by plain search before a reduction has its turn. So each reduction
// is also held, in every state, against a list of all states.
import { equal, ok } from "node:assert/strict";
import type { World } from "@games/zuul";
import type { Model } from "../../src/model/model.js";
import { NONE } from "../../src/model/numbers.js";
import { LOCATIONS, OUTCOME, PLAYING, type State, WON } from "../../src/model/state.js";
import { actionsThatMatter } from "../../src/rules/choices.js";
import { compile } from "../../src/rules/compile.js";
import { actionsToWin, canType } from "../../src/solve/analysis/moves.js";
import { Budget } from "../../src/solve/budget.js";
import { LeastMoves } from "../../src/solve/heuristics/least-moves.js";
import { Reachability } from "../../src/solve/proofs/reach.js";
import { Solver } from "../../src/solve/proofs/wins.js";
import { travel } from "../../src/solve/proofs/zones/travel.js";
import { Checklist, targetsOf } from "../../src/solve/search/checklist.js";
import { Simulator } from "../../src/solve/search/simulator.js";
import { type Positions, listPositions } from "./brute-force.js";

const plenty = (): Budget => new Budget(300_000);

/** A world as it is once it has begun with no luck. */
function begun(world: World): Model {
  const model = compile(world);
  return { ...model, start: new Simulator(model).opened([]) };
}

function listStates(
  model: Model,
  most: number,
  actions = (state: State) => actionsThatMatter(model, state),
  list?: Checklist,
): Positions<State> | undefined {
  const simulator = new Simulator(model, list);
  return listPositions([[...model.start]], most, {
    keyOf: (state) => state.join(),
    isWon: (state) => state[OUTCOME] === WON,
    next: (state) =>
      [...simulator.outcomes(state, state[OUTCOME] === PLAYING ? actions(state) : [])].map(
        ([, next]) => next,
      ),
  });
}

const hasSoftLock = ({ all, distances }: Positions<State>): boolean =>
  all.some((state, id) => state[OUTCOME] === PLAYING && distances[id] === Infinity);

function assertRelaxation(solver: Solver, { all, distances }: Positions<State>): void {
  const least = new LeastMoves(solver.planner);
  all.forEach((state, id) => {
    if (
      state[OUTCOME] !== PLAYING ||
      distances[id] === Infinity ||
      id % Math.ceil(all.length / 100) !== 0
    )
      return;
    ok(!solver.planner.isDeadEnd(state), `the relaxed world has a win from ${state}`);
    ok(
      (least.from(state, plenty()) ?? 0) <= distances[id]!,
      `the bound is not too high from ${state}`,
    );
  });
}

/** The graph does not tell apart states that differ only in a lock that is never seen again. */
function withForgottenLocks(planner: Solver["planner"], state: State): State {
  const { model, facts, graph } = planner.relaxation;
  const seen = facts.where.things.map(({ inView }) => inView);
  for (const node of seen) graph.watch(node);
  planner.spreadFrom(state);
  const unseen = model.items.filter((_, item) => !planner.hasReached(seen[item]!));
  return state.map((value, slot) => (unseen.some(({ locked }) => locked === slot) ? 0 : value));
}

/** A route that the graph is certain of can be played, and ends where it should. */
function assertTravel({ zones, planner, model, simulator, start }: Solver): void {
  for (const zone of [...zones.hopelessZones()].slice(0, 3)) {
    const path = travel(zones, zone, plenty());
    if (!path) continue;
    const states = simulator.statesAlong(start, path);
    ok(
      path.every(
        (action, move) =>
          states[move]![OUTCOME] === PLAYING && canType(model, states[move]!, action),
      ),
      "the route can be typed",
    );
    const end = states.at(-1)!;
    ok(planner.isDeadEnd(end) || zones.find(end) === zone, "the route arrives");
  }
}

function assertZones({ zones, planner }: Solver, { all, distances }: Positions<State>): boolean {
  zones.explore(plenty());
  const [hopeless, winnable] = [zones.hopelessZones(), zones.winnableZones()];
  all.forEach((state, id) => {
    if (state[OUTCOME] !== PLAYING) return;
    const zone = zones.find(state);
    const canWin = distances[id]! < Infinity;
    // Where hands or floors can fill, one zone may go by several names.
    if (
      zones.isComplete &&
      !zones.reversibility.hasLimits &&
      zone === NONE &&
      (canWin || zones.isAlwaysWinnable())
    ) {
      ok(zones.find(withForgottenLocks(planner, state)) !== NONE, `the graph has ${state}`);
    }
    ok(
      !(canWin ? hopeless : winnable).has(zone),
      `the graph is right that ${state} can${canWin ? "" : "not"} be won`,
    );
  });
  return zones.isAlwaysWinnable();
}

/** Says whether the world was small enough to list. */
export function assertReductions(world: World, most: number): boolean {
  const whole = begun(world);
  if (whole.start[OUTCOME] !== PLAYING) return false;
  const targets = targetsOf(whole);
  const unmet = new Checklist(targets);
  unmet.see([...whole.start]);
  const truth = listStates(whole, most, undefined, unmet);
  if (!truth) return false;

  const solver = new Solver(whole);
  const relevant = listStates(solver.model, most)!;
  equal(relevant.distances[0], truth.distances[0], "the relevant part has as short a win");
  equal(
    hasSoftLock(relevant),
    hasSoftLock(truth),
    "the relevant part has a soft-lock if the world does",
  );
  equal(
    listStates(solver.model, most, (state) => actionsToWin(solver.model, state))!.distances[0],
    truth.distances[0],
    "no win needs the actions left out",
  );
  assertRelaxation(solver, relevant);
  if (assertZones(solver, relevant)) ok(!hasSoftLock(truth), "there is no soft-lock");
  assertTravel(solver);

  const reachability = new Reachability(whole, targets);
  const open = targets.filter(
    ({ kind, index }) => kind !== "item" || whole.start[LOCATIONS + index]! >= 0,
  );
  for (const target of reachability.beyondRelaxation(open))
    ok(unmet.has(target), `the relaxed world has ${JSON.stringify(target)}`);
  for (const target of reachability.beyondZones(open, plenty()))
    ok(unmet.has(target), `the graph has ${JSON.stringify(target)}`);
  return true;
}

/** How many states a world has, unless that is more than `most`. It is quicker than typing. */
export function countStates(world: World, most: number): number | undefined {
  return listStates(begun(world), most)?.all.length;
}
