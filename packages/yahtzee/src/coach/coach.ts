import { readMaxStates, readOnProgress } from "@games/internal";
import { argument } from "../argument.js";
import type { Dice } from "../dice.js";
import { type Game, checkGame, checkUnfinished } from "../game.js";
import type { Move } from "../move.js";
import { NOT_ROLLED, readRoll } from "../roll.js";
import type { RulesName } from "../rules.js";
import { type Card, addUp, checkCard } from "../scorecard.js";
import { type Advice, type Position, rankMoves } from "./advice.js";
import { type Distribution, distributionFrom } from "./distribution.js";
import { Forecaster } from "./forecaster.js";
import type { OnProgress } from "./progress.js";
import { type Review, reviewGame } from "./review.js";
import { saveTable } from "./save.js";
import { certain } from "./spread.js";
import type { State } from "./states.js";
import type { Table } from "./table.js";
import { Turn } from "./turn.js";
import { chanceOfWinning, planToWin } from "./winning.js";

/** Where in a turn a distribution starts, and who hears of its progress. */
export interface DistributionOptions {
  /** The dice that are showing, if the turn has begun. */
  readonly dice?: Dice;
  /** Needed with `dice`. */
  readonly rollsLeft?: number;
  /** Called now and then, with counts of states. */
  readonly onProgress?: OnProgress;
}

/** How far to look ahead when playing to win. */
export interface WinOptions {
  /**
   * The most states to examine, for all the players together: 6,400 unless given. A card with
   * more ahead of it than its share gets an estimated spread of scores about its exact mean.
   */
  readonly maxStates?: number;
}

/** Whose chance of winning to give, and how far to look ahead for it. */
export interface WinChanceOptions extends WinOptions {
  /** An index into the game's `players`: the current player unless given. */
  readonly player?: number;
}

/**
 * Knows the value of every position under one rule set. Its methods work detached, and throw a
 * `YahtzeeError` with the code `impossible-position` for a card or dice that cannot occur.
 */
export interface Coach {
  /** The rule set that it knows. */
  readonly rules: RulesName;
  /** Every move, best first by expected points. Keeping all five dice appears as scoring. */
  readonly advise: (position: Position) => Advice[];
  /** The points still to come between turns, bonuses included. A full card has none. */
  readonly expected: (card: Card) => number;
  /**
   * The exact distribution of the card's final score under optimal play. It follows every state
   * that play can reach: an instant for half a card, and some seconds for an empty one.
   */
  readonly distribution: (card: Card, options?: DistributionOptions) => Distribution;
  /** For each player, what every decision gave away, and how luck and mistakes made the score. */
  readonly review: (game: Game) => Review[];
  /**
   * The current player's move that is most likely to win, with a tie counted as a share of a win.
   * It is exact in the game's last turn. Before that, it supposes that later turns are played for
   * points. Points also decide between equal chances, and for someone who plays alone.
   */
  readonly bestMove: (game: Game, options?: WinOptions) => Move;
  /** A player's chance of winning, as `bestMove` sees it. The players' chances add up to 1. */
  readonly winChance: (game: Game, options?: WinChanceOptions) => number;
  /** The table as compact bytes, from which `loadCoach` makes a coach with the same answers. */
  readonly save: () => Uint8Array;
}

export function coachFor(table: Table): Coach {
  const { states } = table;
  const { rules } = states;
  const turn = new Turn(table);
  const forecaster = new Forecaster(table);

  const stateOf = (card: Card): State => states.of(checkCard(rules, card));
  const stateInPlay = (card: Card): State => {
    const state = stateOf(card);
    const field = argument("card", card, "impossible-position");
    return states.isFull(state)
      ? field.fail("every box is filled, so there is no turn to play")
      : state;
  };
  const checkRules = ({ name }: { name: RulesName }): void => {
    if (name === rules.name) return;
    argument("game.rules", name).fail(
      `this coach knows ${rules.name}. Use createCoach("${name}").`,
    );
  };
  const maxStatesIn = (options: WinOptions): number | undefined =>
    readMaxStates(argument("options", options), 0);

  return {
    rules: rules.name,
    advise(position) {
      argument("position", position).get("card");
      const state = stateInPlay(position.card);
      return rankMoves(turn, state, readRoll(argument("", position, "impossible-position")));
    },
    expected: (card) => table.expected(stateOf(card)),
    distribution(card, options = {}) {
      const given = argument("options", options).only(["dice", "rollsLeft", "onProgress"]);
      const onProgress = readOnProgress(given);
      const hasRoll = options.dice !== undefined || options.rollsLeft !== undefined;
      const roll = hasRoll ? readRoll(argument("", options, "impossible-position")) : NOT_ROLLED;
      const state = roll.dice.length > 0 ? stateInPlay(card) : stateOf(card);
      return distributionFrom(turn, state, addUp(rules, card).total, roll, onProgress);
    },
    review(game) {
      checkRules(checkGame(game));
      return reviewGame(turn, game);
    },
    bestMove(game, options = {}) {
      checkRules(checkUnfinished(game));
      argument("options", options).only(["maxStates"]);
      const maxStates = maxStatesIn(options);
      if (game.dice.length === 0) return { keep: [] };
      if (game.players.length > 1) planToWin(game, forecaster, turn, maxStates);
      else turn.plan(states.of(game.players[0]!.card));
      return turn.bestMove(game);
    },
    winChance(game, options = {}) {
      checkRules(checkGame(game));
      const { players } = game;
      const field = argument("options", options).only(["maxStates", "player"]).get("player");
      const player = field.optional()?.integer(0, players.length - 1) ?? game.current;
      const maxStates = maxStatesIn(options);
      if (players.length === 1) return 1;
      const finalTotals = game.over
        ? players.map(({ card }) => certain(addUp(rules, card).total))
        : planToWin(game, forecaster, turn, maxStates)();
      return chanceOfWinning(finalTotals, player);
    },
    save: () => saveTable(table),
  };
}
