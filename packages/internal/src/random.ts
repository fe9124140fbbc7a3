import { describe } from "./field.js";

/** A package's own error class. */
type Refusal = new (code: "needs-random" | "bad-argument", message: string) => Error;

/**
 * The caller's source of chance, made to throw on a draw outside [0, 1). A source that is missing
 * is `needs-random`, and any other mistake a `bad-argument`.
 */
export function checkedRandom(random: unknown, Refusal: Refusal): () => number {
  if (typeof random !== "function") {
    const reason = `expected a function such as Math.random, found ${describe(random)}`;
    throw new Refusal(random === undefined ? "needs-random" : "bad-argument", `random: ${reason}`);
  }
  return () => {
    const draw = (random as () => unknown)();
    if (typeof draw === "number" && draw >= 0 && draw < 1) return draw;
    throw new Refusal("bad-argument", `random: expected a draw in [0, 1), found ${describe(draw)}`);
  };
}
