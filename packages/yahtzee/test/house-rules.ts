// Random small rule sets, and the obvious solver for any rules, which asks `play` about everything.
import { createRng } from "@games/rng";
import {
  type AnyGame,
  type AnyMove,
  type AnyRules,
  type BoxRule,
  type Card,
  type Dice,
  type Need,
  type RuleSet,
  defineRules,
  legalScores,
  newGame,
  play,
  totals,
} from "@games/yahtzee";
import { createCoach } from "@games/yahtzee/coach";
import { expect } from "vitest";
import { unlessRefused } from "./examples.js";
import { throwsOf } from "./plain-turn.js";

/** A playable rule set of so many boxes, with every kind of rule in it now and then. */
export function randomRules(seed: number, boxCount: number, mostDice: number): RuleSet {
  const { random } = createRng(`rules ${seed}`);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const pick = <const Item>(...items: Item[]) => items[upTo(items.length) - 1]!;
  for (;;) {
    const dice = upTo(mostDice);
    const need = () =>
      pick<Need | undefined>(
        undefined,
        "yahtzee",
        "furtherYahtzee",
        { alike: pick([2], [2, 1], [3], [2, 2]) },
        { run: pick(2, 3) },
        { faces: [[upTo(6)], [upTo(6), upTo(6)]] },
        { sum: [2 * dice, 3 * dice] },
      );
    const lower = (needs: Need | undefined): BoxRule => ({
      needs,
      scores: pick("sum", "matched", upTo(30)),
      served: pick(undefined, undefined, undefined, 5),
    });
    const rules = Array.from({ length: boxCount }, (_, at) => ({
      ...(at === 0 ? lower(pick("yahtzee", need())) : pick({ face: upTo(6) }, lower(need()))),
      column: pick(1, 1, 1, 2),
    }));
    const scoring = Object.fromEntries(rules.map((rule, at) => [`box${at}`, rule]));
    const defined = unlessRefused(() =>
      defineRules({
        name: `house ${seed}`,
        dice,
        rolls: upTo(3),
        savesRolls: random() < 0.25,
        upperBonus: { threshold: upTo(4 * dice) - 1, points: upTo(40) - 1 },
        yahtzeeBonus: pick(0, 25, 100),
        yahtzeeBonusIn: pick("any-box", "scoring-box", "own-box"),
        joker: pick("forced", "free", "none"),
        scoring,
        boxes: Object.keys(scoring).sort(() => random() - 0.5),
      }),
    );
    if (defined) return defined;
  }
}

/** Each step of a game of arbitrary moves under any rules. Loaded dice make jokers common. */
export function wanderUnder(rules: AnyRules, seed: number, players = ["Ann", "Bo"]): AnyGame[] {
  const { random } = createRng(seed);
  const draw = () => (random() < 0.5 ? 0.6 : random());
  const steps: AnyGame[] = [newGame({ players, rules })];
  for (let game = steps[0]!; !game.over; steps.push(game)) {
    const boxes = Object.keys(legalScores(game));
    const move: AnyMove =
      boxes.length === 0 || (game.rollsLeft > 0 && random() < 0.6)
        ? { keep: game.dice.filter(() => random() < 0.5) }
        : { score: boxes[Math.floor(random() * boxes.length)]! };
    game = play(game, move, draw);
  }
  return steps;
}

function remembering<Args extends unknown[]>(
  keyOf: (...args: Args) => string,
  work: (...args: Args) => number,
) {
  const known = new Map<string, number>();
  return (...args: Args) => {
    const key = keyOf(...args);
    return known.get(key) ?? known.set(key, work(...args)).get(key)!;
  };
}

const join = (...parts: unknown[]) => parts.join(" ");

/** The best mean of `rate` of the final total, from a card between turns. */
export function plainWorth(rules: RuleSet, rate: (total: number) => number) {
  const throws = Array.from({ length: rules.dice + 1 }, (_, count) => throwsOf(count));
  /** Of the lower boxes' points, only their sum matters, and which Yahtzee boxes hold any. */
  const keyOf = (card: Card<string>) => {
    const boxes = Object.entries(rules.scoring).map(([box, rule]) => {
      if ("face" in rule || card[box] === undefined) return card[box];
      return rule.needs === "yahtzee" && card[box] > 0;
    });
    return join(boxes, card.savedRolls, totals(card, rules).total);
  };

  const worthOf: (card: Card<string>) => number = remembering(keyOf, (card) => {
    const start = newGame({ players: ["-"], rules, cards: [card] });
    if (start.over) return rate(totals(start).total);
    const keeping = remembering(join, (keep: Dice, rollsLeft: number): number =>
      throws[rules.dice - keep.length]!.reduce(
        (sum, [thrown, chance]) => sum + chance * best([...keep, ...thrown].sort(), rollsLeft - 1),
        0,
      ),
    );
    const best = remembering(join, (dice: Dice, rollsLeft: number): number => {
      const game = { ...start, dice, rollsLeft };
      const scores = Object.keys(legalScores(game)).map((score) =>
        worthOf(play(game, { score }).players[0]!.card),
      );
      const keeps = Array.from({ length: rollsLeft > 0 ? 2 ** dice.length : 0 }, (_, places) =>
        dice.filter((_, place) => places & (1 << place)),
      );
      return Math.max(...scores, ...keeps.map((keep) => keeping(keep, rollsLeft)));
    });
    return keeping([], start.rollsLeft);
  });
  return worthOf;
}

/** Holds a coach's means, odds and chances of a target against the plain solver's. */
export function expectPlainAnswers(rules: RuleSet, seed: number): void {
  const coach = createCoach(rules);
  const mean = plainWorth(rules, (total) => total);
  const target = Math.round(1.2 * mean({}));
  const chance = plainWorth(rules, (total) => Number(total >= target));
  for (const { players, dice, rollsLeft, over } of wanderUnder(rules, seed, ["Ann"])) {
    if (dice.length > 0 || over) continue;
    const { card } = players[0]!;
    const [advice] = coach.advise({ card, dice, rollsLeft, target });
    expect(totals(card, rules).total + coach.expected(card)).toBeCloseTo(mean(card), 6);
    const odds = coach.distribution(card);
    expect(odds.mean).toBeCloseTo(mean(card), 5);
    expect(odds.outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 13);
    expect(advice).toMatchObject({ chance: expect.closeTo(chance(card), 9), isExact: true });
  }
}
