// What people tend to do next, before anything is known of this one. A move is described by how it
// fares against the player's own last move, so the same table serves every rule set.
import { type Payoffs } from "../../payoffs.js";
import { type History } from "../history.js";

/** For each situation, the log-odds of a move that loses to, ties with or beats their last one. */
export type Prior = readonly (readonly number[])[];

/** The last round's outcome alone, then that with each side's last step. */
export const PRIOR_SITUATIONS = 3 + 27;

/** 0, 1 or 2, as a move loses to, ties with or beats another. */
export function stepOf(payoffs: Payoffs, move: number, other: number): number {
  return payoffs.of(move, other) + 1;
}

/** The row of the prior that applies once a round has been played. */
export function priorSituation(payoffs: Payoffs, history: History): number {
  const outcome = stepOf(payoffs, history.theirs(1), history.ours(1));
  if (history.rounds === 1) return outcome;
  const theirStep = stepOf(payoffs, history.theirs(1), history.theirs(2));
  const ourStep = stepOf(payoffs, history.ours(1), history.ours(2));
  return 3 + 9 * outcome + 3 * theirStep + ourStep;
}

/** Writes the prior's forecast of the opponent's move. It has none for the first round. */
export function forecastByPrior(
  prior: Prior,
  payoffs: Payoffs,
  history: History,
  logOdds: Float64Array,
): void {
  if (history.rounds === 0) return;
  const row = prior[priorSituation(payoffs, history)]!;
  for (let move = 0; move < payoffs.size; move++) {
    logOdds[move] = row[stepOf(payoffs, move, history.theirs(1))]!;
  }
}
