import { Field } from "@games/internal";
import { StoryError } from "./errors.js";
import type { Game, OfferedChoice } from "./story.js";

/** A caller's value, to be checked. Whatever fails in it is a `bad-argument`, under this name. */
export function argument(name: string, value: unknown): Field {
  return new Field(value, (message) => new StoryError("bad-argument", message), name);
}

/** A game, once it is known to look like one. */
export function checkedGame(game: Game<unknown>): Game {
  const choices = (game as Game | undefined)?.choices;
  const hasLabel = (choice?: OfferedChoice): boolean => typeof choice?.label === "string";
  if (!Array.isArray(choices) || !choices.every(hasLabel) || !game.position) {
    argument("game", game).expected("a game from newGame or play");
  }
  return game;
}
