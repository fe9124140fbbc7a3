// The least number of moves to a win in a world that is relaxed in all but one thing: the player
// still has to walk. Facts only accumulate, so the sets of them form a ladder. For each rung there
// is a table of the moves to go from every room, filled from the tables of the rungs above it.
// Facts that can no longer help are left out of a rung's name, so used-up items make no difference.
import { NONE } from "../../model/model.js";
import { ROOM, type State } from "../../model/state.js";
import type { Budget } from "../budget.js";
import { Queue } from "../search/queue.js";
import type { Relaxation, Stage } from "./relaxation.js";
import { Truth } from "./truth.js";

/** Visiting this many nodes takes about as long as making and storing a state. */
const NODES_PER_STATE = 100;
/** Rungs are climbed by recursion, which must stay within the stack. */
const MOST_RUNGS = 1000;

export interface Rung {
  /** The moves to a win from each room. */
  readonly moves: Float64Array;
}

/** A move that gains facts, and the rooms that it may end in. */
interface Advance {
  readonly from: number;
  readonly to: readonly number[];
}

export class Bound {
  private readonly truth: Truth;
  private readonly rungs = new Map<string, Rung>();
  /** The moves that have a step waiting for each node. */
  private readonly movesOf = new Map<number, (readonly Stage[])[]>();
  private readonly roomOf: ReadonlyMap<number, number>;
  private readonly victory: Rung;
  private isIndexed = false;

  constructor(private readonly relaxation: Relaxation) {
    const { rooms } = relaxation.facts.where;
    this.truth = new Truth(relaxation.graph);
    this.roomOf = new Map(rooms.map((fact, room) => [fact, room]));
    this.victory = { moves: new Float64Array(rooms.length) };
  }

  /** The rung of a state, with these facts granted besides. Nothing if the budget runs out. */
  rungOf(state: State, budget: Budget, granted: readonly number[] = []): Rung | undefined {
    const { truth, relaxation } = this;
    if (!this.isIndexed && !this.index(budget)) return undefined;
    const facts = relaxation.facts.ofState(state);
    const here = relaxation.facts.of(ROOM, state[ROOM]!);
    truth.grow();
    for (const fact of [...facts, ...granted]) if (fact !== here) truth.add(fact);
    const rung = this.climb(budget, 0);
    truth.rewind(0);
    return rung;
  }

  private index(budget: Budget): boolean {
    const { moves, ticks } = this.relaxation;
    this.movesOf.clear();
    for (const own of moves) {
      const move = [...own, ...ticks];
      // A timer alone makes no move worth trying but the empty one.
      const whens = new Set((own.length > 0 ? own : ticks).flat().map(({ when }) => when));
      if (!budget.spend(whens.size / NODES_PER_STATE)) return false;
      for (const when of whens) {
        if (!this.movesOf.has(when)) this.movesOf.set(when, []);
        this.movesOf.get(when)!.push(move);
      }
    }
    return (this.isIndexed = true);
  }

  private climb(budget: Budget, height: number): Rung | undefined {
    const { truth } = this;
    if (truth.holds(this.relaxation.facts.won)) return this.victory;
    const { name, wanted } = this.survey();
    if (!budget.spend(wanted.size / NODES_PER_STATE)) return undefined;
    const known = this.rungs.get(name);
    if (known || height > MOST_RUNGS) return known;

    const { walks, advances, work } = this.findMoves(wanted);
    if (!budget.spend(work / NODES_PER_STATE)) return undefined;
    const moves = new Float64Array(walks.length).fill(Infinity);
    for (const { gains, ways } of advances.values()) {
      const length = truth.trail.length;
      for (const fact of gains) truth.add(fact);
      const above = this.climb(budget, height + 1);
      truth.rewind(length);
      if (!above) return undefined;
      for (const { from, to } of ways) {
        for (const room of to) moves[from] = Math.min(moves[from]!, 1 + above.moves[room]!);
      }
    }
    walkBack(moves, walks);
    const rung = { moves };
    this.rungs.set(name, rung);
    return rung;
  }

  /** Works back from the win to the nodes that hold. Those name the rung, and the rest are wanted. */
  private survey(): { name: string; wanted: Set<number> } {
    const { graph, facts } = this.relaxation;
    const wanted = new Set([facts.won]);
    const held = new Set<number>();
    const want = (node: number): void => void (this.truth.holds(node) ? held : wanted).add(node);
    for (const node of wanted) {
      for (const input of graph.inputs[node]!) want(input);
      for (const { when } of graph.stepsTo[node]!) want(when);
    }
    return { name: [...held].sort((a, b) => a - b).join(), wanted };
  }

  /** Tries, in each room, every move that could give something wanted. */
  private findMoves(wanted: ReadonlySet<number>): {
    walks: number[][];
    advances: Map<string, { gains: number[]; ways: Advance[] }>;
    work: number;
  } {
    const { truth, roomOf } = this;
    const { graph, facts } = this.relaxation;
    const movesFrom = (start: number): (readonly Stage[])[] =>
      truth.trail
        .slice(start)
        .filter((node) => graph.stepsFrom[node]!.some(({ gives }) => wanted.has(gives)))
        .flatMap((node) => this.movesOf.get(node) ?? []);
    const anywhere = movesFrom(0);
    const walks = facts.where.rooms.map((): number[] => []);
    const advances = new Map<string, { gains: number[]; ways: Advance[] }>();
    let work = 0;
    facts.where.rooms.forEach((here, from) => {
      const outside = truth.trail.length;
      truth.add(here);
      const inside = truth.trail.length;
      for (const move of new Set([...anywhere, ...movesFrom(outside)])) {
        const given = this.make(move, wanted);
        work += 10 * move.length + truth.trail.length - inside;
        truth.rewind(inside);
        const to = given.flatMap((fact) => roomOf.get(fact) ?? []);
        const gains = given.filter((fact) => !roomOf.has(fact));
        if (gains.length === 0) for (const room of to) walks[room]!.push(from);
        if (gains.length === 0) continue;
        const key = gains.join();
        if (!advances.has(key)) advances.set(key, { gains, ways: [] });
        advances.get(key)!.ways.push({ from, to: [from, ...to] });
      }
      truth.rewind(outside);
    });
    return { walks, advances, work: work + walks.length };
  }

  /** Makes a relaxed move, and gives the wanted facts that it brought about. */
  private make(move: readonly Stage[], wanted: ReadonlySet<number>): number[] {
    const { truth } = this;
    const given: number[] = [];
    for (const stage of move) {
      const first = given.length;
      for (const { when, gives } of stage) {
        if (truth.holds(when) && !truth.holds(gives) && wanted.has(gives)) given.push(gives);
      }
      for (let next = first; next < given.length; next++) truth.add(given[next]!);
    }
    return given;
  }
}

/** Lowers each room's moves to those of a room that it leads to, plus one. */
function walkBack(moves: Float64Array, comesFrom: readonly (readonly number[])[]): void {
  const queue = new Queue();
  moves.forEach((count, room) => count < Infinity && queue.push(room, count));
  for (let room = queue.pop(); room !== NONE; room = queue.pop()) {
    for (const from of comesFrom[room]!) {
      if (moves[from]! <= moves[room]! + 1) continue;
      moves[from] = moves[room]! + 1;
      queue.push(from, moves[from]);
    }
  }
}
