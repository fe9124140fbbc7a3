import { RngError, createRng, draw, normal, restoreRng } from "@games/rng";
import {
  javaRandom,
  mt19937,
  numpyRandom,
  pcg32,
  pythonRandom,
  restoreJavaRandom,
  restoreMt19937,
  restoreNumpyRandom,
  restorePcg32,
  restorePythonRandom,
} from "@games/rng/compat";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepFreeze } from "../../internal/test/deep-freeze.js";
import { mutatedValue } from "../../internal/test/mutations.js";
import { readFixture } from "./fixtures.js";
import { refusal, untyped } from "./refusal.js";
import { times } from "./statistics.js";

interface Saveable {
  random(): number;
  save(): { readonly algorithm: string };
}

/** A generator, and a step that leaves any spare value of its own waiting half of the time. */
function kind<Generator extends Saveable>(
  create: (seed: number) => Generator,
  restore: (state: never) => Generator,
  step: (generator: Generator) => number,
) {
  return {
    algorithm: create(0).save().algorithm,
    create,
    restore,
    step: step as (generator: Saveable) => number,
  };
}

const KINDS = [
  kind(createRng, restoreRng, (rng) => normal(rng) + rng.fork(1).random()),
  kind(javaRandom, restoreJavaRandom, (random) => random.nextGaussian()),
  kind(pythonRandom, restorePythonRandom, (random) => random.gauss()),
  kind(numpyRandom, restoreNumpyRandom, (rng) => rng.integers(1000)),
  kind(mt19937, restoreMt19937, (generator) => generator.uint32()),
  kind(pcg32, restorePcg32, (generator) => generator.uint32()),
];

const SAVES = readFixture<Record<string, { state: never; next: number[] }>>("states.json");

describe.each(KINDS)("a state of $algorithm", ({ algorithm, create, restore, step }) => {
  test("saved as JSON at any step, changes nothing that follows", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(700), (seed, steps) => {
        const generator = create(seed);
        times(steps, () => step(generator));
        const state = generator.save();
        const json = JSON.parse(JSON.stringify(state));
        const following = times(5, () => step(generator));
        const copy = restore(untyped(deepFreeze(json)));
        expect(json).toStrictEqual(state);
        expect(times(5, () => step(copy))).toEqual(following);
      }),
      { numRuns: 30 },
    );
  });

  test("from the first release opens and carries on", () => {
    const { state, next } = SAVES[algorithm]!;
    const generator = restore(state);
    expect(generator.save()).toEqual(state);
    expect(times(3, () => generator.random())).toEqual(next);
  });

  test("when mutated, is refused with the package's error or still draws", () => {
    const property = fc.property(mutatedValue(SAVES[algorithm]!.state), (state) => {
      try {
        return Number.isFinite(step(restore(untyped(state))));
      } catch (error) {
        return error instanceof RngError && /^(corrupt|foreign)-save$/.test(error.code);
      }
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("is refused by name by the other generators", () => {
    for (const other of KINDS.filter((each) => each.algorithm !== algorithm)) {
      const error = refusal(() => other.restore(SAVES[algorithm]!.state));
      expect(error).toMatchObject({
        code: "foreign-save",
        message: expect.stringContaining(algorithm),
      });
    }
  });
});

const xoshiro = (state: object) => () =>
  restoreRng(untyped({ algorithm: "xoshiro128**", ...state }));

test.each<[string, () => unknown]>([
  ["words: they must not all be zero", xoshiro({ words: [0, 0, 0, 0] })],
  ["words: expected at least 4 items, found 3", xoshiro({ words: [1, 2, 3] })],
  ["words[1]: expected a whole number from 0", xoshiro({ words: [1, -2, 3, 4] })],
  ["key[0]: expected a whole number", xoshiro({ words: [1, 2, 3, 4], key: [0.5, 2, 3, 4] })],
  ['Did you mean "key"?', xoshiro({ words: [1, 2, 3, 4], keys: [1, 2, 3, 4] })],
  ["expected an object, found nothing", () => restoreRng(untyped(undefined))],
  [
    "must not all be zero",
    () => restoreMt19937({ ...mt19937(1).save(), words: [1, ...times(623, () => 0)] }),
  ],
  ["increment: it must be odd", () => restorePcg32({ ...pcg32(1).save(), increment: "0" })],
  ["below 2^64", () => restorePcg32({ ...pcg32(1).save(), state: `${2n ** 64n}` })],
])("a damaged state is refused: %s", (message, use) => {
  expect(refusal(use)).toMatchObject({
    code: "corrupt-save",
    message: expect.stringContaining(message),
  });
});

describe("draw", () => {
  test("gives the value and the next state, and leaves the old state as it was", () => {
    const twin = createRng(1);
    const state = deepFreeze(twin.save());
    expect(draw(state, (rng) => rng.shuffle("abcdef"))).toEqual([
      twin.shuffle("abcdef"),
      twin.save(),
    ]);
  });

  test("needs a function", () => {
    expect(refusal(() => draw(createRng(1).save(), untyped(6))).code).toBe("bad-argument");
  });
});
