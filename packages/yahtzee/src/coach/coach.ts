import type { Box } from "../boxes.js";
import type { Dice } from "../dice.js";
import type { Game } from "../game.js";
import type { Move } from "../move.js";
import type { AnyRules, RulesName } from "../rules.js";
import type { Card } from "../scorecard.js";
import type { Advice, Position } from "./advice.js";
import type { Distribution } from "./distribution.js";
import type { OnProgress } from "./progress.js";
import type { Review, WinReview } from "./review.js";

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

/** Whose decisions to judge, from where, and by what. */
export interface WinReviewOptions extends WinChanceOptions {
  /** An index into `history`: earlier steps are left out, as when commenting on each new move. */
  readonly since?: number;
  /**
   * A final total. Reaching it then counts as the win, whatever the others score, and `maxStates` is
   * as for `advise`.
   */
  readonly target?: number;
}

/**
 * Knows the value of every position under one rule set. Its methods work detached. Without type
 * arguments, it is the coach of a standard rule set; {@link AnyCoach} is that of any.
 */
export interface Coach<Name extends string = Box, Choice extends AnyRules = RulesName> {
  /** The rule set that it knows. */
  readonly rules: Choice;
  /**
   * Ranks the moves of a position.
   *
   * @param position - The card, the dice, the rolls left and perhaps a `target`.
   * @returns Every move, best first: by `expected` points or, with a target, by `chance` and then
   *   points. Keeping all the dice appears as scoring.
   * @throws `YahtzeeError` with the code `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * const [best] = createCoach().advise({ card: {}, dice: [1, 1, 2, 5, 6], rollsLeft: 2 });
   * best?.move; // => { keep: [5] }
   * ```
   */
  readonly advise: (position: Position<Name>) => Advice<Name>[];
  /**
   * The value of a card between turns.
   *
   * @param card - Any card.
   * @returns The points still to come, bonuses included. A full card has none.
   * @throws `YahtzeeError` with the code `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * createCoach().expected({}); // => 254.587…
   * ```
   */
  readonly expected: (card: Card<Name>) => number;
  /**
   * The exact distribution of the card's final score when it is played for the mean. It follows
   * every state that play can reach: an instant for half a card, and about a second for an empty one.
   *
   * @param card - Any card.
   * @param options - The dice, if the turn has begun, and who hears of the progress.
   * @returns Every final score, with its chance.
   * @throws `YahtzeeError` with the code `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * const card = { ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, yahtzee: 0 };
   * createCoach().distribution(card).max; // => 283
   * ```
   */
  readonly distribution: (card: Card<Name>, options?: DistributionOptions) => Distribution;
  /**
   * Judges a game by points: what every decision gave away, and how luck and mistakes made the score.
   *
   * @param game - A game under the coach's rules, finished or not.
   * @returns A review for each player.
   * @throws `YahtzeeError` with the code `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { newGame, play } from "@games/yahtzee";
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * let game = newGame({ players: ["Ann", "Bo"] });
   * game = play(play(game, { keep: [], rolled: [2, 3, 4, 5, 6] }), { score: "ones" });
   * createCoach().review(game)[0]?.decisions[0]?.best; // => { score: "largeStraight" }
   * ```
   */
  readonly review: (game: Game<Name, Choice>) => Review<Name>[];
  /**
   * Judges one player's decisions by the chance of winning, as `bestMove` sees it, so that a right
   * gamble costs nothing. Someone who plays alone, and for no `target`, has no chance to lose.
   *
   * @param game - A game under the coach's rules, finished or not.
   * @param options - The player, the first step to judge, a target, and how far to look ahead.
   * @returns Each decision, with the chance that it gave away and whether that is exact.
   * @throws `YahtzeeError` with the code `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { newGame, play } from "@games/yahtzee";
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * let game = newGame({ players: ["Ann", "Bo"] });
   * game = play(play(game, { keep: [], rolled: [2, 3, 4, 5, 6] }), { score: "ones" });
   * createCoach().reviewToWin(game, { player: 0 }).mistakes; // => -0.1…
   * ```
   */
  readonly reviewToWin: (game: Game<Name, Choice>, options?: WinReviewOptions) => WinReview<Name>;
  /**
   * The move that is most likely to win, with a tie counted as a share of a win. It is exact in the
   * game's last turn. Before that, it supposes that later turns are played for points. Points also
   * decide between equal chances, and for someone who plays alone.
   *
   * @param game - A game under the coach's rules that is not over.
   * @param options - How far to look ahead.
   * @returns A move for the current player.
   * @throws `YahtzeeError` with the code `game-over`, `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { newGame, play } from "@games/yahtzee";
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * const game = play(newGame({ players: ["Ann", "Bo"] }), { keep: [], rolled: [2, 3, 4, 5, 6] });
   * createCoach().bestMove(game); // => { score: "largeStraight" }
   * ```
   */
  readonly bestMove: (game: Game<Name, Choice>, options?: WinOptions) => Move<Name>;
  /**
   * A player's chance of winning against perfect opponents. It assumes that this turn is played to
   * win, and that in every later one each player makes the move with the most expected points, as
   * the `optimal` level does. Against a weaker opponent, the true chance is higher.
   *
   * @param game - A game under the coach's rules, finished or not.
   * @param options - The player, and how far to look ahead.
   * @returns A chance from 0 to 1. The players' chances add up to 1.
   * @throws `YahtzeeError` with the code `impossible-position` or `bad-argument`.
   * @example
   * ```ts
   * import { newGame } from "@games/yahtzee";
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * createCoach().winChance(newGame({ players: ["Ann", "Bo"] })).toFixed(1); // => "0.5"
   * ```
   */
  readonly winChance: (game: Game<Name, Choice>, options?: WinChanceOptions) => number;
  /**
   * The table, with its rules.
   *
   * @returns Compact bytes, from which `loadCoach` makes a coach with the same answers.
   * @example
   * ```ts
   * import { createCoach } from "@games/yahtzee/coach";
   *
   * createCoach().save().length < 400_000; // => true
   * ```
   */
  readonly save: () => Uint8Array;
}

/** The coach of any rules. Its boxes are named by any `string`. */
export type AnyCoach = Coach<string, AnyRules>;
