/** The `?seed=` in the page's address, which makes a game repeat. */
export const givenSeed: string | undefined =
  new URLSearchParams(location.search).get("seed")?.trim() || undefined;

/** The seed of a new game. As on the command line, digits are read as an integer. */
export function newSeed(): bigint | string {
  if (givenSeed === undefined) return crypto.getRandomValues(new BigUint64Array(1))[0]!;
  return /^-?\d+$/.test(givenSeed) ? BigInt(givenSeed) : givenSeed;
}
