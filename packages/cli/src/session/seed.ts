import { randomUUID } from "node:crypto";
import { type Rng, createRng } from "@games/rng";

/** The generator of a run: from `--seed`, where digits are an integer, or else from the system. */
export function rngFromSeed(seed: string | undefined): Rng {
  if (seed === undefined) return createRng(randomUUID());
  return createRng(/^\s*-?\d+\s*$/.test(seed) ? BigInt(seed) : seed);
}
