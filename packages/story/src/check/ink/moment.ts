import type { Frame, Remembered } from "../../ink/memory.js";
import type { Turn } from "../../ink/turn.js";

/** What the search remembers of chance. */
export interface Chance {
  /** Whether `SEED_RANDOM` has run, after which nothing is left to chance. */
  readonly isSeeded: boolean;
  /** For each shuffle, by the index of its count, the elements dealt in this round, lowest first. */
  readonly decks: Readonly<Record<number, readonly number[]>>;
}

type Pause = Pick<Turn, "address" | "resumeAt" | "home" | "stack" | "threads" | "fallbacks"> & {
  readonly frames: readonly Frame[];
};

/** A turn that has stopped, without its text. Very many wait at once, so it holds no more than it must. */
export interface Moment extends Pick<Turn, "offers" | "choices">, Omit<Remembered, "counts"> {
  /** As in a key: each count that can still be read, by its index and then its value. */
  readonly liveCounts: readonly number[];
  readonly chance: Chance;
  /** Present when it has stopped at a draw, short of its choices. */
  readonly pause: Pause | undefined;
}

export function capture(
  turn: Turn,
  chance: Chance,
  liveCounts: readonly number[],
  isPaused: boolean,
): Moment {
  const { offers, choices, address, resumeAt, home, stack, threads, fallbacks } = turn;
  const { globals, choicesMade, seed, lastRandom, frames } = turn;
  const pause = isPaused
    ? { address, resumeAt, home, stack, threads, fallbacks, frames }
    : undefined;
  return { globals, liveCounts, choicesMade, seed, lastRandom, chance, offers, choices, pause };
}

/** Gives a new turn a moment's counts, and stands it where the moment was paused, if it was. */
export function restore(turn: Turn, { liveCounts, pause, offers, choices }: Moment): void {
  for (let at = 0; at < liveCounts.length; at += 2) {
    turn.counts[liveCounts[at]!] = liveCounts[at + 1]!;
  }
  if (!pause) return;
  turn.address = pause.address;
  turn.resumeAt = pause.resumeAt;
  turn.home = pause.home;
  turn.frames = pause.frames.slice();
  turn.stack = pause.stack.slice();
  turn.threads = pause.threads.slice();
  turn.fallbacks = pause.fallbacks.slice();
  turn.offers = offers.slice();
  turn.choices = choices.slice();
}
