import { describe } from "@games/internal";
import { RngError } from "./errors.js";

/** Throws for a bad argument: `int: max must be at least 6, found 1`. */
export function refuse(place: string, expected: string, found: unknown): never {
  const shown = typeof found === "bigint" ? `${found}n` : describe(found);
  throw new RngError("bad-argument", `${place} must be ${expected}, found ${shown}`);
}

/** The length of an array, a typed array or a string. */
export function lengthOf(place: string, items: ArrayLike<unknown>): number {
  const length = (items as ArrayLike<unknown> | undefined)?.length;
  return Number.isInteger(length) ? length! : refuse(place, "a list", items);
}
