import { type Estimate, average, estimateOf, leastOf, measure, negated } from "./estimate.js";
import { type Forfeit } from "./match.js";

/** One cell of a cross-table: the mean score of a match against one opponent. */
export interface Matchup extends Estimate {
  /** The opponent's name. */
  readonly opponent: string;
}

/** How an entrant did against a field, by the measures of Lanctot et al. (2023). */
export interface Standing {
  /** The entrant's name. */
  readonly name: string;
  /** Wins minus losses in a match, averaged over the opponents. Higher is better. */
  readonly return: Estimate;
  /** The worst mean loss to any one opponent; negative if it beat them all. Lower is better. */
  readonly exploitability: Estimate;
  /** Return minus exploitability. */
  readonly aggregate: Estimate;
  /** Its score against each opponent, in the order they were entered. */
  readonly matchups: readonly Matchup[];
  /** The forfeits in its matches, its own and its opponents'. */
  readonly forfeits: readonly Forfeit[];
}

/** The matches against one opponent. */
export interface Series {
  readonly opponent: string;
  readonly scores: readonly number[];
  readonly forfeits: readonly Forfeit[];
}

export function standingOf(name: string, allSeries: readonly Series[]): Standing {
  const means = allSeries.map(({ scores }) => measure(scores));
  // The aggregate is the return plus the worst mean, so it is the least of these sums.
  const sums = means.map((_, worst) =>
    average(means, (at) => (at === worst ? means.length + 1 : 1)),
  );
  return {
    name,
    return: estimateOf(average(means, () => 1)),
    exploitability: negated(leastOf(means)),
    aggregate: leastOf(sums),
    matchups: allSeries.map(({ opponent }, at) => ({ opponent, ...estimateOf(means[at]!) })),
    forfeits: allSeries.flatMap(({ forfeits }) => forfeits),
  };
}
