/** The chance of each whole number from `lowest` up. */
export interface Spread {
  readonly lowest: number;
  readonly chances: Float64Array;
}

export function certain(number: number): Spread {
  return { lowest: number, chances: Float64Array.of(1) };
}

/** A spread, moved up by `gain`, that comes about with some chance. */
interface Part {
  readonly spread: Spread;
  readonly gain: number;
  readonly chance: number;
}

function addScaled(
  target: Float64Array,
  offset: number,
  source: Float64Array,
  scale: number,
): void {
  // Four at a time, which pays for the loop's own checks once.
  let at = source.length % 4;
  for (let first = 0; first < at; first++) target[offset + first]! += scale * source[first]!;
  for (let to = offset + at; at < source.length; at += 4, to += 4) {
    target[to]! += scale * source[at]!;
    target[to + 1]! += scale * source[at + 1]!;
    target[to + 2]! += scale * source[at + 2]!;
    target[to + 3]! += scale * source[at + 3]!;
  }
}

/** The spread of a number that is drawn from one of several. */
export function mix(parts: readonly Part[]): Spread {
  let lowest = Infinity;
  let end = -Infinity;
  for (const { spread, gain } of parts) {
    lowest = Math.min(lowest, spread.lowest + gain);
    end = Math.max(end, spread.lowest + gain + spread.chances.length);
  }
  const chances = new Float64Array(end - lowest);
  for (const { spread, gain, chance } of parts) {
    addScaled(chances, spread.lowest + gain - lowest, spread.chances, chance);
  }
  return { lowest, chances };
}
