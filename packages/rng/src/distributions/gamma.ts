import { checkPositive, checkRng } from "../arguments.js";
import type { Rng } from "../rng.js";
import { standardNormal } from "./ziggurat.js";

function standardExponential(rng: Rng): number {
  return -Math.log1p(-rng.random());
}

/** What is left of log(1 + t) after the first three terms of its series. */
function logRemainder(t: number): number {
  return Math.abs(t) < 1e-4
    ? t ** 4 * (t / 5 - 1 / 4)
    : Math.log1p(t) - t + t ** 2 / 2 - t ** 3 / 3;
}

/**
 * Marsaglia and Tsang (2000), for a shape of at least 1. Their last test is rearranged so that its
 * large terms cancel on paper, since in floating point they drown the rest when the shape is huge.
 */
function standardGamma(rng: Rng, shape: number): number {
  const centre = shape - 1 / 3;
  const spread = 1 / (3 * Math.sqrt(centre));
  for (;;) {
    const x = standardNormal(rng);
    const t = spread * x;
    if (t <= -1) continue;
    const height = rng.random();
    if (height < 1 - 0.0331 * x * x * x * x || Math.log(height) < centre * (3 * logRemainder(t))) {
      return centre * (1 + t) * (1 + t) * (1 + t);
    }
  }
}

/**
 * The wait for the next of some events that come at `rate` per unit of time. Its mean is
 * `1 / rate`.
 *
 * @example
 * ```ts
 * import { createRng, exponential } from "@games/rng";
 *
 * exponential(createRng(42), 0.1); // => 2.9932…
 * ```
 */
export function exponential(rng: Rng, rate = 1): number {
  checkRng("exponential: rng", rng);
  checkPositive("exponential: rate", rate);
  return standardExponential(rng) / rate;
}

/**
 * A draw from the gamma distribution, whose mean is `shape * scale`. Both must be above 0.
 *
 * @example
 * ```ts
 * import { createRng, gamma } from "@games/rng";
 *
 * gamma(createRng(42), 3, 2); // => 10.3763…
 * ```
 */
export function gamma(rng: Rng, shape: number, scale = 1): number {
  checkRng("gamma: rng", rng);
  checkPositive("gamma: shape", shape);
  checkPositive("gamma: scale", scale);
  if (shape >= 1) return scale * standardGamma(rng, shape);
  // A small shape's draw is the next shape's, shrunk. In logarithms it underflows only if it must.
  const unshrunk = Math.log(standardGamma(rng, shape + 1)) + Math.log(scale);
  return Math.exp(unshrunk - standardExponential(rng) / shape);
}

/**
 * A number from 0 to 1 from the beta distribution, whose mean is `a / (a + b)`. Both shapes must be
 * above 0.
 *
 * @example
 * ```ts
 * import { createRng, beta } from "@games/rng";
 *
 * beta(createRng(42), 2, 5); // => 0.2257…
 * ```
 */
export function beta(rng: Rng, a: number, b: number): number {
  checkRng("beta: rng", rng);
  checkPositive("beta: a", a);
  checkPositive("beta: b", b);
  const least = Math.min(a, b);
  if (least >= 1) return 1 / (1 + standardGamma(rng, b) / standardGamma(rng, a));
  // Both gammas may underflow, so only their ratio is formed, in logarithms.
  const unshrunk = Math.log(standardGamma(rng, b + 1)) - Math.log(standardGamma(rng, a + 1));
  const shrinkage = standardExponential(rng) * (least / b) - standardExponential(rng) * (least / a);
  return 1 / (1 + Math.exp(unshrunk - shrinkage / least));
}
