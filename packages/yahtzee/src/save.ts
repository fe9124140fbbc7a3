import { type SaveFormat, readSave, writeSave } from "@games/internal";
import { argument } from "./argument.js";
import { YahtzeeError } from "./errors.js";
import type { Game } from "./game.js";
import { replay, replayHistory } from "./replay.js";

const FORMAT: SaveFormat = {
  name: "@games/yahtzee",
  version: 1,
  toError: (code, message) => new YahtzeeError(code, message),
};

/**
 * The game as JSON text, which this and every later release can load.
 *
 * @throws {@link YahtzeeError} `bad-argument` if its cards or dice do not follow from its history.
 *
 * @example
 * ```ts
 * import { newGame, saveGame } from "@games/yahtzee";
 *
 * const text = saveGame(newGame({ players: ["Ann"] }));
 * JSON.parse(text).format; // => "@games/yahtzee"
 * ```
 */
export function saveGame(game: Game): string {
  const { rules, players, dice, history } = replayHistory(argument("game", game));
  return writeSave(FORMAT, { rules, players, dice, moves: history.map(({ move }) => move) });
}

/**
 * The game that `saveGame` wrote. Its moves are played again, so it loads only if they are legal
 * and lead to its cards and dice.
 *
 * @throws {@link YahtzeeError} `corrupt-save`, `foreign-save` or `newer-save`.
 *
 * @example
 * ```ts
 * import { loadGame, newGame, play, saveGame } from "@games/yahtzee";
 *
 * const game = play(newGame({ players: ["Ann"] }), { keep: [], rolled: [1, 1, 2, 5, 6] });
 * loadGame(saveGame(game)).dice; // => [1, 1, 2, 5, 6]
 * ```
 */
export function loadGame(text: string): Game {
  const save = readSave(FORMAT, text).only([
    "format",
    "version",
    "rules",
    "players",
    "dice",
    "moves",
  ]);
  return replay(save, (most) => save.get("moves").items(0, most));
}
