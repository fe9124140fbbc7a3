import { checkFinite, checkNotNegative, checkRng } from "../arguments.js";
import type { Rng } from "../rng.js";
import { standardNormal } from "./ziggurat.js";

/**
 * A draw from the bell curve with this mean and standard deviation.
 *
 * @example
 * ```ts
 * import { createRng, normal } from "@games/rng";
 *
 * normal(createRng(42), 170, 10); // => 182.1682…
 * ```
 */
export function normal(rng: Rng, mean = 0, sd = 1): number {
  checkRng("normal: rng", rng);
  checkFinite("normal: mean", mean);
  checkNotNegative("normal: sd", sd);
  return mean + sd * standardNormal(rng);
}

/**
 * A positive number whose logarithm is normal, with mean `mu` and standard deviation `sigma`.
 * Its median is `Math.exp(mu)`.
 *
 * @example
 * ```ts
 * import { createRng, logNormal } from "@games/rng";
 *
 * logNormal(createRng(42), Math.log(100), 0.5); // => 183.7515…
 * ```
 */
export function logNormal(rng: Rng, mu = 0, sigma = 1): number {
  checkRng("logNormal: rng", rng);
  checkFinite("logNormal: mu", mu);
  checkNotNegative("logNormal: sigma", sigma);
  return Math.exp(mu + sigma * standardNormal(rng));
}
