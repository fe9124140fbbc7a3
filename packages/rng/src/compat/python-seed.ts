// How CPython turns a seed into the integer whose words seed its Mersenne Twister.

import { refuse } from "../arguments.js";
import { splitWords, toBigint } from "./integers.js";
import { sha512 } from "./sha512.js";
import { Twister } from "./twister.js";

function utf8(place: string, text: string): Uint8Array {
  if (/\p{Surrogate}/u.test(text)) refuse(place, "text without half of a surrogate pair", text);
  const bytes = encodeURIComponent(text).match(/%..|./g) ?? [];
  return Uint8Array.from(bytes, (byte) =>
    byte.length === 1 ? byte.charCodeAt(0) : parseInt(byte.slice(1), 16),
  );
}

/** The bytes and then their SHA-512 digest, as one big-endian integer. */
function fromBytes(bytes: Uint8Array): bigint {
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return (BigInt(`0x0${digits.join("")}`) << 512n) | sha512(bytes);
}

/** A fraction's `hash`, unsigned: its value modulo 2⁶¹ − 1, in which halving is doubling 60 times. */
function fromFraction(fraction: number): bigint {
  let whole = fraction;
  let halvings = 0;
  for (; !Number.isInteger(whole); halvings++) whole *= 2;
  const hash = (BigInt(whole) << BigInt((60 * halvings) % 61)) % (2n ** 61n - 1n);
  // Python keeps -1 to signal an error.
  return BigInt.asUintN(64, hash === -1n ? -2n : hash);
}

function toInteger(place: string, seed: number | bigint | string | Uint8Array): bigint {
  if (typeof seed === "string") return fromBytes(utf8(place, seed));
  if (seed instanceof Uint8Array) return fromBytes(seed);
  if (typeof seed !== "bigint" && !Number.isFinite(seed)) {
    refuse(place, "a finite number, a bigint, text or a Uint8Array", seed);
  }
  if (typeof seed === "number" && !Number.isInteger(seed)) return fromFraction(seed);
  const integer = toBigint(place, seed);
  return integer < 0n ? -integer : integer;
}

export function seedTwister(place: string, seed: number | bigint | string | Uint8Array): Twister {
  return Twister.fromKey(splitWords(toInteger(place, seed)));
}
