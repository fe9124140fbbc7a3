import { createRng } from "@games/rng";
import { type ClassicMove, lizardSpock } from "@games/rps";
import { type Entrant, playField, playMatch, playTournament } from "@games/rps/arena";
import { describe, expect, test, vi } from "vitest";

const random = () => createRng(1).random;

/** An entrant whose move depends on the round, from 1, and the match, from 0. */
function scripted(name: string, moveAt: (round: number, match: number) => unknown): Entrant {
  let matches = 0;
  return {
    name,
    create() {
      const match = matches++;
      let round = 0;
      return { move: () => moveAt(++round, match) as ClassicMove };
    },
  };
}

/** Against rock, it loses by these margins in successive matches. */
const losingBy = (name: string, margins: number[]) =>
  scripted(name, (round, match) => {
    const margin = margins[match]!;
    if (round > Math.abs(margin)) return "rock";
    return margin > 0 ? "scissors" : "paper";
  });

const broken = (): never => {
  throw new Error("out of ideas");
};

describe("a match", () => {
  test("is scored from the first player's side", async () => {
    const match = await playMatch("cycling", "constant", random(), { rounds: 10 });
    expect(match).toEqual({ wins: 4, losses: 3, ties: 3, score: 1, forfeits: [] });
  });

  test("tells each player the round from its own side, and closes it", async () => {
    const player = { move: async () => "lizard" as const, observe: vi.fn(), close: vi.fn() };
    const entrant = { name: "async", create: async () => player };
    await playMatch("constant", entrant, random(), { rules: lizardSpock, rounds: 1 });
    expect(player.observe.mock.calls).toEqual([[{ bot: "lizard", opponent: "spock" }]]);
    expect(player.close).toHaveBeenCalledOnce();
  });

  test.each([
    ["throws", broken, "out of ideas"],
    ["rejects", async () => broken(), "out of ideas"],
    ["answers nonsense", () => "dynamite", 'found "dynamite"'],
  ])("a player that %s loses that round and the rest", async (_, fail, reason) => {
    const flaky = scripted("flaky", (round) => (round < 4 ? "paper" : fail()));
    expect(await playMatch(flaky, "constant", random(), { rounds: 10 })).toEqual({
      wins: 3,
      losses: 7,
      ties: 0,
      score: -4,
      forfeits: [
        { name: "flaky", opponent: "constant", round: 4, reason: expect.stringContaining(reason) },
      ],
    });
  });

  test("when both forfeit at once, the rest is tied", async () => {
    const [first, second] = [scripted("first", broken), scripted("second", broken)];
    const match = await playMatch(first, second, random());
    expect(match).toMatchObject({ wins: 0, losses: 0, ties: 1000, forfeits: { length: 2 } });
  });

  test("an entrant that makes no player forfeits", async () => {
    const match = await playMatch("random", { name: "empty", create: () => 7 as never }, random());
    expect(match).toMatchObject({ score: 1000, forfeits: [{ name: "empty", round: 1 }] });
  });

  test("a faulty random is the caller's mistake, not a forfeit", async () => {
    await expect(playMatch("random", "random", () => 2)).rejects.toMatchObject({
      code: "bad-argument",
    });
  });
});

describe("the three figures", () => {
  const field = () => [
    losingBy("weak", [10, 12, 14, 16, 18]),
    losingBy("strong", [-2, -4, -6, -8, -10]),
  ];
  const options = { matches: 5, rounds: 20 };

  test("are the mean score, the worst mean loss, and their difference", async () => {
    const standing = await playField("constant", field(), random(), options);
    expect(standing).toMatchObject({
      return: { mean: 4 },
      exploitability: { mean: 6 },
      aggregate: { mean: -2 },
    });
  });

  test("have Student's intervals", async () => {
    const { matchups, ...figures } = await playField("constant", field(), random(), options);
    // Printed tables give t as 2.776 and 3.495 (4 degrees; 0.975, 0.9875), and 2.306 (8; 0.975).
    expect(matchups[0]!.high).toBeCloseTo(14 + 2.776 * Math.SQRT2, 2);
    expect(figures.return.low).toBeCloseTo(4 - 2.306, 2);
    expect(figures.exploitability.high).toBeCloseTo(6 + 2.776 * Math.SQRT2, 2);
    expect(figures.exploitability.low).toBeCloseTo(6 - 3.495 * Math.SQRT2, 2);
  });

  test("have intervals that hold the truth about 95 times in 100", async () => {
    // Every opponent is level with a random player, so all three figures are truly 0.
    const [draw, options] = [random(), { matches: 6, rounds: 30 }];
    const misses = { return: 0, exploitability: 0, aggregate: 0 };
    for (let trial = 0; trial < 400; trial++) {
      const standing = await playField("random", ["constant", "cycling", "biased"], draw, options);
      for (const key of ["return", "exploitability", "aggregate"] as const) {
        misses[key] += Number(standing[key].low > 0 || standing[key].high < 0);
      }
    }
    expect(Math.max(...Object.values(misses))).toBeLessThan(32);
    expect(misses.return).toBeGreaterThan(8);
  });
});

describe("a tournament", () => {
  const options = { matches: 2, rounds: 50 };

  test("ranks by aggregate, has a table that is zero-sum, and repeats", async () => {
    const run = () => playTournament(["constant", "champion", "beat-last"], random(), options);
    const { standings } = await run();
    expect(standings.map(({ name }) => name)).toEqual(["champion", "beat-last", "constant"]);
    expect(standings[0]!.matchups[0]!.mean).toBe(-standings[2]!.matchups[0]!.mean);
    expect((await run()).standings).toEqual(standings);
  });

  test("goes on without an entrant that forfeits three times running", async () => {
    const onProgress = vi.fn();
    const entrants = [scripted("broken", broken), "random", "cycling", "biased"] as const;
    const tournament = await playTournament(entrants, random(), { ...options, onProgress });
    expect(tournament).toMatchObject({ forfeits: { length: 3 }, withdrawn: ["broken"] });
    expect(tournament.standings[3]).toMatchObject({ name: "broken", return: { mean: -50 } });
    expect(onProgress.mock.calls).toEqual(Array.from({ length: 12 }, (_, at) => [at + 1, 12]));
  });

  test.each([
    [["random"], {}, "entrants: expected at least 2"],
    [["random", "random"], {}, 'entrants[1]: "random" is entered twice'],
    [["random", "markof"], {}, 'Did you mean "markov"?'],
    [["random", { name: "x" }], {}, "entrants[1].create: expected a function"],
    [["random", "markov"], { matches: 1 }, "options.matches: expected a whole number from 2"],
    [["random", "markov"], { onProgress: 1 }, "options.onProgress: expected a function"],
  ])("is refused with the reason (%#)", async (entrants, options, message) => {
    await expect(playTournament(entrants as never, random(), options as never)).rejects.toThrow(
      message,
    );
  });
});
