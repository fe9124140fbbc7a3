import { readFileSync } from "node:fs";
import { createRng } from "@games/rng";
import { type ClassicMove, type Rules, classic, defineRules, judge, lizardSpock } from "@games/rps";
import {
  type Bot,
  type BotName,
  botNames,
  createBot,
  equilibrium,
  restoreBot,
} from "@games/rps/bots";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutatedValue } from "../../internal/test/mutations.js";
import { errorOf, well } from "./examples.js";

const MOVES: Record<string, ClassicMove> = { p: "paper", s: "scissors", r: "rock" };

/** A bot that has seen rounds such as "rp ss": its own move, then its opponent's. */
function having(name: BotName, rounds: string) {
  const bot = createBot(name, createRng(1).random);
  for (const [ours, theirs] of rounds.match(/\w\w/g) ?? []) {
    bot.observe({ bot: MOVES[ours!]!, opponent: MOVES[theirs!]! });
  }
  return bot;
}

/** Plays an opponent who often repeats a move, and gives the bot's moves. */
function spar(bot: Bot<string>, rounds: number) {
  const rng = createRng("opponent");
  let opponent = bot.rules.moves[0]!;
  return Array.from({ length: rounds }, () => {
    const move = bot.move();
    if (rng.bool(0.7)) opponent = rng.pick(bot.rules.moves);
    bot.observe({ bot: move, opponent });
    return move;
  });
}

describe("the sparring bots", () => {
  test("rps 5: the random bot plays floor(1 + random() * 3), in the menu's numbering", () => {
    const draws = [0, 0.333, 0.334, 0.666, 0.667, 0.999];
    const bot = createBot("random", () => draws.shift()!);
    const moves = [...draws].map(() => bot.move());
    expect(moves).toEqual(["paper", "paper", "scissors", "scissors", "rock", "rock"]);
  });

  test.each<[BotName, string, ClassicMove]>([
    ["constant", "rp rp", "rock"],
    ["cycling", "pp", "scissors"],
    ["cycling", "pp sp rp", "paper"],
    ["beat-last", "rr rs", "rock"],
    ["win-stay-lose-shift", "rs", "rock"],
    ["win-stay-lose-shift", "rp", "paper"],
    ["frequency", "rp rp rp rr", "scissors"],
    ["markov", "rp rs rr rr rr rp", "rock"],
    ["second-guesser", "rr rp rr rp rr rp rr rp rr rp rr", "scissors"],
  ])("%s answers %s with %s", (name, rounds, move) => {
    expect(having(name, rounds).move()).toBe(move);
  });

  test("the biased bot plays rock half the time", () => {
    const rocks = spar(having("biased", ""), 4000).filter((move) => move === "rock");
    expect(rocks.length / 4000).toBeCloseTo(0.5, 1);
  });
});

describe.each(botNames)("%s", (name) => {
  test("never learns from moving, and never draws while observing", () => {
    const rng = createRng(1);
    const [asked, unasked] = [createBot(name, rng.random), createBot(name, () => NaN)];
    for (let round = 0; round < 1010; round++) {
      asked.move();
      asked.move();
      const played = { bot: rng.pick(classic.moves), opponent: rng.pick(classic.moves) };
      for (const bot of [asked, unasked]) bot.observe(played);
    }
    expect(JSON.stringify(asked.save())).toBe(JSON.stringify(unasked.save()));
  });

  test.each<[number, Rules]>([
    [0, classic],
    [40, well],
    [1000, classic],
    [1100, lizardSpock],
  ])("goes on exactly when restored after %i rounds", (rounds, rules) => {
    let rng = createRng(1);
    const bot = createBot(name, () => rng.random(), rules);
    spar(bot, rounds);
    const restored = restoreBot(JSON.parse(JSON.stringify(bot.save())), createRng(2).random);
    rng = createRng(2);
    expect(spar(restored, 100)).toEqual(spar(bot, 100));
    expect(JSON.stringify(restored.save())).toBe(JSON.stringify(bot.save()));
  });
});

describe("a caller's mistake", () => {
  test("is refused by name", () => {
    expect(errorOf(() => createBot("champoin" as never, Math.random))).toEqual({
      code: "unknown-bot",
      message: 'name: no bot is called "champoin". Did you mean "champion"?',
    });
    expect(errorOf(() => createBot("random", undefined as never)).code).toBe("needs-random");
    expect(errorOf(() => createBot("champion", () => 1).move()).code).toBe("bad-argument");
  });

  test("teaches the bot nothing", () => {
    const bot = having("champion", "rp");
    const { message } = errorOf(() => bot.observe({ bot: "rock", opponent: "lizard" as never }));
    expect(message).toMatch(/^round\.opponent: /);
    expect(bot.save()).toEqual(having("champion", "rp").save());
  });
});

describe("a saved bot", () => {
  const fixture = (name: string) =>
    JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

  test("of version 1 opens, and knows its opponent", () => {
    expect(restoreBot(fixture("bot-1"), () => 0.9).move()).toBe("paper");
  });

  test("with the memory of another release learns again from its rounds", () => {
    const state = fixture("bot-1-long");
    const later = { ...state, memory: { edition: 1000 } };
    expect(restoreBot(state, () => 0).move()).toBe("rock");
    expect(restoreBot(later, () => 0).move()).toBe("paper");
  });

  test.each([
    [undefined, "foreign-save"],
    [{ ...fixture("bot-1"), version: 2 }, "newer-save"],
    [{ ...fixture("bot-1"), rounds: 5 }, "corrupt-save"],
    [{ ...fixture("bot-1"), rounds: 5n }, "corrupt-save"],
    [{ ...fixture("bot-1-long"), name: "champion" }, "corrupt-save"],
  ])("is refused when it is not one (%#)", (state, code) => {
    expect(errorOf(() => restoreBot(state, Math.random)).code).toBe(code);
  });

  test("once mutated, plays on or gives the package's error", () => {
    fc.assert(
      fc.property(mutatedValue(fixture("bot-1")), (state) => {
        const { code } = errorOf(() => spar(restoreBot(state as never, createRng(1).random), 3));
        expect(code ?? "fine").toMatch(/fine|-save$/);
      }),
    );
  });

  test("keeps the layout of the champion's memory for as long as it keeps its edition", () => {
    const { memory } = having("champion", "rp".repeat(1001)).save();
    const { edition, blocks } = memory as { edition: number; blocks: number[][] };
    expect([edition, blocks.map(({ length }) => length)]).toEqual([
      1,
      [27818, 396, 450, 1, 450, 1, 8, 64, 1],
    ]);
  });

  test("plays legal moves whatever numbers its memory holds", () => {
    const bot = having("champion", "rp".repeat(1001));
    const state = bot.save();
    const { edition, blocks } = state.memory as { edition: number; blocks: number[][] };
    for (const junk of [-0.1, 0.5, 1e15, -1e15]) {
      const memory = { edition, blocks: blocks.map((block) => block.map(() => junk)) };
      const moves = spar(restoreBot({ ...state, memory }, createRng(1).random), 20);
      expect(classic.moves).toEqual(expect.arrayContaining(moves));
    }
  });
});

describe("the equilibrium", () => {
  test("is uniform in a balanced game, and leaves out a move that is never worth playing", () => {
    expect(equilibrium()).toEqual({ paper: 1 / 3, scissors: 1 / 3, rock: 1 / 3 });
    const third = expect.closeTo(1 / 3, 9);
    expect(equilibrium(well)).toEqual({ paper: third, scissors: third, rock: 0, well: third });
  });

  test.each([2, 4, 7, 12, 101])("of any game of %i moves loses to no move", (size) => {
    const rng = createRng(size);
    const moves = Array.from({ length: size }, (_, index) => `m${index}`);
    for (let game = 0; game < 300 / size; game++) {
      const pairs = moves.flatMap((a, at) => moves.slice(0, at).map((b) => rng.shuffle([a, b])));
      const decided = pairs.filter((_, at) => at === 0 || rng.bool(0.8));
      const rules = defineRules({ moves, beats: decided.map(([a, b]) => [a!, "beats", b!]) });
      const chances = equilibrium(rules);
      const total = (worth: (move: string) => number) =>
        moves.reduce((sum, move) => sum + chances[move]! * worth(move), 0);
      const against = (reply: string) =>
        total((move) => ({ win: 1, tie: 0, loss: -1 })[judge(move, reply, rules)]);
      expect(total(() => 1)).toBeCloseTo(1, 9);
      expect(Math.min(...moves.map(against))).toBeGreaterThan(-1e-7);
    }
  });
});

describe("habits", () => {
  function habitsOf(player: BotName, rounds: number, seed = 1) {
    const { random } = createRng(seed);
    const [watcher, watched] = [createBot("random", random), createBot(player, random)];
    for (let round = 0; round < rounds; round++) {
      const [bot, opponent] = [watcher.move(), watched.move()];
      watcher.observe({ bot, opponent });
      watched.observe({ bot: opponent, opponent: bot });
    }
    return watcher.habits();
  }

  test.each<[BotName, string]>([
    ["biased", "You favour rock."],
    ["cycling", "You switch to what beats your own last move."],
    ["beat-last", "You play what beats your opponent's last move."],
  ])("of the %s bot are found, once", (name, text) => {
    expect(habitsOf(name, 400).map((habit) => habit.text)).toEqual([text]);
  });

  test("may depend on how the last round went", () => {
    const texts = habitsOf("win-stay-lose-shift", 100).map((habit) => habit.text);
    expect(texts).toContain("After a win, you play the same move again.");
  });

  test("come with their evidence", () => {
    expect(habitsOf("constant", 31)).toEqual([
      { text: "You favour rock.", times: 30, outOf: 30, expected: 10 },
    ]);
  });

  test("are seldom found in a player who has none", () => {
    const seeds = Array.from({ length: 100 }, (_, seed) => seed);
    expect(seeds.filter((seed) => habitsOf("random", seed, seed).length).length).toBeLessThan(5);
  });
});
