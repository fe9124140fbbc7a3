import type { Field } from "@games/internal";
import { refuse } from "../arguments.js";

/** A number past the safe integers is refused, since it may not be the one that was written. */
export function toBigint(place: string, value: number | bigint): bigint {
  if (typeof value === "bigint") return value;
  if (!Number.isSafeInteger(value)) refuse(place, "a safe integer or a bigint", value);
  return BigInt(value);
}

export function bigintWithin(
  place: string,
  value: number | bigint,
  min: bigint,
  max: bigint,
): bigint {
  const integer = toBigint(place, value);
  return integer >= min && integer <= max ? integer : refuse(place, `from ${min} to ${max}`, value);
}

/** A result that is a bigint if any argument was one, and otherwise a number. */
export function likeArguments(result: bigint, ...given: unknown[]): number | bigint {
  return given.some((value) => typeof value === "bigint") ? result : Number(result);
}

/** The 32-bit words of an integer from 0, lowest first. Zero has one. */
export function splitWords(value: bigint): number[] {
  const digits = value.toString(16);
  const words = [];
  for (let end = digits.length; end > 0; end -= 8) {
    words.push(parseInt(digits.slice(Math.max(0, end - 8), end), 16));
  }
  return words;
}

/** A number in [0, 1) from the top 27 bits of one word and the top 26 of the next. */
export function fractionOf(first: number, second: number): number {
  return ((first >>> 5) * 2 ** 26 + (second >>> 6)) / 2 ** 53;
}

/** An unsigned integer that was saved as decimal text, because JSON has no bigints. */
export function readUnsigned(field: Field, bits: number): bigint {
  const digits = field.string();
  if (/^\d{1,40}$/.test(digits) && BigInt(digits) >> BigInt(bits) === 0n) return BigInt(digits);
  return field.fail(`expected the digits of a whole number below 2^${bits}`);
}

/** The increment of a PCG generator, without which it would not have its full period. */
export function readIncrement(field: Field, bits: number): bigint {
  const increment = readUnsigned(field, bits);
  return increment & 1n ? increment : field.fail("it must be odd");
}
