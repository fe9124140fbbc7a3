import { criticalValue } from "./student.js";

/** The chance of missing on each side of a 95% interval. */
const TAIL = 0.025;

/** A measured figure, in points a match, with its 95% confidence interval. */
export interface Estimate {
  /** The figure as measured. */
  readonly mean: number;
  /** The lower end of the interval. */
  readonly low: number;
  /** The upper end of the interval. */
  readonly high: number;
}

/** A mean, the variance of that mean, and the degrees of freedom behind the variance. */
export interface Measurement {
  readonly mean: number;
  readonly variance: number;
  readonly freedom: number;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The mean of two or more scores. */
export function measure(scores: readonly number[]): Measurement {
  const mean = sum(scores) / scores.length;
  const freedom = scores.length - 1;
  const spread = sum(scores.map((score) => (score - mean) ** 2)) / freedom;
  return { mean, variance: spread / scores.length, freedom };
}

/** A weighted sum of independent measurements over their number, with Welch's freedom. */
export function average(
  parts: readonly Measurement[],
  weightOf: (index: number) => number,
): Measurement {
  const variances = parts.map(({ variance }, index) => variance * weightOf(index) ** 2);
  const variance = sum(variances);
  const doubt = sum(variances.map((share, index) => share ** 2 / parts[index]!.freedom));
  return {
    mean: sum(parts.map(({ mean }, index) => mean * weightOf(index))) / parts.length,
    variance: variance / parts.length ** 2,
    freedom: doubt > 0 ? variance ** 2 / doubt : Infinity,
  };
}

function margin({ variance, freedom }: Measurement, tail: number): number {
  return variance > 0 ? criticalValue(tail, freedom) * Math.sqrt(variance) : 0;
}

/**
 * The least of several measurements. The least of many noisy means is too low, so the upper end
 * allows for each one's bad luck (Bonferroni); the lower end need only hold for the true least.
 */
export function leastOf(parts: readonly Measurement[]): Estimate {
  return {
    mean: Math.min(...parts.map(({ mean }) => mean)),
    low: Math.min(...parts.map((part) => part.mean - margin(part, TAIL))),
    high: Math.min(...parts.map((part) => part.mean + margin(part, TAIL / parts.length))),
  };
}

export function estimateOf(measurement: Measurement): Estimate {
  return leastOf([measurement]);
}

/** Subtracts from 0, because negating 0 would give -0. */
export function negated({ mean, low, high }: Estimate): Estimate {
  return { mean: 0 - mean, low: 0 - high, high: 0 - low };
}
