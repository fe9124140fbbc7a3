// The last layer weighs a handful of forecasts, each both as it stands and turned to "they play
// what beats this", which catches an opponent that has learned to read the champion itself. With
// so few weights it can afford their whole covariance: it is a Kalman filter on the log loss, quick
// while it is unsure, steady afterwards, and not fooled by forecasts that say the same thing.
import { type Board } from "../board.js";
import { type Setting } from "../strategy.js";
import { softmax, turnScale } from "./forecast.js";

/** A forecast that is rewritten each round, and the weight that it starts with. */
export interface Source {
  readonly logOdds: Float64Array;
  readonly trust: number;
}

/** The variance of a weight at the start: as it stands, and turned. */
const PLAIN_VARIANCE = 0.05;
const TURNED_VARIANCE = 0.02;
/** The variance that a weight gains each round, up to a limit, since opponents change. */
const DRIFT = 0.0001;
const MOST_VARIANCE = 1;

export class Blend {
  /** The chance of each of the opponent's moves. */
  readonly chances: Float64Array;

  private readonly board: Board;
  private readonly weights: Float64Array;
  private readonly covariance: Float64Array;
  /** For each weight, the log-odds that it multiplies. */
  private readonly inputs: readonly Float64Array[];
  private readonly logOdds: Float64Array;
  /** Work space by weight. */
  private readonly means: Float64Array;
  private readonly slope: Float64Array;
  private readonly gain: Float64Array;

  constructor({ board, memory }: Setting, sources: readonly Source[]) {
    const count = 2 * sources.length;
    this.board = board;
    this.weights = memory.allocate(count);
    this.covariance = memory.allocate(count * count);
    this.inputs = sources.flatMap(({ logOdds }) => [logOdds, new Float64Array(board.size)]);
    this.chances = new Float64Array(board.size);
    this.logOdds = new Float64Array(board.size);
    this.means = new Float64Array(count);
    this.slope = new Float64Array(count);
    this.gain = new Float64Array(count);
    for (const [index, { trust }] of sources.entries()) {
      this.weights[2 * index] = trust;
      this.covariance[2 * index * (count + 1)] = PLAIN_VARIANCE;
      this.covariance[(2 * index + 1) * (count + 1)] = TURNED_VARIANCE;
    }
  }

  forecast(): void {
    const { board, inputs, weights, logOdds } = this;
    const scale = turnScale(board);
    logOdds.fill(0);
    for (let index = 0; index < inputs.length; index += 2) {
      const plain = inputs[index]!;
      const turned = board.weigh(plain, inputs[index + 1]!);
      for (let move = 0; move < board.size; move++) {
        turned[move]! *= scale;
        logOdds[move]! += weights[index]! * plain[move]! + weights[index + 1]! * turned[move]!;
      }
    }
    softmax(logOdds, this.chances);
  }

  learn(theirs: number): void {
    const { inputs, chances, means, weights, covariance, gain } = this;
    const count = weights.length;
    for (let index = 0; index < count; index++) {
      let mean = 0;
      for (let move = 0; move < chances.length; move++) {
        mean += chances[move]! * inputs[index]![move]!;
      }
      means[index] = mean;
    }
    // The loss's curvature is a sum of one square for each move, so each narrows the covariance.
    for (let move = 0; move < chances.length; move++) {
      const shrink = chances[move]! / (1 + chances[move]! * this.findGain(move));
      for (let row = 0; row < count; row++) {
        for (let column = 0; column < count; column++) {
          covariance[row * count + column]! -= gain[row]! * gain[column]! * shrink;
        }
      }
    }
    this.findGain(theirs);
    for (let index = 0; index < count; index++) {
      weights[index]! += gain[index]!;
      const diagonal = index * (count + 1);
      if (covariance[diagonal]! < MOST_VARIANCE) covariance[diagonal]! += DRIFT;
    }
  }

  /** Sets `gain` to the covariance times the slope of a move's log chance; gives their product. */
  private findGain(move: number): number {
    const { inputs, means, slope, gain, covariance } = this;
    const count = slope.length;
    for (let index = 0; index < count; index++)
      slope[index] = inputs[index]![move]! - means[index]!;
    let product = 0;
    for (let row = 0; row < count; row++) {
      let sum = 0;
      for (let column = 0; column < count; column++) {
        sum += covariance[row * count + column]! * slope[column]!;
      }
      gain[row] = sum;
      product += sum * slope[row]!;
    }
    return product;
  }
}
