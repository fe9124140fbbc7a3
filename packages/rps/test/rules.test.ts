import { classic, defineRules, judge, lizardSpock, newGame, parseMove } from "@games/rps";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutatedValue } from "../../internal/test/mutations.js";
import { errorOf, well } from "./examples.js";

describe("judging", () => {
  test("rps 1: paper beats rock, scissors beats paper, rock beats scissors", () => {
    const table = classic.moves.map((first) => classic.moves.map((second) => judge(first, second)));
    expect(classic.moves).toEqual(["paper", "scissors", "rock"]);
    expect(table).toEqual([
      ["tie", "loss", "win"],
      ["win", "tie", "loss"],
      ["loss", "win", "tie"],
    ]);
  });

  test("in lizard-Spock each move beats two and loses to two", () => {
    const { moves } = lizardSpock;
    const beaten = moves.map((a) => moves.filter((b) => judge(a, b, lizardSpock) === "win"));
    expect(beaten).toEqual([
      ["rock", "spock"],
      ["paper", "lizard"],
      ["scissors", "lizard"],
      ["paper", "spock"],
      ["scissors", "rock"],
    ]);
  });

  test("moves that no rule mentions together tie", () => {
    const rules = defineRules({ moves: ["a", "b", "c"], beats: [["a", "beats", "b"]] });
    expect([judge("a", "c", rules), judge("b", "a", rules)]).toEqual(["tie", "loss"]);
  });

  test("a move may be called constructor or __proto__", () => {
    const moves = ["constructor", "__proto__"] as const;
    const rules = defineRules({ moves, beats: [["__proto__", "shadows", "constructor"]] });
    expect(judge("__proto__", "constructor", rules)).toBe("win");
    expect(errorOf(() => judge("constructor" as never, "rock")).code).toBe("unknown-move");
  });

  test("an unknown move is refused with a suggestion", () => {
    expect(errorOf(() => judge("rock", "papre" as never)).message).toBe(
      'second: expected "paper", "scissors" or "rock", found "papre". Did you mean "paper"?',
    );
  });
});

describe("a rule set of your own", () => {
  const ab = ["a", "beats", "b"];
  test.each([
    [{ moves: ["a"], beats: [ab] }, "rules.moves: expected at least 2"],
    [{ moves: ["a", "b", "A"], beats: [ab] }, 'rules.moves[2]: "A" is listed twice'],
    [{ moves: ["a", "b", " c"], beats: [ab] }, "rules.moves[2]: expected one line"],
    [{ moves: ["a", "b", "\u001b[2J"], beats: [ab] }, "rules.moves[2]: expected one line"],
    [{ moves: ["a", "b"], beats: [["a", "b"]] }, "rules.beats[0]: expected [winner, verb, loser]"],
    [{ moves: ["a", "b"], beats: [["a", "x", "a"]] }, '"a" cannot beat itself'],
    [{ moves: ["a", "b"], beats: [ab, ["b", "x", "a"]] }, "already meet in rules.beats[0]"],
    [{ moves: ["a", "rock"], beats: [["a", "x", "rokc"]] }, 'Did you mean "rock"?'],
    [{ moves: ["a", "b"], beat: [ab] }, 'Did you mean "beats"?'],
    [{ moves: Array.from({ length: 102 }, (_, at) => `${at}`) }, "at most 101"],
    [null, "rules: expected an object"],
  ])("is refused, with the place, when it is faulty (%#)", (rules, message) => {
    expect(errorOf(() => defineRules(rules as never))).toMatchObject({
      code: "bad-rules",
      message: expect.stringContaining(message),
    });
  });

  test("is a frozen copy", () => {
    const moves = ["a", "b"];
    const rules = defineRules({ moves, beats: [["a", "beats", "b"]] });
    moves.push("c");
    expect(rules).toEqual({ name: "custom", moves: ["a", "b"], beats: [ab] });
    expect([rules, rules.moves, rules.beats, rules.beats[0]].every(Object.isFrozen)).toBe(true);
  });

  test("once mutated, is accepted or gives the package's error", () => {
    fc.assert(
      fc.property(mutatedValue(well), (rules) => {
        expect([undefined, "bad-rules"]).toContain(errorOf(() => defineRules(rules as never)).code);
      }),
    );
  });
});

describe("a typed move", () => {
  const game = newGame({ rules: lizardSpock });

  test.each([
    ["1", "paper"],
    [" 05 ", "spock"],
    ["ROCK", "rock"],
    ["sc", "scissors"],
  ])("%j is %s", (text, move) => {
    expect(parseMove(game, text)).toBe(move);
  });

  test.each([
    ["s", '"s" could be scissors or spock.'],
    ["rokc", '"rokc" is not a move. Did you mean "rock"?'],
    ["0", '"0" is not a move. Type a number from 1 to 5, or a name.'],
    ["1.5", '"1.5" is not a move. Type a number from 1 to 5, or a name.'],
    ["", "Type a number from 1 to 5, or a name."],
  ])("%j is refused with the reason", (text, message) => {
    expect(errorOf(() => parseMove(game, text))).toEqual({ code: "unclear-text", message });
  });
});
