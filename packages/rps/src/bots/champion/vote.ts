// Every guess is read at three levels: they play it, they play what beats it, they play what beats
// that. Each reading keeps the fading score that answering it would have made, and those near the
// lead vote. Where one reading is simply right, this finds it in a few rounds, long before a mixer.
import { type Board } from "../board.js";
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";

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
  /** For each level, the move that each guess is read as. */
  private readonly readings: number[][] = [];
  /** Work space by move, with a last place for "no move". */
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
    this.byMove = new Float64Array(board.size + 1);
    let moves = [...board.counters.keys()];
    for (let level = 0; level < LEVELS; level++) {
      this.readings.push(moves);
      moves = moves.map((move) => board.counters[move]!);
    }
  }

  forecast(): void {
    const { guesses, scores, byMove, logOdds, fade } = this;
    const luck = Math.sqrt((1 - fade ** (2 * this.history.rounds + 2)) / (1 - fade ** 2));
    const floor = this.lead[0]! - REACH * luck;
    let total = 0;
    logOdds.fill(0);
    for (let level = 0, at = 0; level < LEVELS; level++) {
      byMove.fill(0);
      for (let guess = 0; guess < guesses.length; guess++, at++) {
        const margin = scores[at]! - floor;
        // Twice the margin, or 0 below the floor, without a branch.
        const say = margin + Math.abs(margin);
        byMove[guesses[guess]!]! += say * say * say * say;
      }
      const reading = this.readings[level]!;
      for (let move = 0; move < reading.length; move++) {
        logOdds[reading[move]!]! += byMove[move]!;
        total += byMove[move]!;
      }
    }
    for (let move = 0; move < logOdds.length; move++) logOdds[move]! *= STRENGTH / (total || 1);
  }

  learn(theirs: number): void {
    const { guesses, scores, byMove, fade } = this;
    const { size, counters, payoffs } = this.board;
    let lead = 0;
    byMove[size] = 0;
    for (let level = 0, at = 0; level < LEVELS; level++) {
      const reading = this.readings[level]!;
      for (let move = 0; move < size; move++) {
        byMove[move] = payoffs.of(counters[reading[move]!]!, theirs);
      }
      for (let guess = 0; guess < guesses.length; guess++, at++) {
        const score = scores[at]! * fade + byMove[guesses[guess]!]!;
        scores[at] = score;
        if (score > lead) lead = score;
      }
    }
    this.lead[0] = lead;
  }
}
