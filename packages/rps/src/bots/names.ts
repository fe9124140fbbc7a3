import { type Field, describe, didYouMean, listWords } from "@games/internal";
import { RpsError } from "../errors.js";

/**
 * The name of every bot, from those that never look at their opponent to the strongest.
 *
 * | Bot | Plays |
 * |---|---|
 * | `random` | every move with the same chance, from one draw |
 * | `constant` | the last move of the list: rock |
 * | `biased` | that move a quarter of the time, else at random |
 * | `cycling` | the moves in order, over and over |
 * | `beat-last` | what beats your last move |
 * | `win-stay-lose-shift` | the same again after a win, else what beats its own last move |
 * | `frequency` | the best reply to all your moves so far |
 * | `markov` | the best reply to what you did after rounds like the last |
 * | `second-guesser` | against your habits, or against your reading of its own |
 * | `champion` | to win, against programs and people |
 */
export const botNames = /* @__PURE__ */ Object.freeze([
  "random",
  "constant",
  "biased",
  "cycling",
  "beat-last",
  "win-stay-lose-shift",
  "frequency",
  "markov",
  "second-guesser",
  "champion",
] as const);

/** One of {@link botNames}. */
export type BotName = (typeof botNames)[number];

export function readBotName({ value, path }: Field): BotName {
  const name = botNames.find((known) => known === value);
  if (name) return name;
  const hint = typeof value === "string" ? didYouMean(value, botNames) : "";
  const advice = hint || ` The bots are ${listWords(botNames)}.`;
  throw new RpsError("unknown-bot", `${path}: no bot is called ${describe(value)}.${advice}`);
}
