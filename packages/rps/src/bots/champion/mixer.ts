// Online softmax regression from the clues to the opponent's next move. A clue has two weights:
// one for "they play this", and one for "they play what beats this". Either may be negative, so in
// the classic game the pair expresses every depth of second-guessing. A weight that has grown
// learns faster, which finds the few clues that matter among the many that do not.
import { type Board } from "../board.js";
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";
import { type Clues } from "./clues.js";
import { RESIDUE, softmax, turnScale } from "./forecast.js";

const RATE = 0.0045;
/** What is left of a weight after a round. */
const KEEP = 0.998;
/** A guess counts for this much beside a spread. */
const GUESS_STRENGTH = 0.55;
/** The rate starts this many times higher, and the extra is halved after so many rounds. */
const EAGERNESS = 2;
const EAGER_ROUNDS = 30;
/** How much faster a weight learns for its size, up to a limit on that size. */
const GROWTH = 13;
const GROWN = 0.75;

export class Mixer {
  /** Its forecast of the opponent's move. */
  readonly logOdds: Float64Array;

  private readonly board: Board;
  private readonly history: History;
  /** A pair for each spread, then for each guess. */
  private readonly weights: Float64Array;
  /** Work space by move, with a last place for "no move". */
  private readonly played: Float64Array;
  private readonly beaten: Float64Array;

  constructor(
    { board, history, memory }: Setting,
    private readonly clues: Clues,
  ) {
    this.board = board;
    this.history = history;
    this.weights = memory.allocate(2 * (clues.spreadCount + clues.guesses.length));
    this.logOdds = new Float64Array(board.size);
    this.played = new Float64Array(board.size + 1);
    this.beaten = new Float64Array(board.size + 1);
  }

  forecast(): void {
    const { board, weights, played, beaten, logOdds } = this;
    const { size, shares, spreadCount, guesses } = this.clues;
    for (let move = 0; move < size; move++) {
      let play = 0;
      let beat = 0;
      for (let spread = 0; spread < spreadCount; spread++) {
        const share = shares[move * spreadCount + spread]!;
        play += weights[2 * spread]! * share;
        beat += weights[2 * spread + 1]! * share;
      }
      played[move] = play;
      beaten[move] = beat;
    }
    for (let guess = 0; guess < guesses.length; guess++) {
      const move = guesses[guess]!;
      played[move]! += GUESS_STRENGTH * weights[2 * (spreadCount + guess)]!;
      beaten[move]! += GUESS_STRENGTH * weights[2 * (spreadCount + guess) + 1]!;
    }
    board.weigh(beaten, logOdds);
    const scale = turnScale(board);
    for (let move = 0; move < size; move++) logOdds[move] = played[move]! + scale * logOdds[move]!;
  }

  /** One step down the log loss of the last forecast. */
  learn(theirs: number): void {
    const { weights, played, beaten } = this;
    const { size, shares, spreadCount, guesses } = this.clues;
    this.findErrors(theirs);
    for (let spread = 0; spread < spreadCount; spread++) {
      let play = 0;
      let beat = 0;
      for (let move = 0; move < size; move++) {
        const share = shares[move * spreadCount + spread]!;
        play += played[move]! * share;
        beat += beaten[move]! * share;
      }
      nudge(weights, spread, play, beat);
    }
    for (let guess = 0; guess < guesses.length; guess++) {
      const move = guesses[guess]!;
      nudge(
        weights,
        spreadCount + guess,
        GUESS_STRENGTH * played[move]!,
        GUESS_STRENGTH * beaten[move]!,
      );
    }
  }

  /** Leaves in the work space the step that each move's clues should take, of either kind. */
  private findErrors(theirs: number): void {
    const { board, played, beaten } = this;
    const eagerness = (EAGERNESS * EAGER_ROUNDS) / (EAGER_ROUNDS + this.history.rounds);
    const rate = RATE * (1 + eagerness);
    softmax(this.logOdds, played);
    for (let move = 0; move < board.size; move++) {
      played[move] = rate * (Number(move === theirs) - played[move]!);
    }
    board.weigh(played, beaten);
    // The payoffs are antisymmetric, so their transpose is their negative.
    for (let move = 0; move < board.size; move++) beaten[move]! *= -turnScale(board);
    played[board.size] = beaten[board.size] = 0;
  }
}

function nudge(weights: Float64Array, clue: number, playStep: number, beatStep: number): void {
  const play = weights[2 * clue]!;
  const beat = weights[2 * clue + 1]!;
  const magnitude = Math.abs(play) + Math.abs(beat);
  const boost = 1 + GROWTH * (magnitude < GROWN ? magnitude : GROWN);
  weights[2 * clue] = play * KEEP + boost * playStep + RESIDUE;
  weights[2 * clue + 1] = beat * KEEP + boost * beatStep + RESIDUE;
}
