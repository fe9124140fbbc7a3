// The champion's bit tricks, each against a slow and obvious version.
import { createRng } from "@games/rng";
import { type Rules, classic, lizardSpock } from "@games/rps";
import { describe, expect, test } from "vitest";
import { boardOf } from "../src/bots/board.js";
import { Clues } from "../src/bots/champion/clues.js";
import { CONTEXTS, type Context } from "../src/bots/champion/contexts.js";
import { Echoes } from "../src/bots/champion/echoes.js";
import { Tallies } from "../src/bots/champion/tallies.js";
import { History } from "../src/bots/history.js";
import { Memory } from "../src/bots/strategy.js";
import { payoffsOf } from "../src/payoffs.js";

type Side = "theirs" | "ours";
type Round = Record<Side, number>;
const SIDES: Side[] = ["theirs", "ours"];

const settingOf = (rules: Rules) => ({
  board: boardOf(payoffsOf(rules)),
  history: new History(),
  memory: new Memory(),
});

/** Random rounds, with stretches that repeat earlier ones from any distance. */
function roundsOf(size: number, count: number) {
  const rng = createRng(size);
  const rounds: Round[] = [];
  while (rounds.length < count) {
    rounds.push({ theirs: rng.int(0, size - 1), ours: rng.int(0, size - 1) });
    const start = rng.int(0, rounds.length - 1);
    if (rng.bool(0.05)) rounds.push(...rounds.slice(start, start + rng.int(1, 30)));
  }
  return rounds;
}

/** What followed the nearest of the longest matches, of up to 20 rounds and 960 back. */
function echoOf(past: Round[], sides: Side[]) {
  let [longest, echo]: [number, Round?] = [0];
  for (let distance = 1; distance <= 960; distance++) {
    const isSame = (ago: number) =>
      sides.every((side) => past.at(-ago - distance)?.[side] === past.at(-ago)?.[side]);
    let length = 0;
    while (length < 20 && length + distance < past.length && isSame(length + 1)) length++;
    if (length > longest) [longest, echo] = [length, past.at(-distance)];
  }
  return echo;
}

function viewOf(context: Context, past: Round[], size: number) {
  const move = (side: Side, ago: number) => past.at(-ago)?.[side] ?? 0;
  const [theirs, ours] = [move("theirs", 1), move("ours", 1)];
  const origin = { none: 0, theirs, ours, both: (theirs + ours) % size }[context.anchor];
  const steps = SIDES.map((side) =>
    Array.from({ length: context[side] }, (_, at) => (move(side, at + 1) - origin + size) % size),
  );
  return { origin, situation: `${past.length % context.period} ${steps.join()}` };
}

/** The one move with the most weight, or `size` if there is none. */
function leaderOf(moves: number[], size: number, fade: number) {
  const weights = Array.from({ length: size }, (_, move) =>
    moves.reduce((sum, each) => sum * fade + Number(each === move), 0),
  );
  const leaders = [...weights.keys()].filter((move) => weights[move] === Math.max(...weights));
  return leaders.length === 1 ? leaders[0] : size;
}

describe("the champion's clues", () => {
  test.each<Rules>([classic, lizardSpock])("echoes in $name follow the longest match", (rules) => {
    const setting = settingOf(rules);
    const { size } = setting.board;
    const echoes = new Echoes(setting);
    const guesses = new Uint8Array(Echoes.GUESSES);
    const past: Round[] = [];
    for (const round of roundsOf(size, 1500)) {
      // Skipped rounds have to be caught up with, as after a restore.
      if (past.length < 50 || past.length % 7 === 0) {
        echoes.report(guesses, 0);
        const slow = [["theirs"] as Side[], ["ours"] as Side[], SIDES].flatMap((sides) => {
          const echo = echoOf(past, sides);
          return SIDES.map((side) => echo?.[side] ?? size);
        });
        expect([...guesses], `round ${past.length}`).toEqual(slow);
      }
      setting.history.add(round.ours, round.theirs);
      past.push(round);
    }
  });

  test("tallies give the commonest, the lately commonest and the latest move in each situation", () => {
    const setting = settingOf(classic);
    const tallies = new Tallies(setting);
    const clues = new Clues(3, Tallies.GUESSES, Tallies.SPREADS);
    const steps = new Map<string, number[]>();
    const past: Round[] = [];
    for (const round of roundsOf(3, 200)) {
      tallies.report(clues);
      const slow = CONTEXTS.flatMap((context, index) =>
        SIDES.flatMap((side) => {
          const { origin, situation } = viewOf(context, past, 3);
          const key = `${index} ${side} ${situation}`;
          const earlier = steps.get(key) ?? [];
          steps.set(key, [...earlier, (round[side] - origin + 3) % 3]);
          const moves = earlier.map((step) => (step + origin) % 3);
          return [leaderOf(moves, 3, 1), leaderOf(moves, 3, 0.85), moves.at(-1) ?? 3];
        }),
      );
      expect([...clues.guesses], `round ${past.length}`).toEqual(slow);
      tallies.learn(round.ours, round.theirs);
      setting.history.add(round.ours, round.theirs);
      past.push(round);
    }
  });
});
