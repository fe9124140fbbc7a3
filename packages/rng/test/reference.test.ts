import { type Words, restoreRng } from "@games/rng";
import { javaRandom, mt19937, numpyRandom, pcg32, pythonRandom } from "@games/rng/compat";
import { describe, expect, test } from "vitest";
import { hasReferenceData, referenceJson } from "../../internal/test/reference-data.js";
import { call } from "./fixtures.js";
import { range, times } from "./statistics.js";

interface Case {
  seed: string;
  seedType?: string;
  stream: string;
  skip: number | string;
  jumps: number;
  call: string;
  args: number[];
  values: unknown[];
}

const GENERATORS: Record<string, (reference: Case) => object> = {
  xoshiro128starstar({ seed, jumps }) {
    const words = seed.split(",").map(Number) as unknown as Words;
    const rng = restoreRng({ algorithm: "xoshiro128**", words });
    times(jumps, () => rng.jump());
    return rng;
  },
  "java-util-random": ({ seed }) => javaRandom(BigInt(seed)),
  "cpython-random": ({ seed, seedType }) => pythonRandom(seedType === "str" ? seed : BigInt(seed)),
  "numpy-default-rng": ({ seed }) => numpyRandom(BigInt(seed)),
  mt19937({ seed, skip }) {
    const generator = mt19937(Number(seed));
    times(Number(skip), generator.uint32);
    return generator;
  },
  pcg32({ seed, stream, skip }) {
    const generator = pcg32(BigInt(seed), BigInt(stream));
    generator.advance(BigInt(skip));
    return generator;
  },
};

function nextValue(generator: object, { call: method, args }: Case) {
  const takesList = ["shuffle", "choice", "sample"].includes(method);
  const given = takesList ? [range(args[0]!), ...args.slice(1)] : args;
  const value = call(generator, method === "next" ? "uint32" : method, given);
  return typeof value === "bigint" ? `${value}` : value;
}

describe.skipIf(!hasReferenceData)("the output of the real generators", () => {
  test.each(Object.keys(GENERATORS))("every case of %s is matched", (name) => {
    const { cases } = referenceJson<{ cases: Case[] }>(`rng/${name}.json`);
    expect(cases.length).toBeGreaterThan(0);
    for (const reference of cases) {
      const generator = GENERATORS[name]!(reference);
      const values = reference.values.map(() => nextValue(generator, reference));
      const expected = /gauss/i.test(reference.call)
        ? reference.values.map((value) => expect.closeTo(value as number, 12))
        : reference.values;
      expect(values, `${reference.call}(${reference.args}), seed ${reference.seed}`).toEqual(
        expected,
      );
    }
  });
});
