import { Field, describe } from "@games/internal";
import { RpsError, type RpsErrorCode } from "./errors.js";

/** A caller's value, to be checked. Whatever fails in it is reported under this name. */
export function argument(name: string, value: unknown, code: RpsErrorCode = "bad-argument"): Field {
  return new Field(value, (message) => new RpsError(code, message), name);
}

/** The caller's source of chance, made to throw on a draw outside [0, 1). */
export function checkedRandom(random: () => number): () => number {
  if (typeof random !== "function") {
    const reason = `expected a function such as Math.random, found ${describe(random)}`;
    throw new RpsError("needs-random", `random: ${reason}`);
  }
  return () => {
    const draw = random();
    if (typeof draw === "number" && draw >= 0 && draw < 1) return draw;
    const reason = `expected a draw from 0 up to, but not including, 1, found ${describe(draw)}`;
    throw new RpsError("bad-argument", `random: ${reason}`);
  };
}
