// Ink's chance is a Lehmer generator, seeded afresh for each draw from the story's seed and either
// the previous draw or the shuffle's path. These are the constants that inkjs gives it.
const MODULUS = 2147483647;
const MULTIPLIER = 48271;

/** The number that follows a seed, or follows the number before. */
export function nextRandom(seed: number): number {
  const state = seed % MODULUS;
  return ((state > 0 ? state : state + MODULUS - 1) * MULTIPLIER) % MODULUS;
}

/** The element that a shuffle shows on a visit, from 0. Each round deals every element once. */
export function shufflePick(seed: number, path: string, visit: number, size: number): number {
  let random = seed + Math.floor(visit / size);
  for (let at = 0; at < path.length; at++) random += path.charCodeAt(at);
  const deck = [...Array(size).keys()];
  let pick = 0;
  for (let dealt = 0; dealt <= visit % size; dealt++) {
    random = nextRandom(random);
    pick = deck.splice(random % deck.length, 1)[0]!;
  }
  return pick;
}
