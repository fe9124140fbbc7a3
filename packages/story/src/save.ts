import { type SaveFormat, readSave, writeSave } from "@games/internal";
import { checkedGame } from "./arguments.js";
import { StoryError } from "./errors.js";
import { runtimeOf } from "./runtime.js";
import type { Game, Story } from "./story.js";

const FORMAT: SaveFormat = {
  name: "@games/story",
  version: 1,
  toError: (code, message) => new StoryError(code, message),
};

/**
 * A game as JSON text, for {@link loadGame}.
 *
 * @example
 * ```ts
 * import { newGame, saveGame } from "@games/story";
 * import { lostProperty } from "@games/story/stories";
 *
 * saveGame(lostProperty, newGame(lostProperty)); // => "{\"format\":\"@games/story\",\"version\":1,…"
 * ```
 */
export function saveGame<Vars>(story: Story<Vars>, game: Game<NoInfer<Vars>>): string {
  const contents = runtimeOf(story).save(checkedGame(game));
  return writeSave(FORMAT, { kind: story.kind, error: game.error, ...contents });
}

/**
 * The game in a save. The story may have been edited since: a new variable takes its default.
 *
 * @throws {@link StoryError} `corrupt-save`, `foreign-save`, `newer-save`, or `stale-save` when the
 * story has changed too much for the game to go on.
 *
 * @example
 * ```ts
 * import { loadGame, newGame, saveGame } from "@games/story";
 * import { lostProperty } from "@games/story/stories";
 *
 * const save = saveGame(lostProperty, newGame(lostProperty, { vars: { minutesLeft: 90 } }));
 * loadGame(lostProperty, save).vars.minutesLeft; // => 90
 * ```
 */
export function loadGame<Vars>(story: Story<Vars>, text: string): Game<Vars> {
  const runtime = runtimeOf(story);
  const save = readSave(FORMAT, text);
  const kind = save.get("kind").oneOf(["typed", "ink"]);
  if (kind !== story.kind) {
    throw new StoryError("foreign-save", `This is a save of another story, of the ${kind} kind`);
  }
  const game = runtime.load(save) as Game<Vars>;
  const error = save.get("error").optional()?.string();
  return error === undefined ? game : { error, ...game };
}
