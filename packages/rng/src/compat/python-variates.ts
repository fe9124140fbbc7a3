// The continuous distributions of Python's `random`. Each uses the published method that Python
// does, since any other would take different draws from the stream.

import { checkFinite, checkPositive, refuse } from "../arguments.js";
import type { PythonRandom } from "./python-random.js";

type Random = () => number;

const exponential = (random: Random): number => -Math.log(1 - random());

/** Kinderman and Monahan's ratio of uniforms (1977). */
function normal(random: Random): number {
  for (;;) {
    const [across, up] = [random() - 0.5, 1 - random()];
    const ratio = (((4 * Math.exp(-0.5)) / Math.SQRT2) * across) / up;
    if ((ratio * ratio) / 4 <= -Math.log(up)) return ratio;
  }
}

/** Cheng's rejection from a log-logistic curve (1977), for a shape above 1. */
function largeGamma(random: Random, shape: number): number {
  const steepness = Math.sqrt(2 * shape - 1);
  for (;;) {
    const place = random();
    if (place <= 1e-7 || place >= 0.9999999) continue;
    const logit = Math.log(place / (1 - place)) / steepness;
    const value = shape * Math.exp(logit);
    const logRatio = shape - Math.log(4) + (shape + steepness) * logit - value;
    if (Math.log(place * place * (1 - random())) <= logRatio) return value;
  }
}

/** Ahrens and Dieter's method GS (1974), for a shape below 1: a power up to 1, then a decay. */
function smallGamma(random: Random, shape: number): number {
  const area = (Math.E + shape) / Math.E;
  for (;;) {
    const place = area * random();
    const value = place <= 1 ? place ** (1 / shape) : -Math.log((area - place) / shape);
    if (random() <= (place <= 1 ? Math.exp(-value) : value ** (shape - 1))) return value;
  }
}

function gamma(random: Random, shape: number): number {
  if (shape === 1) return exponential(random);
  return shape > 1 ? largeGamma(random, shape) : smallGamma(random, shape);
}

/** Near the largest number, Cheng's method overflows and would never accept a draw. */
function checkShape(place: string, shape: number): void {
  checkPositive(place, shape);
  if (shape > 1e300) refuse(place, "at most 1e300", shape);
}

function checkNotZero(place: string, value: number): void {
  checkFinite(place, value);
  if (value === 0) refuse(place, "other than 0", value);
}

/** Gives a source of standard normal numbers Python's `mu` and `sigma`. */
export function scaled(name: string, standard: () => number): PythonRandom["gauss"] {
  return (mu = 0, sigma = 1) => {
    checkFinite(`${name}: mu`, mu);
    checkFinite(`${name}: sigma`, sigma);
    return mu + standard() * sigma;
  };
}

type Variate = "uniform" | "triangular" | Extract<keyof PythonRandom, `${string}variate`>;

export function variates(random: Random): Pick<PythonRandom, Variate> {
  const exponent = scaled("lognormvariate", () => normal(random));
  return {
    uniform(a, b) {
      checkFinite("uniform: a", a);
      checkFinite("uniform: b", b);
      return a + (b - a) * random();
    },
    triangular(low = 0, high = 1, mode) {
      checkFinite("triangular: low", low);
      checkFinite("triangular: high", high);
      if (mode !== undefined) checkFinite("triangular: mode", mode);
      const area = random();
      if (low === high) return low;
      const peak = mode === undefined ? 0.5 : (mode - low) / (high - low);
      return area > peak
        ? high + (low - high) * Math.sqrt((1 - area) * (1 - peak))
        : low + (high - low) * Math.sqrt(area * peak);
    },
    normalvariate: scaled("normalvariate", () => normal(random)),
    lognormvariate: (mu, sigma) => Math.exp(exponent(mu, sigma)),
    expovariate(lambd = 1) {
      checkNotZero("expovariate: lambd", lambd);
      return exponential(random) / lambd;
    },
    gammavariate(alpha, beta) {
      checkShape("gammavariate: alpha", alpha);
      checkPositive("gammavariate: beta", beta);
      return gamma(random, alpha) * beta;
    },
    betavariate(alpha, beta) {
      checkShape("betavariate: alpha", alpha);
      checkShape("betavariate: beta", beta);
      const part = gamma(random, alpha);
      return part === 0 ? 0 : part / (part + gamma(random, beta));
    },
    paretovariate(alpha) {
      checkNotZero("paretovariate: alpha", alpha);
      return (1 - random()) ** (-1 / alpha);
    },
    weibullvariate(alpha, beta) {
      checkFinite("weibullvariate: alpha", alpha);
      checkNotZero("weibullvariate: beta", beta);
      return alpha * exponential(random) ** (1 / beta);
    },
  };
}
