import { describe, isRecord } from "@games/internal";
import { ZuulError } from "./errors.js";
import type { GameEvent } from "./events.js";
import type { Outcome, World } from "./format/world.js";
import { compile } from "./model/compile.js";
import { ROOM } from "./model/state.js";
import { NO_PRONOUNS, type Pronouns } from "./parser/reading.js";
import type { Unfinished } from "./parser/replies.js";
import { locationsOf, stateOf, valuesOf } from "./position.js";
import { describeRoom } from "./text/describe.js";
import { message } from "./text/fill.js";
import { Turn } from "./turn/turn.js";
import type { UndoStep } from "./turn/undo.js";

/** A game at one moment. It is plain, read-only JSON. */
export interface Game {
  /** The id of the player's room. */
  readonly room: string;
  /** Where each item is: a room, an item, `"player"` or `"nowhere"`. A door is `"nowhere"`. */
  readonly locations: Readonly<Record<string, string>>;
  /** Each flag, counter and item's state (`"lamp.on"`), as a number. */
  readonly values: Readonly<Record<string, number>>;
  /** The rooms that the player has been in, in the order of their first visits. */
  readonly visited: readonly string[];
  /** How many moves have been made. */
  readonly moves: number;
  /** The points so far. */
  readonly score: number;
  /** What to show: the welcome, or the reply to the last line. */
  readonly text: string;
  /** What the last line did, in order. */
  readonly events: readonly GameEvent[];
  /** Whether the game was won, lost or quit. Only `undo` goes on from there. */
  readonly over: boolean;
  /** How it ended. A game that was quit has none. */
  readonly outcome?: Outcome;
  /** The engine's own notes. A front end has no need of them. */
  readonly memory: Memory;
}

/** What the engine keeps from one line to the next. */
export interface Memory {
  /** Marks the rules and timers whose points have been paid. */
  readonly scored: readonly string[];
  /** The room that `go back` leads to. */
  readonly cameFrom: string | null;
  /** What "it", "them", "him" and "her" mean. */
  readonly pronouns: Pronouns;
  /** The command that `again` repeats. */
  readonly lastCommand: string | null;
  /** A line that waits for an answer or a correction. */
  readonly unfinished: Unfinished | null;
  /** How to take back each of the last lines, oldest first. */
  readonly history: readonly UndoStep[];
}

/**
 * Starts a game. Its text is the welcome and the first room.
 *
 * The world is checked and indexed on first use, so change a copy rather than the object itself.
 *
 * @throws {@link ZuulError} `bad-world`, as `parseWorld` does.
 * @example
 * ```ts
 * import { newGame } from "@games/zuul";
 * import { cloakOfDarkness } from "@games/zuul/worlds";
 *
 * const game = newGame(cloakOfDarkness);
 * game.room; // => "foyer"
 * game.locations.cloak; // => "player"
 * ```
 */
export function newGame(world: World): Game {
  const model = compile(world);
  const state = model.start.slice();
  const room = model.rooms[state[ROOM]!]!.id;
  const intro = world.intro?.trim() ?? "";
  const pointer = intro.includes('"help"') ? "" : message(model, "welcome");
  const paragraphs = [world.title, intro, pointer, describeRoom(model, state)];
  return {
    room,
    locations: locationsOf(model, state),
    values: valuesOf(model, state),
    visited: [room],
    moves: 0,
    score: 0,
    text: paragraphs.filter(Boolean).join("\n\n"),
    events: [{ type: "enter", room, firstVisit: true }],
    over: false,
    memory: {
      scored: [],
      cameFrom: null,
      pronouns: NO_PRONOUNS,
      lastCommand: null,
      unfinished: null,
      history: [],
    },
  };
}

/**
 * The game after a line that the player typed. No line throws: the new game's text says what was
 * wrong with it.
 *
 * @throws {@link ZuulError} `bad-argument`, if the game is not one of this world.
 * @example
 * ```ts
 * import { newGame, play } from "@games/zuul";
 * import { cloakOfDarkness as world } from "@games/zuul/worlds";
 *
 * const game = play(world, newGame(world), "go west and hang my cloak on the peg");
 * game.locations.cloak; // => "hook"
 * game.moves; // => 2
 * ```
 */
export function play(world: World, game: Game, line: string): Game {
  const model = compile(world);
  const state = stateOf(model, game);
  if (!isRecord(game.memory) || !Array.isArray(game.visited)) {
    throw new ZuulError(
      "bad-argument",
      "game: expected a whole game, as newGame, play or loadGame gives it",
    );
  }
  if (typeof line !== "string") {
    throw new ZuulError("bad-argument", `line: expected text, found ${describe(line)}`);
  }
  return new Turn(model, game, state).play(line);
}
