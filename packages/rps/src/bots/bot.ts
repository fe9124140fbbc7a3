import { checkedRandom } from "@games/internal";
import { argument } from "../arguments.js";
import { RpsError } from "../errors.js";
import { payoffsOf } from "../payoffs.js";
import { type ClassicMove, type Rules, classic } from "../rules.js";
import { Brain } from "./brain.js";
import { type Habit, findHabits } from "./habits.js";
import { type BotName, readBotName } from "./names.js";
import { type BotState, brainOf, stateOf } from "./state.js";

/** A round from a bot's side. */
export interface BotRound<Move extends string = ClassicMove> {
  /** The move that was played for the bot. */
  readonly bot: Move;
  /** Its opponent's move. */
  readonly opponent: Move;
}

/** A computer player. Its time for a move and its memory do not grow with the game. */
export interface Bot<Move extends string = ClassicMove> {
  /** Which bot it is. */
  readonly name: BotName;
  /** The rules that it plays. */
  readonly rules: Rules<Move>;
  /** A move for the coming round. This may draw from `random`, and never learns. */
  move(): Move;
  /**
   * Learns from a round as it was really played, whatever `move` proposed. This never draws.
   *
   * @throws {@link RpsError} `unknown-move`, and then learns nothing.
   */
  observe(round: BotRound<Move>): void;
  /** The opponent's habits in the latest 1,000 rounds that chance does not explain, clearest first. */
  habits(): Habit[];
  /** A JSON value from which `restoreBot` makes a bot that goes on exactly as this one would. */
  save(): BotState<Move>;
}

/**
 * A bot that has seen nothing yet. It plays `classic` rules unless others are given.
 *
 * @throws {@link RpsError} `unknown-bot`, `needs-random` or `bad-rules`.
 * @example
 * ```ts
 * import { createRng } from "@games/rng";
 * import { createBot } from "@games/rps/bots";
 *
 * const bot = createBot("champion", createRng(1).random);
 * for (let round = 0; round < 10; round++) bot.observe({ bot: bot.move(), opponent: "rock" });
 * bot.move(); // => "paper"
 * ```
 */
export function createBot<Move extends string = ClassicMove>(
  name: BotName,
  random: () => number,
  rules: Rules<Move> = classic as Rules as Rules<Move>,
): Bot<NoInfer<Move>> {
  return botWith(new Brain(readBotName(argument("name", name)), payoffsOf(rules)), random);
}

/**
 * The bot that `save` described. With a `random` that also goes on where it stopped, it plays the
 * moves that the saved bot would have played.
 *
 * @throws {@link RpsError} `corrupt-save`, `foreign-save` or `newer-save`.
 * @example
 * ```ts
 * import { createBot, restoreBot } from "@games/rps/bots";
 *
 * const bot = createBot("beat-last", Math.random);
 * bot.observe({ bot: "rock", opponent: "paper" });
 * restoreBot(bot.save(), Math.random).move(); // => "scissors"
 * ```
 */
export function restoreBot<Move extends string = ClassicMove>(
  state: BotState<Move>,
  random: () => number,
): Bot<Move> {
  return botWith(brainOf(state), random);
}

function botWith<Move extends string>(brain: Brain, source: () => number): Bot<Move> {
  const random = checkedRandom(source, RpsError);
  const { payoffs } = brain.board;
  const rules = payoffs.rules as Rules<Move>;
  return {
    name: brain.name,
    rules,
    move: () => rules.moves[brain.strategy.choose(random)]!,
    observe(round) {
      const field = argument("round", round);
      const [bot, opponent] = [field.get("bot"), field.get("opponent")];
      brain.observe(
        payoffs.indexOf(bot.value, bot.path),
        payoffs.indexOf(opponent.value, opponent.path),
      );
    },
    habits: () => findHabits(brain),
    save: () => stateOf(brain) as BotState<Move>,
  };
}
