import { type Board } from "../board.js";

/** Added to whatever fades, so that it never becomes a subnormal number, which is slow to use. */
export const RESIDUE = 1e-100;

/** Writes the chances that these log-odds stand for. */
export function softmax(logOdds: Float64Array, chances: Float64Array): void {
  let most = -Infinity;
  for (let move = 0; move < logOdds.length; move++) most = Math.max(most, logOdds[move]!);
  let total = 0;
  for (let move = 0; move < logOdds.length; move++) {
    total += chances[move] = Math.exp(logOdds[move]! - most);
  }
  for (let move = 0; move < logOdds.length; move++) chances[move]! /= total;
}

/**
 * The factor that keeps a forecast at its strength when it is turned from "they play this" into
 * "they play what beats this" by `Board.weigh`. It is exact where every pair of moves is decided.
 */
export function turnScale({ size }: Board): number {
  return 1 / Math.sqrt(size);
}
