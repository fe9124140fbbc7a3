import { type RngState, createRng, draw, weighted } from "@games/rng";
import { javaRandom, numpyRandom, pythonRandom } from "@games/rng/compat";
import { expectTypeOf, test } from "vitest";

const rng = createRng(1);

test("what is picked has the type of the items", () => {
  const suits = ["hearts", "spades"] as const;
  expectTypeOf(rng.pick(suits)).toEqualTypeOf<"hearts" | "spades">();
  expectTypeOf(rng.shuffle(suits)).toEqualTypeOf<("hearts" | "spades")[]>();
  expectTypeOf(weighted(["copper", "gold"], [9, 1])(rng)).toEqualTypeOf<"copper" | "gold">();
  expectTypeOf(draw(rng.save(), (each) => each.bool())).toEqualTypeOf<[boolean, RngState]>();
});

test("a ported integer is a bigint when a bound is one", () => {
  expectTypeOf(pythonRandom(1).randint(1, 6)).toEqualTypeOf<number>();
  expectTypeOf(pythonRandom(1).randint(1, 6n)).toEqualTypeOf<bigint>();
  expectTypeOf(numpyRandom(1).integers(2n ** 63n)).toEqualTypeOf<bigint>();
});

test("a seed is needed, and a state fits only its own generator", () => {
  // @ts-expect-error There is no default seed.
  createRng();
  // @ts-expect-error This is Java's state.
  draw(javaRandom(1).save(), (each) => each.bool());
});
