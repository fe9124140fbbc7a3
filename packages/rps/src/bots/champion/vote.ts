// Every guess is read at three levels: they play it, they play what beats it, they play what beats
// that. Each reading keeps the fading score that answering it would have made, and those near the
// lead vote. Where one reading is simply right, this finds it in a few rounds, long before the mixer.
import { type Board } from "../board.js";
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";
import { RESIDUE } from "./forecast.js";

/** The hot loops spell out each level, and their number: a bundler makes this a variable. */
const LEVELS = 3;
/** A reading has no vote once it trails the leader by this many standard deviations of luck. */
const REACH = 2.2;
/** The log-odds that a unanimous vote stands for. */
const STRENGTH = 1.5;

export class Vote {
  /** Its forecast of the opponent's move. */
  readonly logOdds: Float64Array;

  private readonly board: Board;
  private readonly history: History;
  private readonly scores: Float64Array;
  /** The greatest of the scores. */
  private readonly lead: Float64Array;
  /** By move and level, the move that a guess is read as. */
  private readonly readings: readonly number[];
  /** Work space by move and level, with a last place for "no move". */
  private readonly byMove: Float64Array;

  /** `fade` is what is left of a score after a round. */
  constructor(
    { board, history, memory }: Setting,
    private readonly guesses: Uint8Array,
    private readonly fade: number,
  ) {
    this.board = board;
    this.history = history;
    this.scores = memory.allocate(LEVELS * guesses.length);
    this.lead = memory.allocate(1);
    this.logOdds = new Float64Array(board.size);
    this.byMove = new Float64Array(LEVELS * (board.size + 1));
    this.readings = board.counters.flatMap((counter, move) => [
      move,
      counter,
      board.counters[counter]!,
    ]);
  }

  forecast(): void {
    const { guesses, scores, readings, byMove, logOdds, fade } = this;
    const luck = Math.sqrt((1 - fade ** (2 * this.history.rounds + 2)) / (1 - fade ** 2));
    const floor = this.lead[0]! - REACH * luck;
    byMove.fill(0);
    for (let guess = 0, at = 0; guess < guesses.length; guess++, at += 3) {
      const move = 3 * guesses[guess]!;
      byMove[move]! += sayOf(scores[at]! - floor);
      byMove[move + 1]! += sayOf(scores[at + 1]! - floor);
      byMove[move + 2]! += sayOf(scores[at + 2]! - floor);
    }
    let total = 0;
    logOdds.fill(0);
    for (let at = 0; at < readings.length; at++) {
      logOdds[readings[at]!]! += byMove[at]!;
      total += byMove[at]!;
    }
    for (let move = 0; move < logOdds.length; move++) logOdds[move]! *= STRENGTH / (total || 1);
  }

  learn(theirs: number): void {
    const { guesses, scores, readings, byMove, fade } = this;
    const { counters, payoffs } = this.board;
    byMove.fill(RESIDUE);
    for (let at = 0; at < readings.length; at++) {
      byMove[at]! += payoffs.of(counters[readings[at]!]!, theirs);
    }
    let lead = 0;
    for (let guess = 0, at = 0; guess < guesses.length; guess++, at += 3) {
      const move = 3 * guesses[guess]!;
      const played = (scores[at] = scores[at]! * fade + byMove[move]!);
      const beaten = (scores[at + 1] = scores[at + 1]! * fade + byMove[move + 1]!);
      const outwitted = (scores[at + 2] = scores[at + 2]! * fade + byMove[move + 2]!);
      if (played > lead) lead = played;
      if (beaten > lead) lead = beaten;
      if (outwitted > lead) lead = outwitted;
    }
    this.lead[0] = lead;
  }
}

/** The weight of a reading that is this far above the floor; 0 below it, without a branch. */
function sayOf(margin: number): number {
  const twice = margin + Math.abs(margin);
  const square = twice * twice;
  return square * square;
}
