import { createRng } from "@games/rng";
import { type Rules, classic, defineRules, judge, lizardSpock } from "@games/rps";
import { playField, playMatch } from "@games/rps/arena";
import { type BotName, createBot } from "@games/rps/bots";
import { describe, expect, test } from "vitest";
import { hasReferenceData, referenceText } from "../../internal/test/reference-data.js";
import { crossValidate, fitPrior, mean, parseHumanGames } from "../scripts/human-games.js";
import { HUMAN_PRIOR } from "../src/bots/champion/human-prior.js";
import { well } from "./examples.js";
import { contextTree } from "./rivals/context-tree.js";
import { mindReader } from "./rivals/mind-reader.js";
import { reservoir } from "./rivals/reservoir.js";

const POINTS = { win: 1, tie: 0, loss: -1 };

/** The chance of each move, found by sweeping the bot's one draw across its range. */
function probed(rules: Rules, probes: number) {
  let draw = 0;
  const bot = createBot("champion", () => draw, rules);
  const moves = () =>
    Array.from({ length: probes }, (_, probe) => {
      draw = (probe + 0.5) / probes;
      return bot.move();
    });
  return { bot, moves };
}

describe("against programs", () => {
  test.each<[BotName, number, number]>([
    ["constant", 990, 990],
    ["biased", 180, 140],
    ["cycling", 985, 980],
    ["beat-last", 980, 950],
    ["win-stay-lose-shift", 980, 900],
    ["frequency", 600, 400],
    ["markov", 400, 150],
    ["second-guesser", 60, 60],
  ])("it beats %s by %i a match, and by %i at lizard-Spock", async (name, ...floors) => {
    for (const [index, rules] of [classic as Rules, lizardSpock].entries()) {
      const options = { rules, matches: 4 };
      const standing = await playField("champion", [name], createRng(1).random, options);
      expect(standing.return.mean).toBeGreaterThan(floors[index]!);
    }
  });

  test.each([contextTree, reservoir])("it holds its own against $name", async (rival) => {
    const strength = await playField(rival, ["markov"], createRng(1).random, { matches: 2 });
    expect(strength.return.mean).toBeGreaterThan(100);
    const standing = await playField("champion", [rival], createRng(1).random, { matches: 20 });
    expect(standing.return.mean).toBeGreaterThan(-10);
  });

  test("an opponent that runs a copy of it wins next to nothing", async () => {
    const standing = await playField("champion", [mindReader], createRng(1).random, {
      matches: 40,
      rounds: 100,
    });
    expect(standing.return.mean).toBeGreaterThan(-10);
  });

  test.each<Rules>([classic, lizardSpock, well])(
    "in $name, the best reply to its every move expects less than 10 in a match",
    (rules) => {
      const { bot, moves } = probed(rules, 300);
      const rng = createRng(1);
      let loss = 0;
      for (let round = 0; round < 1000; round++) {
        const plan = moves();
        const gains = rules.moves.map((reply) =>
          mean(plan.map((move) => POINTS[judge(reply, move, rules)])),
        );
        const most = Math.max(...gains);
        loss += most;
        bot.observe({ bot: rng.pick(plan), opponent: rules.moves[gains.indexOf(most)]! });
      }
      // Probing in steps of 1/300 can overstate each round's loss by about that much.
      expect(loss).toBeLessThan(10);
      // By now it has fallen back to the equilibrium, which at the well has no rock.
      const rocks = moves().filter((move) => move === "rock").length / 300;
      expect(rocks).toBeCloseTo(rules === well ? 0 : 1 / rules.moves.length, 1);
    },
  );

  test("it notices when a long-random opponent turns predictable", async () => {
    const { random } = createRng(1);
    let round = 0;
    const create = () => ({
      move: () => classic.moves[round++ < 3000 ? Math.floor(random() * 3) : round % 2]!,
    });
    const match = await playMatch("champion", { name: "sleeper", create }, random, {
      rounds: 3500,
    });
    expect(match.score).toBeGreaterThan(350);
  });

  test("it learns a game of 101 moves", async () => {
    const moves = Array.from({ length: 101 }, (_, index) => `m${index}`);
    const beats = moves.flatMap((move, at) =>
      moves.slice(1, 51).map((_, step) => [move, "beats", moves[(at + step + 1) % 101]!] as const),
    );
    const options = { rules: defineRules({ moves, beats }), rounds: 100 };
    const match = await playMatch("champion", "cycling", createRng(1).random, options);
    expect(match.score).toBeGreaterThan(80);
  });
});

describe.skipIf(!hasReferenceData)("against people", () => {
  const games = () => parseHumanGames(referenceText("rps/human-games.json"));

  test("the prior is the one that the recorded games give", () => {
    expect(HUMAN_PRIOR).toEqual(fitPrior(games()));
  });

  test("cross-validated, it scores 0.44 a round, and 0.21 in the first 30", () => {
    const scores = crossValidate(games(), 10);
    expect(mean(scores.map(({ whole }) => whole))).toBeGreaterThan(0.44);
    expect(mean(scores.map(({ early }) => early))).toBeGreaterThan(0.21);
  });
});
