// Online softmax regression from the clues to the opponent's next move. A clue has two weights:
// one for "they play this", and one for "they play what beats this". Either may be negative, so in
// the classic game the pair expresses every depth of second-guessing. A weight that has grown
// learns faster, which finds the few clues that matter among the many that do not.
import { type Board } from "../board.js";
import { type History } from "../history.js";
import { type Setting } from "../strategy.js";
import { type Clues } from "./clues.js";
import { softmax, turnScale } from "./forecast.js";

/** How fast a mixer learns, and what share of each weight it keeps from round to round. */
export interface Pace {
  readonly rate: number;
  readonly keep: number;
}

/** A guess counts for this much beside a spread. */
const GUESS_STRENGTH = 0.45;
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
  /** The spreads' weights, then the guesses'. */
  private readonly playWeights: Float64Array;
  private readonly beatWeights: Float64Array;
  /** Work space by move, with a last place for "no move". */
  private readonly played: Float64Array;
  private readonly beaten: Float64Array;
  /** Work space by spread. */
  private readonly playSlopes: Float64Array;
  private readonly beatSlopes: Float64Array;

  constructor(
    { board, history, memory }: Setting,
    private readonly clues: Clues,
    private readonly pace: Pace,
  ) {
    this.board = board;
    this.history = history;
    this.playWeights = memory.allocate(clues.spreadCount + clues.guesses.length);
    this.beatWeights = memory.allocate(clues.spreadCount + clues.guesses.length);
    this.logOdds = new Float64Array(board.size);
    this.played = new Float64Array(board.size + 1);
    this.beaten = new Float64Array(board.size + 1);
    this.playSlopes = new Float64Array(clues.spreadCount);
    this.beatSlopes = new Float64Array(clues.spreadCount);
  }

  forecast(): void {
    const { board, playWeights, beatWeights, played, beaten, logOdds } = this;
    const { size, shares, spreadCount, guesses } = this.clues;
    for (let move = 0; move < size; move++) {
      let play = 0;
      let beat = 0;
      for (let spread = 0; spread < spreadCount; spread++) {
        const share = shares[move * spreadCount + spread]!;
        play += playWeights[spread]! * share;
        beat += beatWeights[spread]! * share;
      }
      played[move] = play;
      beaten[move] = beat;
    }
    for (let guess = 0; guess < guesses.length; guess++) {
      played[guesses[guess]!]! += GUESS_STRENGTH * playWeights[spreadCount + guess]!;
      beaten[guesses[guess]!]! += GUESS_STRENGTH * beatWeights[spreadCount + guess]!;
    }
    board.weigh(beaten, logOdds);
    const scale = turnScale(board);
    for (let move = 0; move < size; move++) logOdds[move] = played[move]! + scale * logOdds[move]!;
  }

  /** One step down the log loss of the last forecast. */
  learn(theirs: number): void {
    const { played, beaten, playSlopes, beatSlopes } = this;
    const { size, shares, spreadCount, guesses } = this.clues;
    this.findErrors(theirs);
    playSlopes.fill(0);
    beatSlopes.fill(0);
    for (let move = 0; move < size; move++) {
      const [play, beat] = [played[move]!, beaten[move]!];
      for (let spread = 0; spread < spreadCount; spread++) {
        const share = shares[move * spreadCount + spread]!;
        playSlopes[spread]! += play * share;
        beatSlopes[spread]! += beat * share;
      }
    }
    for (let spread = 0; spread < spreadCount; spread++) {
      this.nudge(spread, playSlopes[spread]!, beatSlopes[spread]!);
    }
    for (let guess = 0; guess < guesses.length; guess++) {
      const move = guesses[guess]!;
      this.nudge(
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
    const rate = this.pace.rate * (1 + eagerness);
    softmax(this.logOdds, played);
    for (let move = 0; move < board.size; move++) {
      played[move] = rate * (Number(move === theirs) - played[move]!);
    }
    board.weigh(played, beaten);
    // The payoffs are antisymmetric, so their transpose is their negative.
    for (let move = 0; move < board.size; move++) beaten[move]! *= -turnScale(board);
    played[board.size] = beaten[board.size] = 0;
  }

  private nudge(clue: number, playStep: number, beatStep: number): void {
    const play = this.playWeights[clue]!;
    const beat = this.beatWeights[clue]!;
    const magnitude = Math.abs(play) + Math.abs(beat);
    const boost = 1 + GROWTH * (magnitude < GROWN ? magnitude : GROWN);
    this.playWeights[clue] = play * this.pace.keep + boost * playStep;
    this.beatWeights[clue] = beat * this.pace.keep + boost * beatStep;
  }
}
