// The chance of being in each state with each gain so far, a round at a time. A state's gains lie in
// clumps, a Yahtzee bonus apart, so only the rows that hold some chance are kept, as its pieces.
//
// A round's endings are all noted first, as links. Then each group of the next round is added up from
// the links to it, on a line of gains for each lane, and the lines are packed into pieces. The same
// lines serve every group, and so stay in the processor's cache. The kernel's memory holds
//
//     | this round's sources and pieces | links and targets | lines | the next round's |
import type { Entry } from "./entries.js";
import { CELL, LANES, LINK, PIECE, ROW, SOURCE, WORD } from "./kernel/kernel.js";
import type { Spread } from "./spread.js";
import { Stack } from "./stack.js";
import type { State, States } from "./states.js";
import type { Member, Part } from "./strip.js";
import type { Passage } from "./upper-section.js";

/** About the memory needed for each set of the open boxes, and the most to set aside at the start. */
const BYTES_FOR_SET = 2e4;
const MOST_FIRST_BYTES = 2e8;

/** Bounds on some gains: the lowest, and one past the highest. */
interface Range {
  lowest: number;
  end: number;
}

/** The states of a group that play reaches. */
export interface Reached extends Member, Range {
  /** The address of their sources. */
  readonly sources: number;
}

/** The links to a group of the next round. */
interface Inflow extends Range {
  readonly group: number;
  lastLink: number;
}

export class Arrivals {
  /** This round's. */
  groups: readonly Reached[];
  private readonly inflows = new Map<number, Inflow>();
  /** The address of each passage's targets. */
  private readonly targets = new Map<Passage, number>();
  private readonly stack: Stack;
  private readonly mostBonus: number;
  /** The bytes of a line. */
  private lineSize = 0;

  /** The first round has one state, which is certain to have gained nothing. */
  constructor(
    private readonly states: States,
    start: State,
  ) {
    const group = states.groupOf(start);
    const bytes = Math.min(BYTES_FOR_SET * 2 ** states.turnsLeft(group), MOST_FIRST_BYTES);
    const stack = (this.stack = new Stack(bytes));
    const sources = stack.take(2 * SOURCE);
    const piece = stack.take(PIECE);
    stack.words.set([piece, states.laneOf(start) * WORD, piece + PIECE]);
    stack.cells[piece / CELL + 1] = 1;
    this.groups = [{ group, lanes: [states.laneOf(start)], sources, lowest: 0, end: 1 }];
    this.mostBonus = Math.max(0, ...states.sections.map(({ bonus }) => bonus));
    this.fitLines();
  }

  /** Notes the chance of an entry in each turn of a strip. Those start at a cell of `chances`. */
  add(
    parts: readonly Part<Reached>[],
    entry: Entry,
    rollsLeft: number,
    chances: Float64Array,
    cell: number,
  ): void {
    const { states, stack } = this;
    const passage = states.passage(parts[0]!.member.group, entry);
    const targets = this.targets.get(passage) ?? this.writeTargets(passage);
    for (const part of parts) {
      const { member } = part;
      if (!states.isOpen(member.group, entry.box)) continue;
      const shift = cell + part.turn - part.first;
      let { first, end } = part;
      while (first < end && chances[shift + first] === 0) first++;
      if (first === end) continue;
      while (chances[shift + end - 1] === 0) end--;

      const inflow = this.inflowOf(states.nextGroup(member.group, entry, rollsLeft));
      const link = stack.take(LINK + (end - first) * CELL);
      const { cells, words } = stack;
      const head = link >> 2;
      words[head] = inflow.lastLink;
      words[head + 1] = stack.top;
      words[head + 2] = member.sources + first * SOURCE;
      words[head + 3] = targets;
      words[head + 4] = entry.gain * CELL;
      for (let to = (link + LINK) >> 3; first < end; first++) cells[to++] = chances[shift + first]!;
      inflow.lastLink = link;
      inflow.lowest = Math.min(inflow.lowest, member.lowest + entry.gain);
      inflow.end = Math.max(inflow.end, member.end + entry.gain + this.mostBonus);
    }
  }

  private inflowOf(group: number): Inflow {
    let inflow = this.inflows.get(group);
    if (!inflow) {
      inflow = { group, lastLink: 0, lowest: this.lineSize / CELL, end: 0 };
      this.inflows.set(group, inflow);
    }
    return inflow;
  }

  private writeTargets(passage: Passage): number {
    const { stack, lineSize } = this;
    const { lanes, bonuses } = passage;
    const address = stack.take(lanes.length * WORD);
    for (let lane = 0; lane < lanes.length; lane++)
      stack.words[(address >> 2) + lane] = lanes[lane]! * lineSize + bonuses[lane]! * CELL;
    this.targets.set(passage, address);
    return address;
  }

  /** Hands each state's chances on, and makes the next round this one. */
  advance(): void {
    const { states, stack } = this;
    const inflows = [...this.inflows.values()];
    inflows.sort((one, other) => states.compare(one.group, other.group));
    const widest = inflows.reduce((most, { group }) => Math.max(most, states.widthOf(group)), 0);
    const lines = stack.take(widest * this.lineSize);
    const start = stack.top;
    stack.cells.fill(0, lines / CELL, start / CELL);
    this.groups = inflows.map((inflow) => this.gather(inflow, lines, start));
    stack.dropBelow(start);
    this.inflows.clear();
    this.targets.clear();
    this.fitLines();
  }

  /** Adds up one group. Its addresses count from `start`, which is about to become 0. */
  private gather({ group, lastLink, lowest, end }: Inflow, lines: number, start: number): Reached {
    const { stack, lineSize } = this;
    const width = this.states.widthOf(group);
    const sources = stack.take((width + 1) * SOURCE);
    const reached = { group, lanes: [] as number[], sources: sources - start, lowest: end, end: 0 };
    let source = sources >> 2;
    stack.kernel.addLinks(lastLink, lines);
    for (let lane = 0; lane < width; lane++) {
      // No line makes pieces of twice its size.
      const pieces = stack.take(2 * lineSize);
      stack.top = stack.kernel.pack(lines + lane * lineSize, lowest * CELL, end * CELL, pieces);
      if (stack.top === pieces) continue;
      stack.words[source++] = pieces - start;
      stack.words[source++] = lane * WORD;
      reached.lanes.push(lane);
      reached.lowest = Math.min(reached.lowest, this.gainAt(pieces));
      reached.end = Math.max(reached.end, this.gainAt(stack.top - PIECE) + LANES);
    }
    stack.words[source] = stack.top - start;
    return reached;
  }

  /** Makes a line long enough for any gain of the next round, and a last piece that starts there. */
  private fitLines(): void {
    const soFar = this.groups.reduce((most, { end }) => Math.max(most, end), 0);
    const inTurn = this.states.entries.all.reduce((most, { gain }) => Math.max(most, gain), 0);
    this.lineSize = (soFar + inTurn + this.mostBonus) * CELL + ROW;
  }

  private gainAt(piece: number): number {
    return this.stack.words[piece >> 2]! >> 3;
  }

  /** The chance of each total in this round, given the total at the start. */
  spread(total: number): Spread {
    const { cells, words } = this.stack;
    const chances = new Float64Array(this.lineSize / CELL);
    for (const { sources, lanes } of this.groups) {
      const end = words[(sources + lanes.length * SOURCE) / WORD]!;
      for (let piece = words[sources / WORD]!; piece < end; piece += PIECE) {
        for (let at = 0; at < LANES; at++)
          chances[this.gainAt(piece) + at]! += cells[piece / CELL + 1 + at]!;
      }
    }
    return { lowest: total, chances };
  }
}
