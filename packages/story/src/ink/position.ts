import type { Game } from "../story.js";
import type { Remembered } from "./memory.js";
import type { Offer } from "./turn.js";

/** An ink game's `position`. Its addresses and indices mean something only in one build of a story. */
export interface Position extends Remembered {
  /** A hash of that build. */
  readonly build: string;
  /** One for each of the game's choices. */
  readonly offers: readonly Offer[];
}

/** What a game shows of its last turn. */
export type Shown = Pick<Game, "scene" | "text" | "lines" | "choices" | "ending">;
