// The least number of moves to a win in a world that is relaxed in all but one thing: the player
// still has to walk. Facts only accumulate, so the sets of them form a ladder. For each rung there
// is a table of the moves to go from each room, filled from the tables of the rungs above it.
// Facts that can no longer help are left out of a rung's name, so used-up items make no difference.
import { NONE } from "../../model/numbers.js";
import { ROOM, type State } from "../../model/state.js";
import type { Budget } from "../budget.js";
import { Queue } from "../structures/queue.js";
import type { Stage } from "./effects.js";
import type { Relaxation } from "./relaxation.js";
import { Truth } from "./truth.js";

/** Visiting this many nodes takes about as long as making and storing a state. */
const NODES_PER_STATE = 70;
/** Rungs are climbed by recursion, which must stay within the stack. */
const MOST_GAINED = 1000;

/** The moves to a win from each room that has been asked about, and from those that it leads to. */
export type Rung = Map<number, number>;

type Move = readonly Stage[];

/** A move that gains facts, and the rooms that it may end in. */
interface Advance {
  readonly from: number;
  readonly to: readonly number[];
}

/** What can be done on one rung, from some rooms and all that can be walked to from them. */
interface Options {
  /** For each of those rooms, the ones from which a move leads to it and gains nothing. */
  readonly comesFrom: Map<number, number[]>;
  /** The other moves, by what they gain, with all the rooms that they may end in. */
  readonly advances: Map<string, { gains: number[]; ways: Advance[]; rooms: number[] }>;
  work: number;
}

export class Bound {
  private readonly truth: Truth;
  private readonly rungs = new Map<string, Rung>();
  /** The same rungs by the facts gained on the way up, which is a quicker name to work out. */
  private readonly reached = new Map<string, Rung>();
  /** The moves that have a step waiting for each node. */
  private readonly movesOf = new Map<number, Move[]>();
  private readonly roomOf: ReadonlyMap<number, number>;
  private readonly victory: Rung;
  /** The nodes that could help on the rung last surveyed are marked with that survey's number. */
  private marks = new Int32Array(0);
  private surveys = 0;
  /** The queue of a survey. */
  private readonly wanted: number[] = [];
  private isIndexed = false;

  constructor(private readonly relaxation: Relaxation) {
    const { rooms } = relaxation.facts.where;
    this.truth = new Truth(relaxation.graph);
    this.roomOf = new Map(rooms.map((fact, room) => [fact, room]));
    this.victory = new Map(rooms.map((_, room) => [room, 0]));
  }

  /** The rung of a state, with these facts granted besides. Nothing if the budget runs out. */
  rungOf(state: State, budget: Budget, granted: readonly number[] = []): Rung | undefined {
    const { truth, relaxation } = this;
    if (!this.isIndexed && !this.index(budget)) return undefined;
    const facts = relaxation.facts.ofState(state);
    const here = relaxation.facts.of(ROOM, state[ROOM]!);
    const nodes = relaxation.graph.needs.length;
    if (this.marks.length < nodes) this.marks = new Int32Array(nodes);
    truth.clear();
    for (const fact of facts.concat(granted)) if (fact !== here) truth.add(fact);
    this.reached.clear();
    return this.climb([state[ROOM]!], [], budget);
  }

  private index(budget: Budget): boolean {
    const { moves, ticks } = this.relaxation;
    this.movesOf.clear();
    for (const own of moves) {
      const move = [...own, ...ticks];
      // A timer alone makes no move worth trying but the empty one.
      const whens = new Set((own.length > 0 ? own : ticks).flat().map(({ when }) => when));
      if (!budget.spend(whens.size / NODES_PER_STATE)) return false;
      for (const when of whens) addTo(this.movesOf, when, move);
    }
    return (this.isIndexed = true);
  }

  /** The rung of the facts that hold, with its table filled in for these rooms. */
  private climb(
    rooms: readonly number[],
    gained: readonly number[],
    budget: Budget,
  ): Rung | undefined {
    const { truth } = this;
    if (truth.holds(this.relaxation.facts.won)) return this.victory;
    const route = keyOf(gained);
    const known = this.reached.get(route);
    if (known && rooms.every((room) => known.has(room))) return known;
    const { name, size } = this.survey();
    if (!budget.spend(size / NODES_PER_STATE) || gained.length > MOST_GAINED) return undefined;
    const rung = this.rungs.get(name) ?? new Map<number, number>();
    this.rungs.set(name, rung);
    this.reached.set(route, rung);
    if (rooms.every((room) => rung.has(room))) return rung;

    const options = this.optionsFrom(rooms, rung);
    if (!budget.spend(options.work / NODES_PER_STATE)) return undefined;
    const moves: Rung = new Map();
    for (const { gains, ways, rooms: ends } of options.advances.values()) {
      const { size: below } = truth;
      for (const fact of gains) truth.add(fact);
      const above = this.climb(ends, gained.concat(gains), budget);
      truth.rewind(below);
      if (!above) return undefined;
      for (const { from, to } of ways) {
        for (const room of to)
          moves.set(from, Math.min(moves.get(from) ?? Infinity, 1 + above.get(room)!));
      }
    }
    fillIn(rung, moves, options.comesFrom);
    return rung;
  }

  /** Works back from the win to the nodes that hold. Those name the rung, and the rest are wanted. */
  private survey(): { name: string; size: number } {
    const { graph, facts } = this.relaxation;
    const { first, next, values } = graph.sources;
    const { marks, wanted, truth } = this;
    const mark = ++this.surveys;
    const name: number[] = [];
    let size = 0;
    marks[facts.won] = mark;
    wanted[size++] = facts.won;
    for (let turn = 0; turn < size; turn++) {
      for (let at = first[wanted[turn]!]!; at !== NONE; at = next[at]!) {
        const source = values[at]!;
        if (marks[source] === mark) continue;
        marks[source] = mark;
        if (truth.holds(source)) name.push(source);
        else wanted[size++] = source;
      }
    }
    return { name: keyOf(name), size };
  }

  private isWanted(node: number): boolean {
    return this.marks[node] === this.surveys && !this.truth.holds(node);
  }

  /** Tries every move that could give something wanted, in each room that the table still lacks. */
  private optionsFrom(rooms: readonly number[], rung: Rung): Options {
    const anywhere = this.movesSince(0, []);
    const options: Options = {
      comesFrom: new Map(),
      advances: new Map(),
      work: this.truth.size,
    };
    for (const room of rooms) options.comesFrom.set(room, []);
    for (const from of options.comesFrom.keys()) {
      if (rung.has(from)) continue;
      const gainful = this.tryMoves(from, anywhere, options);
      if (gainful.length > 0) this.addAdvances(from, gainful, options);
    }
    return options;
  }

  /** Notes the moves in a room that only lead to others. For each of the rest, what it gives. */
  private tryMoves(from: number, anywhere: Iterable<Move>, options: Options): number[][] {
    const { truth, roomOf } = this;
    const outside = truth.size;
    truth.add(this.relaxation.facts.where.rooms[from]!);
    const inside = truth.size;
    const gainful: number[][] = [];
    for (const move of this.movesSince(outside, anywhere)) {
      const given = this.make(move);
      options.work += 10 * move.length + truth.size - inside;
      truth.rewind(inside);
      if (given.some((fact) => !roomOf.has(fact))) gainful.push(given);
      else for (const fact of given) addTo(options.comesFrom, roomOf.get(fact)!, from);
    }
    truth.rewind(outside);
    return gainful;
  }

  private addAdvances(from: number, gainful: readonly number[][], { advances }: Options): void {
    for (const given of gainful) {
      if (isOutdone(given, gainful)) continue;
      const gains = [];
      const to = [from];
      for (const fact of given) {
        const room = this.roomOf.get(fact);
        if (room === undefined) gains.push(fact);
        else to.push(room);
      }
      const key = gains.join();
      if (!advances.has(key)) advances.set(key, { gains, ways: [], rooms: [] });
      const advance = advances.get(key)!;
      advance.ways.push({ from, to });
      advance.rooms.push(...to);
    }
  }

  /** Some moves, and the others that could give something wanted thanks to this last part of the trail. */
  private movesSince(start: number, known: Iterable<Move>): Set<Move> {
    const { trail, size } = this.truth;
    const moves = new Set(known);
    for (let at = start; at < size; at++) {
      if (!this.givesWanted(trail[at]!)) continue;
      for (const move of this.movesOf.get(trail[at]!) ?? []) moves.add(move);
    }
    return moves;
  }

  private givesWanted(node: number): boolean {
    const { first, next, values } = this.relaxation.graph.gifts;
    for (let at = first[node]!; at !== NONE; at = next[at]!) {
      if (this.isWanted(values[at]!)) return true;
    }
    return false;
  }

  /** Makes a relaxed move, and gives the wanted facts that it brought about. */
  private make(move: Move): number[] {
    const { truth } = this;
    const given: number[] = [];
    for (const stage of move) {
      const first = given.length;
      for (const { when, gives } of stage) {
        if (truth.holds(when) && this.isWanted(gives)) given.push(gives);
      }
      for (let next = first; next < given.length; next++) truth.add(given[next]!);
    }
    return given;
  }
}

function keyOf(nodes: readonly number[]): string {
  return Int32Array.from(nodes).sort().join();
}

/** More facts never hurt, so a move need not be tried if another gives all that it does, and more. */
function isOutdone(given: readonly number[], others: readonly (readonly number[])[]): boolean {
  const isWithin = (some: readonly number[], all: readonly number[]): boolean =>
    some.every((fact) => all.includes(fact));
  return others.some((other) => isWithin(given, other) && !isWithin(other, given));
}

function addTo<Entry>(lists: Map<number, Entry[]>, key: number, entry: Entry): void {
  const list = lists.get(key);
  if (list) list.push(entry);
  else lists.set(key, [entry]);
}

/** Gives each room the moves by its own advances or, if fewer, one more than a room that it leads to. */
function fillIn(rung: Rung, byAdvance: Rung, comesFrom: Options["comesFrom"]): void {
  const queue = new Queue();
  for (const room of comesFrom.keys()) {
    const count = rung.get(room) ?? byAdvance.get(room) ?? Infinity;
    rung.set(room, count);
    if (count < Infinity) queue.push(room, count);
  }
  for (let room = queue.pop(); room !== NONE; room = queue.pop()) {
    const count = rung.get(room)! + 1;
    for (const from of comesFrom.get(room)!) {
      if (rung.get(from)! <= count) continue;
      rung.set(from, count);
      queue.push(from, count);
    }
  }
}
