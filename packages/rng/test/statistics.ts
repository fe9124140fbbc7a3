import { expect } from "vitest";

export const range = (length: number) => Array.from({ length }, (_, at) => at);

export const times = <Value>(count: number, make: () => Value) => range(count).map(() => make());

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Pearson's chi-squared test, as a standard score (Wilson and Hilferty). Neighbouring cells are
 * merged until each expects at least 10 draws.
 */
export function fitScore(cells: readonly number[], chances: readonly number[]) {
  const counts = chances.map(() => 0);
  for (const cell of cells) counts[cell]!++;
  const merged = [{ seen: 0, expected: 0 }];
  chances.forEach((chance, cell) => {
    if (merged.at(-1)!.expected >= 10) merged.push({ seen: 0, expected: 0 });
    merged.at(-1)!.seen += counts[cell]!;
    merged.at(-1)!.expected += chance * cells.length;
  });
  if (merged.at(-1)!.expected < 10) {
    const { seen, expected } = merged.pop()!;
    merged.at(-1)!.seen += seen;
    merged.at(-1)!.expected += expected;
  }
  if (sum(merged.map(({ seen }) => seen)) !== cells.length) return Infinity;
  const freedom = merged.length - 1;
  const statistic = sum(merged.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(statistic / freedom) - 1 + variance) / Math.sqrt(variance);
}

/** Draws, given as the numbers of their cells, fit these chances: neither too loosely nor too well. */
export function expectFit(cells: readonly number[], chances: readonly number[]) {
  expect(Math.abs(fitScore(cells, chances))).toBeLessThan(4);
}

export function expectEven(cells: readonly number[], count: number) {
  expectFit(
    cells,
    times(count, () => 1 / count),
  );
}

export function expectUniform(fractions: readonly number[]) {
  expectEven(
    fractions.map((fraction) => Math.floor(fraction * 100)),
    100,
  );
}

/** Draws fit a density, known up to a constant, that has next to nothing outside `from` to `to`. */
export function expectDensity(
  draws: readonly number[],
  density: (x: number) => number,
  from: number,
  to: number,
) {
  const width = (to - from) / 200;
  const areas = range(200).map((cell) =>
    sum(range(50).map((slice) => density(from + (cell + (slice + 0.5) / 50) * width))),
  );
  const whole = sum(areas);
  expectFit(
    draws.map((draw) => Math.floor((draw - from) / width)),
    areas.map((area) => area / whole),
  );
}

export function expectStandardNormal(draws: readonly number[]) {
  expectDensity(draws, (x) => Math.exp((-x * x) / 2), -7, 7);
}
