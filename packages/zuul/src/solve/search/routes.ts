// The ways from room to room that a path can be rerouted along.
import type { Model } from "../../model/model.js";
import { NONE } from "../../model/numbers.js";
import { OUTCOME, PLAYING, ROOM, type State } from "../../model/state.js";
import { ground } from "../../rules/grounding.js";
import { areInView } from "../../rules/senses.js";
import { going } from "../../rules/verbs.js";
import type { Move, Simulator } from "./simulator.js";

interface Way {
  readonly move: Move;
  readonly to: number;
  /** The nouns that must be in view. */
  readonly items: readonly number[];
}

export class Routes {
  private readonly model: Model;
  private readonly ways: Way[][];
  private readonly comesFrom: number[][];
  private readonly distances: (number[] | undefined)[];
  /** The last try at a walk that came to each room, and the moves that it had left there. */
  private readonly visits: { attempt: number; movesLeft: number }[];
  private attempt = 0;
  /** The fewest more moves with which that try would have gone some other way. */
  private leastExcess = Infinity;

  /** At first its ways are the exits. */
  constructor(readonly simulator: Simulator) {
    const model = (this.model = simulator.model);
    this.ways = model.rooms.map(() => []);
    this.comesFrom = model.rooms.map(() => []);
    this.distances = model.rooms.map(() => undefined);
    this.visits = model.rooms.map(() => ({ attempt: 0, movesLeft: 0 }));
    model.rooms.forEach(({ exits }, room) => {
      for (const { direction, to } of exits) this.add(room, going(direction), to);
    });
  }

  /** Takes note of a move that has been seen to lead from one room to another. */
  add(from: number, move: Move, to: number): void {
    const isKnown = ({ move: { verb, first, second }, to: there }: Way): boolean =>
      there === to && verb === move.verb && first === move.first && second === move.second;
    if (to === NONE || to === from || this.ways[from]!.some(isKnown)) return;
    this.ways[from]!.push({ move, to, items: ground(this.model, move, from).items });
    this.comesFrom[to]!.push(from);
    this.distances.fill(undefined);
  }

  /** The fewest moves from one room to another, if every way were open. */
  distance(from: number, to: number): number {
    return (this.distances[to] ??= this.distancesTo(to))[from]!;
  }

  /** Walks to a room by a shortest route of at most so many moves, which it adds to `path`. */
  walk(state: State, to: number, mostMoves: number, path: Move[]): State | undefined {
    // Iterative deepening: with no way barred, the first try goes straight there.
    for (let moves = this.distance(state[ROOM]!, to); moves <= mostMoves;) {
      this.attempt++;
      this.leastExcess = Infinity;
      const end = this.descend(state, to, moves, path);
      if (end) return end;
      moves += this.leastExcess;
    }
    return undefined;
  }

  private descend(state: State, to: number, movesLeft: number, path: Move[]): State | undefined {
    const room = state[ROOM]!;
    if (room === to) return state;
    const here = this.visits[room]!;
    here.attempt = this.attempt;
    here.movesLeft = movesLeft;
    for (const way of this.ways[room]!) {
      const there = this.visits[way.to]!;
      if ((there.attempt === this.attempt ? there.movesLeft : -1) >= movesLeft - 1) continue;
      const excess = 1 + this.distance(way.to, to) - movesLeft;
      if (excess > 0) this.leastExcess = Math.min(this.leastExcess, excess);
      if (excess > 0 || !areInView(this.model, state, way.items)) continue;
      const next = this.simulator.after(state, way.move);
      if (next[OUTCOME] !== PLAYING || next[ROOM] !== way.to) continue;
      path.push(way.move);
      const end = this.descend(next, to, movesLeft - 1, path);
      if (end) return end;
      path.pop();
    }
    return undefined;
  }

  private distancesTo(to: number): number[] {
    const distances = this.ways.map((_, room) => (room === to ? 0 : Infinity));
    const open = [to];
    for (const room of open) {
      for (const other of this.comesFrom[room]!) {
        if (distances[other] !== Infinity) continue;
        distances[other] = distances[room]! + 1;
        open.push(other);
      }
    }
    return distances;
  }
}
