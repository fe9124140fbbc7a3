// History repeats itself. For every distance back, keep how long the latest moves have matched the
// moves at that distance: theirs, ours and both. The longest match points at what came next then.
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";

/** Matches of this length are all as good, and the nearest of them is followed. */
const LONG_ENOUGH = 20;
const FURTHEST = 900;
const KINDS = 3;

export class Echoes {
  static readonly GUESSES = KINDS * 2;

  private readonly size: number;
  private readonly history: History;
  /** At each distance, the lengths of their match and of ours. The shorter is that of both. */
  private readonly theirRuns: Float64Array;
  private readonly ourRuns: Float64Array;
  /** For each kind, the distance of the longest match, or 0. */
  private readonly distances: Float64Array;

  constructor({ board, history, memory }: Setting) {
    this.size = board.size;
    this.history = history;
    this.theirRuns = memory.allocate(FURTHEST + 1);
    this.ourRuns = memory.allocate(FURTHEST + 1);
    this.distances = memory.allocate(KINDS);
  }

  /** Writes `GUESSES` guesses from a place on. */
  report(guesses: Uint8Array, start: number): void {
    for (let kind = 0; kind < KINDS; kind++) {
      const distance = this.distances[kind]!;
      guesses[start + 2 * kind] = distance ? this.history.theirs(distance) : this.size;
      guesses[start + 2 * kind + 1] = distance ? this.history.ours(distance) : this.size;
    }
  }

  learn(ours: number, theirs: number): void {
    const { history, theirRuns, ourRuns } = this;
    const furthest = Math.min(history.rounds, FURTHEST);
    let [theirBest, ourBest, jointBest] = [0, 0, 0];
    this.distances.fill(0);
    for (let distance = 1; distance <= furthest; distance++) {
      const theirRun = extended(theirRuns[distance]!, history.theirs(distance), theirs);
      const ourRun = extended(ourRuns[distance]!, history.ours(distance), ours);
      theirRuns[distance] = theirRun;
      ourRuns[distance] = ourRun;
      if (theirRun > theirBest && theirBest < LONG_ENOUGH) {
        theirBest = theirRun;
        this.distances[0] = distance;
      }
      if (ourRun > ourBest && ourBest < LONG_ENOUGH) {
        ourBest = ourRun;
        this.distances[1] = distance;
      }
      if (theirRun > jointBest && ourRun > jointBest && jointBest < LONG_ENOUGH) {
        jointBest = Math.min(theirRun, ourRun);
        this.distances[2] = distance;
      }
    }
  }
}

/** One longer if the moves match, else 0; by a mask, since a branch here would be a coin toss. */
function extended(run: number, earlier: number, latest: number): number {
  return (run + 1) & (((earlier ^ latest) - 1) >> 31);
}
