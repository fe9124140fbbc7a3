import type { Outcome } from "./format/world.js";

/** A game in progress: plain, read-only JSON. */
export interface Game {
  readonly room: string;
  readonly locations: Readonly<Record<string, string>>;
  readonly values: Readonly<Record<string, number>>;
  readonly visited: readonly string[];
  readonly moves: number;
  readonly score: number;
  readonly text: string;
  readonly over: boolean;
  readonly outcome?: Outcome;
}
