import { type Rng, createRng, restoreRng, weighted } from "@games/rng";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deepFreeze } from "../../internal/test/deep-freeze.js";
import { refusal, untyped } from "./refusal.js";
import { expectEven, expectFit, expectUniform, fitScore, range, times } from "./statistics.js";

const SAFE = Number.MAX_SAFE_INTEGER;

/** Lemire's method as the paper states it, on the top `bits` of each word. */
function plainBelow(rng: Rng, bound: number, bits = 32) {
  const wrap = 2n ** BigInt(bits);
  for (;;) {
    const product = BigInt(rng.uint32() >>> (32 - bits)) * BigInt(bound);
    if (product % wrap >= wrap % BigInt(bound)) return Number(product / wrap);
  }
}

/** Fisher and Yates, where four places at a time are the digits of one number. */
function plainShuffle(rng: Rng, length: number) {
  const deck = range(length);
  for (let left = length; left > 1;) {
    const bounds = left <= 64 && left >= 4 ? range(4).map((step) => left - step) : [left];
    let ways = bounds.reduce((product, bound) => product * bound);
    const number = plainBelow(rng, ways, bounds.length > 1 ? 26 : 32);
    for (const bound of bounds) {
      ways /= bound;
      const place = Math.floor(number / ways) % bound;
      left--;
      [deck[place], deck[left]] = [deck[left]!, deck[place]!];
    }
  }
  return deck;
}

test("the test of fit catches the bias of a remainder", () => {
  const rng = createRng(1);
  const cells = times(100_000, () => (rng.uint32() >>> 26) % 6);
  expect(
    fitScore(
      cells,
      times(6, () => 1 / 6),
    ),
  ).toBeGreaterThan(4);
});

describe("random", () => {
  test("is uniform in its highest bits and in its lowest", () => {
    const draws = times(100_000, createRng(1).random);
    expectUniform(draws);
    expectEven(
      draws.map((draw) => (draw * 2 ** 53) % 64),
      64,
    );
  });

  test("detached, it draws from the same stream", () => {
    const [rng, twin] = [createRng(1), createRng(1)];
    const { random } = rng;
    expect([random(), rng.uint32(), random()]).toEqual([
      twin.random(),
      twin.uint32(),
      twin.random(),
    ]);
  });
});

describe("int", () => {
  test("agrees with exact arithmetic for every bound up to 2^32", () => {
    const bound = fc.oneof(
      fc.integer({ min: 1, max: 70_000 }),
      fc.integer({ min: 1, max: 2 ** 32 }),
      fc.constantFrom(0xffff, 0x10000, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1, 2 ** 32),
    );
    const property = fc.property(fc.integer(), bound, (seed, size) => {
      const [rng, twin] = [createRng(seed), createRng(seed)];
      expect(times(50, () => rng.int(0, size - 1))).toEqual(
        times(50, () => plainBelow(twin, size)),
      );
    });
    fc.assert(property, { numRuns: 500 });
  });

  test("throws away a word that would bias a die", () => {
    const startsWithZero = { algorithm: "xoshiro128**", words: [9e8, 0, 3e9, 4] } as const;
    const [rng, twin] = [restoreRng(startsWithZero), restoreRng(startsWithZero)];
    expect(twin.uint32()).toBe(0);
    expect(rng.int(1, 6)).toBe(twin.int(1, 6));
    expect(rng.save()).toEqual(twin.save());
  });

  test.each([
    [1, 6],
    [0, 3 * 2 ** 30 - 1],
    [-3, 3 * 2 ** 31 - 4],
    [0, 3 * 2 ** 51 - 1],
    [-SAFE, SAFE],
  ])("from %d to %d is unbiased, in its thirds and its remainders", (min, max) => {
    const rng = createRng(max);
    const size = BigInt(max) - BigInt(min) + 1n;
    const offsets = times(30_000, () => BigInt(rng.int(min, max)) - BigInt(min));
    expectEven(
      offsets.map((offset) => Number((offset * 3n) / size)),
      3,
    );
    expectEven(
      offsets.map((offset) => Number(offset % 6n)),
      6,
    );
  });

  test("stays within any safe range", () => {
    fc.assert(
      fc.property(fc.maxSafeInteger(), fc.maxSafeInteger(), (first, second) => {
        const [min, max] = [Math.min(first, second), Math.max(first, second)];
        const value = createRng(first).int(min, max);
        return Number.isSafeInteger(value) && value >= min && value <= max;
      }),
    );
  });
});

describe("bigint", () => {
  test.each([0n, 30n, 31n, 62n, 63n, 200n])("over 3 × 2^%d values is unbiased", (bits) => {
    const rng = createRng(bits);
    const offsets = times(9000, () => rng.bigint(-7n, (3n << bits) - 8n) + 7n);
    expectEven(
      offsets.map((offset) => Number(offset >> bits)),
      3,
    );
    expectEven(
      offsets.map((offset) => Number(offset % 3n)),
      3,
    );
  });

  test("over a range that int can take, it gives what int gives", () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 0, max: 2 ** 52 }), (min, span) => {
        const value = createRng(span).bigint(BigInt(min), BigInt(min + span));
        expect(value).toBe(BigInt(createRng(span).int(min, min + span)));
      }),
    );
  });
});

test("bool is true with its probability: never at 0, always at 1", () => {
  const rng = createRng(1);
  expectFit(
    times(20_000, () => Number(rng.bool(0.3))),
    [0.7, 0.3],
  );
  expectEven(
    times(20_000, () => Number(rng.bool())),
    2,
  );
  expect(times(1000, () => rng.bool(0))).not.toContain(true);
  expect(times(1000, () => rng.bool(1))).not.toContain(false);
});

test("pick gives each item as often as the next", () => {
  const rng = createRng(1);
  expectEven(
    times(20_000, () => rng.pick(Uint8Array.of(0, 1, 2, 3, 4))),
    5,
  );
});

/** Numbers each different list in the order that they first appear. */
function numbered(lists: readonly number[][]) {
  const names = lists.map(String);
  const numbers = new Map([...new Set(names)].map((name, at) => [name, at]));
  return names.map((name) => numbers.get(name)!);
}

describe("shuffle", () => {
  test("agrees with the plain version for every length up to 140", () => {
    for (const length of range(141)) {
      const [rng, twin] = [createRng(length), createRng(length)];
      const decks = times(5, () => rng.shuffle(range(length)));
      expect(decks).toEqual(times(5, () => plainShuffle(twin, length)));
    }
  });

  test("gives each of the 720 orders of six cards as often as the next", () => {
    const rng = createRng(1);
    expectEven(numbered(times(50_000, () => rng.shuffle(range(6)))), 720);
  });

  test("puts each of 52 cards in each place as often as in the next", () => {
    const rng = createRng(1);
    const decks = times(5000, () => rng.shuffle(range(52)));
    expectEven(
      decks.flatMap((deck) => deck.map((card, place) => 52 * card + place)),
      52 * 52,
    );
  });

  test("returns an array, and leaves the items as they were", () => {
    expect(
      createRng(1)
        .shuffle(deepFreeze(range(9)))
        .sort(),
    ).toEqual(range(9));
    expect(
      createRng(1)
        .shuffle(Uint8Array.from(range(9)))
        .sort(),
    ).toEqual(range(9));
  });
});

test("the items of text are its code points, so an emoji stays whole", () => {
  const [text, items] = ["🎲a🃏", ["🎲", "a", "🃏"]];
  const draws = (list: ArrayLike<string>) => {
    const rng = createRng(1);
    const pick = weighted(list, [1, 2, 3]);
    return times(9, () => [rng.pick(list), rng.shuffle(list), rng.sample(list, 3), pick(rng)]);
  };
  expect(draws(text)).toEqual(draws(items));
});

describe("sample", () => {
  test("gives each ordered three of six as often as the next", () => {
    const rng = createRng(1);
    expectEven(numbered(times(20_000, () => rng.sample(range(6), 3))), 120);
  });

  test("never repeats an item, from none of them to all", () => {
    for (const count of range(31)) {
      expect(new Set(createRng(count).sample(deepFreeze(range(30)), count)).size).toBe(count);
    }
  });

  test("reads only the items that it returns", () => {
    const read: number[] = [];
    const million = new Proxy({ length: 1e6 } as ArrayLike<number>, {
      get(list, key) {
        if (key === "length") return list.length;
        read.push(Number(key));
        return Number(key);
      },
    });
    expect(createRng(1).sample(million, 5)).toEqual(read);
    expect(read).toHaveLength(5);
  });
});

test.each<[string, (rng: Rng) => unknown]>([
  ["int: max must be a safe integer from 6, found 1", (rng) => rng.int(6, 1)],
  ["int: min must be a safe integer, found NaN", (rng) => rng.int(NaN, 1)],
  ["int: min must be a safe integer, found 0.5", (rng) => rng.int(0.5, 1)],
  ['int: min must be a safe integer, found "1"', (rng) => rng.int(untyped("1"), 6)],
  ["int: min must be a safe integer, found 1n", (rng) => rng.int(untyped(1n), 6)],
  [
    "int: max must be a safe integer from 6, found nothing",
    (rng) => rng.int(6, untyped(undefined)),
  ],
  ["int: max must be a safe integer from 0, found 9007199254740992", (rng) => rng.int(0, 2 ** 53)],
  ["bigint: min must be a bigint, found 1", (rng) => rng.bigint(untyped(1), 6n)],
  ["bigint: max must be a bigint from 6, found 1n", (rng) => rng.bigint(6n, 1n)],
  ["bool: probability must be from 0 to 1, found 50", (rng) => rng.bool(50)],
  ["bool: probability must be from 0 to 1, found NaN", (rng) => rng.bool(NaN)],
  ["pick: items.length must be at least 1, found 0", (rng) => rng.pick([])],
  ["pick: items must be a list, found an object", (rng) => rng.pick(untyped(new Set([1])))],
  ["pick: items must be a list, found a function", (rng) => rng.pick(untyped((_: 1) => _))],
  ["shuffle: items must be a list, found null", (rng) => rng.shuffle(untyped(null))],
  ["sample: items must be a list, found an object", (rng) => rng.sample({ length: 2 ** 40 }, 1)],
  ["sample: count must be a whole number from 0 to 2, found 3", (rng) => rng.sample([1, 2], 3)],
  [
    "fork: label must be a finite number, a bigint or text, found a list",
    (rng) => rng.fork(untyped([])),
  ],
])("a bad argument is refused before anything is drawn: %s", (message, use) => {
  const rng = createRng(1);
  expect(refusal(() => use(rng))).toMatchObject({ code: "bad-argument", message });
  expect(rng.save()).toEqual(createRng(1).save());
});
