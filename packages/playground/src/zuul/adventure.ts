import {
  type Game,
  type World,
  ZuulError,
  fullDescription,
  loadGame,
  newGame,
  parseWorld,
  play,
  saveGame,
} from "@games/zuul";
import { lastMinute } from "@games/zuul/worlds";
import { type SessionFormat, ensure } from "../session/use-session.js";

const MOST_ENTRIES = 150;

/** A part of the transcript. */
export interface Entry {
  /** Rises with each entry, so that a screen reader hears only the new ones. */
  readonly number: number;
  /** What the player typed. */
  readonly line?: string;
  /** What the page has to say about an edit. */
  readonly note?: string;
  readonly text: string;
}

export interface Adventure {
  /** The latest world that had no mistakes. */
  readonly world: World;
  readonly game: Game;
  readonly transcript: readonly Entry[];
  /** The editor's text, once it has been changed. It may have mistakes. */
  readonly draft?: string;
  readonly isEditing: boolean;
}

function adding(transcript: readonly Entry[], entry: Omit<Entry, "number">): Entry[] {
  const number = (transcript.at(-1)?.number ?? 0) + 1;
  return [...transcript, { ...entry, number }].slice(-MOST_ENTRIES);
}

export function newAdventure(
  world: World,
  rest: Pick<Adventure, "draft" | "isEditing">,
): Adventure {
  const game = newGame(world);
  const transcript = adding([], { text: game.text });
  return { world, game, transcript, draft: rest.draft, isEditing: rest.isEditing };
}

export function afterLine(adventure: Adventure, line: string): Adventure {
  const game = play(adventure.world, adventure.game, line);
  return {
    ...adventure,
    game,
    transcript: adding(adventure.transcript, { line, text: game.text }),
  };
}

/** The same game in an edited world or, if it no longer fits there, a new one. */
export function afterEdit(adventure: Adventure, world: World): Adventure {
  const fresh = newAdventure(world, adventure);
  if (adventure.game.moves === 0) return fresh;
  // One note serves a whole run of edits.
  const { transcript } = adventure;
  const earlier = transcript.at(-1)?.note ? transcript.slice(0, -1) : transcript;
  try {
    const game = loadGame(world, saveGame(adventure.world, adventure.game));
    const entry = { note: "The world has changed.", text: fullDescription(world, game) };
    return { ...fresh, game, transcript: adding(earlier, entry) };
  } catch (error) {
    if (!(error instanceof ZuulError)) throw error;
    const entry = { note: `The game starts again. ${error.message}`, text: fresh.game.text };
    return { ...fresh, transcript: adding(earlier, entry) };
  }
}

const isText = (value: unknown): boolean => value === undefined || typeof value === "string";

function isEntry({ number, line, note, text }: Entry): boolean {
  return Number.isInteger(number) && typeof text === "string" && isText(line) && isText(note);
}

export const adventureFormat: SessionFormat<Adventure, Omit<Adventure, "game"> & { game: string }> =
  {
    name: "adventure",
    start: () => newAdventure(lastMinute, { isEditing: false }),
    save: (adventure) => ({ ...adventure, game: saveGame(adventure.world, adventure.game) }),
    load({ transcript, draft, ...saved }) {
      ensure(Array.isArray(transcript) && transcript.every(isEntry), "transcript");
      ensure(isText(draft), "draft");
      const world = parseWorld(saved.world);
      const game = loadGame(world, saved.game);
      return { world, game, transcript, draft, isEditing: saved.isEditing === true };
    },
  };
