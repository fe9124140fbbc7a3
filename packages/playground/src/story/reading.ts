import { type RngState, createRng, draw, restoreRng } from "@games/rng";
import {
  type Answer,
  type Game,
  type Story,
  loadGame,
  newGame,
  play,
  saveGame,
} from "@games/story";
import { newSeed } from "../session/seed.js";
import { type SessionFormat, ensure } from "../session/use-session.js";
import { messageOf } from "../wording.js";
import { type Source, storyOf } from "./source.js";

const MOST_UNDOS = 100;

/** Where the reader is. */
interface Bookmark {
  /** A story that fails as it opens has none, but can still be checked. */
  readonly game?: Game;
  readonly rng: RngState;
  /** The scenes that the reader has stood in. */
  readonly visited: readonly string[];
}

export interface Reading extends Bookmark {
  readonly source: Source;
  readonly story: Story;
  /** How the story broke, when it opened or at the last answer. */
  readonly failure?: string;
  /** Oldest first. These are not kept over a reload. */
  readonly earlier: readonly Bookmark[];
}

function visiting(visited: readonly string[], { scene }: Game): readonly string[] {
  return scene === undefined || visited.includes(scene) ? visited : [...visited, scene];
}

/** @throws If the source is not a story. */
export function newReading(source: Source, outcomes?: readonly number[]): Reading {
  const story = storyOf(source);
  const generator = createRng(newSeed());
  const seed = story.kind === "ink" ? generator.int(0, 2 ** 31 - 1) : undefined;
  const reading = { source, story, rng: generator.save(), visited: [], earlier: [] };
  try {
    const game = newGame(story, { seed, outcomes });
    return { ...reading, game, visited: visiting([], game) };
  } catch (error) {
    return { ...reading, failure: messageOf(error) };
  }
}

export function afterAnswer(reading: Reading, answer: Answer): Reading {
  const { source, story, game, visited } = reading;
  if (!game) return reading;
  try {
    const [next, rng] = draw(reading.rng, ({ random }) => play(story, game, answer, random));
    if (next.error !== undefined && !next.over) return { ...reading, game: next };
    const bookmark = { game: { ...game, error: undefined }, rng: reading.rng, visited };
    const earlier = [...reading.earlier, bookmark].slice(-MOST_UNDOS);
    return { source, story, game: next, rng, visited: visiting(visited, next), earlier };
  } catch (error) {
    return { ...reading, failure: messageOf(error) };
  }
}

export function afterUndo({ source, story, earlier }: Reading): Reading {
  return { source, story, ...earlier.at(-1)!, earlier: earlier.slice(0, -1) };
}

interface Saved extends Omit<Bookmark, "game"> {
  readonly source: Source;
  readonly game?: string;
}

export const readingFormat: SessionFormat<Reading, Saved> = {
  name: "story",
  start: () => newReading(null),
  save: ({ source, story, game, rng, visited }) => ({
    source,
    game: game && saveGame(story, game),
    rng,
    visited,
  }),
  load({ source, game, rng, visited }) {
    if (game === undefined) return newReading(source);
    ensure(Array.isArray(visited), "list of scenes");
    const story = storyOf(source);
    const resumed = { game: loadGame(story, game), rng: restoreRng(rng).save(), visited };
    return { source, story, ...resumed, earlier: [] };
  },
};
