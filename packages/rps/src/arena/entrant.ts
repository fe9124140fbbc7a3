import type { Field } from "@games/internal";
import { type BotRound, createBot } from "../bots/bot.js";
import { type BotName, readBotName } from "../bots/names.js";
import { type ClassicMove, type Rules } from "../rules.js";

/** One side of one match. Every `Bot` is a player, and a player's methods may also be async. */
export interface Player<Move extends string = ClassicMove> {
  /** The move for the coming round. */
  move(): Move | PromiseLike<Move>;
  /** Hears the round that was just played. */
  observe?(round: BotRound<Move>): unknown;
  /** Called when the match ends, however it ends. What it throws is ignored. */
  close?(): unknown;
}

/** A bot of your own in the arena. */
export interface Entrant<Move extends string = ClassicMove> {
  /** What the results call it. */
  readonly name: string;
  /** Makes a fresh player for a match of this many rounds. */
  create(
    random: () => number,
    rules: Rules<Move>,
    rounds: number,
  ): Player<Move> | PromiseLike<Player<Move>>;
}

/** The entrant in a caller's argument, which may be the name of one of our bots. */
export function readEntrant<Move extends string>(field: Field): Entrant<Move> {
  if (typeof field.value === "string") {
    const name: BotName = readBotName(field);
    return { name, create: (random, rules) => createBot(name, random, rules) };
  }
  field.get("name").string();
  const entrant = field.value as Entrant<Move>;
  if (typeof entrant.create !== "function") {
    field.get("create").expected("a function that makes a player");
  }
  return entrant;
}
