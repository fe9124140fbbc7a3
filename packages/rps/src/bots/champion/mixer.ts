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
/** A guess counts for this much beside a spread. */
const GUESS_STRENGTH = 0.55;
/** The rate starts this many times higher, and the extra is halved after so many rounds. */
const EAGERNESS = 2;
const EAGER_ROUNDS = 30;
/** What is left of a weight after a round; how much faster it learns for its size, up to a size. */
const NUDGE = { keep: 0.998, growth: 13, grown: 0.75, residue: RESIDUE };

export class Mixer {
  /** Its forecast of the opponent's move. */
  readonly logOdds: Float64Array;

  private readonly board: Board;
  private readonly history: History;
  /** A pair for each spread, then for each guess. */
  private readonly weights: Float64Array;
  /** Work space by weight. */
  private readonly steps: Float64Array;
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
    this.steps = new Float64Array(this.weights.length);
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
    const { steps, played, beaten } = this;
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
      steps[2 * spread] = play;
      steps[2 * spread + 1] = beat;
    }
    for (let move = 0; move < size; move++) {
      played[move]! *= GUESS_STRENGTH;
      beaten[move]! *= GUESS_STRENGTH;
    }
    for (let guess = 0, at = 2 * spreadCount; guess < guesses.length; guess++, at += 2) {
      const move = guesses[guess]!;
      steps[at] = played[move]!;
      steps[at + 1] = beaten[move]!;
    }
    nudge(this.weights, steps);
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

/** Moves each pair of weights by its steps. */
function nudge(weights: Float64Array, steps: Float64Array): void {
  const { keep, growth, grown, residue } = NUDGE;
  for (let at = 0; at < weights.length; at += 2) {
    const play = weights[at]!;
    const beat = weights[at + 1]!;
    const magnitude = Math.abs(play) + Math.abs(beat);
    const boost = 1 + growth * (magnitude < grown ? magnitude : grown);
    weights[at] = play * keep + boost * steps[at]! + residue;
    weights[at + 1] = beat * keep + boost * steps[at + 1]! + residue;
  }
}
