// The coach that a table makes: each method checks its arguments, and hands over.
import { readMaxStates, readOnProgress } from "@games/internal";
import { leaders } from "../advance.js";
import { argument } from "../argument.js";
import {
  type AnyGame,
  checkGame,
  checkUnfinished,
  contenders,
  currentCard,
  readPlayer,
} from "../game.js";
import { readRoll } from "../roll.js";
import type { Rulebook } from "../rulebook.js";
import { type AnyCard, addUp, checkCard } from "../scorecard.js";
import { planForScore, rankByChance, rankByPoints } from "./advice.js";
import type { AnyCoach } from "./coach.js";
import { distributionFrom } from "./distribution.js";
import { Forecaster } from "./forecaster.js";
import { type PlanForChance, Planner } from "./planner.js";
import { reviewByChance, reviewByPoints } from "./review.js";
import { saveTable } from "./save.js";
import type { State } from "./states.js";
import type { Table } from "./table.js";
import { type Aim, Targeter } from "./target.js";
import { chanceOfWinning, planToWin } from "./winning.js";

const DEFAULT_TARGET_STATES = 4e6;

export function coachFor(table: Table): AnyCoach {
  const { states } = table;
  const { book } = states;
  const planner = new Planner(table);
  const forecaster = new Forecaster(table);
  const targeter = new Targeter(table);

  const stateOf = (card: AnyCard): State => states.of(checkCard(book, card));
  const stateInPlay = (card: AnyCard): State => {
    const state = stateOf(card);
    const field = argument("card", card, "impossible-position");
    return states.isFull(states.groupOf(state))
      ? field.fail("every box is filled, so there is no turn to play")
      : state;
  };
  const checkSameRules = ({ key, choice }: Rulebook): void => {
    if (key === book.key) return;
    const other = typeof choice === "string" ? `"${choice}"` : "game.rules";
    argument("game.rules", choice).fail(
      `this coach knows ${book.rules.name}. Use createCoach(${other}).`,
    );
  };
  const planAgainstRivals = (
    game: AnyGame,
    maxStates: number | undefined,
  ): PlanForChance | undefined =>
    contenders(game).length > 1 ? planToWin(game, forecaster, planner, maxStates) : undefined;
  const aimAt = (target: number, card: AnyCard, maxStates = DEFAULT_TARGET_STATES): Aim =>
    targeter.within(maxStates, states.of(card), Math.ceil(target) - addUp(book, card).total);

  return {
    rules: book.choice,
    advise(position) {
      const field = argument("position", position);
      const target = field.get("target").optional()?.number();
      const maxStates = readMaxStates(field, 0);
      const { card } = position;
      const state = stateInPlay(card);
      const roll = readRoll(book, card, argument("", position, "impossible-position"));
      if (target === undefined) return rankByPoints(planner, state, roll);
      return rankByChance(planner, roll, aimAt(target, card, maxStates));
    },
    expected: (card) => table.expected(stateOf(card)),
    distribution(card, options = {}) {
      const given = argument("options", options).only(["dice", "rollsLeft", "onProgress"]);
      const onProgress = readOnProgress(given);
      const state = options.dice?.length ? stateInPlay(card) : stateOf(card);
      const hasRoll = options.dice !== undefined || options.rollsLeft !== undefined;
      const position = argument("", options, "impossible-position");
      const roll = hasRoll ? readRoll(book, card, position) : undefined;
      return distributionFrom(planner, state, addUp(book, card).total, roll, onProgress);
    },
    review(game) {
      checkSameRules(checkGame(game));
      return reviewByPoints(planner, game);
    },
    reviewToWin(game, options = {}) {
      checkSameRules(checkGame(game));
      const field = argument("options", options).only(["maxStates", "player", "since", "target"]);
      const maxStates = readMaxStates(field, 0);
      const since = field.get("since").optional()?.integer(0) ?? 0;
      const target = field.get("target").optional()?.number();
      return reviewByChance(game, readPlayer(game, field.get("player")), since, (now) =>
        target === undefined
          ? planAgainstRivals(now, maxStates)
          : planForScore(planner, aimAt(target, currentCard(now), maxStates)),
      );
    },
    bestMove(game, options = {}) {
      checkSameRules(checkUnfinished(game));
      const maxStates = readMaxStates(argument("options", options).only(["maxStates"]), 0);
      if (game.dice.length === 0) return { keep: [] };
      const turn =
        planAgainstRivals(game, maxStates)?.turn ?? planner.plan(states.of(currentCard(game)));
      return turn.bestMove(game);
    },
    winChance(game, options = {}) {
      checkSameRules(checkGame(game));
      const field = argument("options", options).only(["maxStates", "player"]);
      const [player, maxStates] = [readPlayer(game, field.get("player")), readMaxStates(field, 0)];
      const playing = contenders(game);
      if (!playing.includes(player)) return 0;
      if (playing.length === 1) return 1;
      if (game.over) {
        const stated = argument("game", game).get("winners").items();
        const winners = stated.length > 0 ? game.winners : leaders(book, game);
        return winners.includes(player) ? 1 / winners.length : 0;
      }
      const { finalTotals } = planToWin(game, forecaster, planner, maxStates);
      return chanceOfWinning(finalTotals(), playing.indexOf(player));
    },
    save: () => saveTable(table),
  };
}
