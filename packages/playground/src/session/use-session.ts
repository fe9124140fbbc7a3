import { useCallback, useState } from "react";
import type { PageName } from "../shell/catalogue.js";
import { messageOf } from "../wording.js";
import { givenSeed } from "./seed.js";

/** How a page's state begins, and how it is kept in the browser's storage. */
export interface SessionFormat<State, Saved> {
  readonly name: PageName;
  readonly start: () => State;
  readonly save: (state: State) => Saved;
  /** Storage may hold anything, so this checks every part, and throws if one is wrong. */
  readonly load: (saved: Saved) => State;
}

interface Session<State> {
  readonly state: State;
  /** Why the last game did not open, or why this one is not being kept. */
  readonly notice?: string;
}

/** A seeded game has a place of its own, so following a link never ends the game in play. */
function keyOf(name: PageName): string {
  return `@games/playground/${name}${givenSeed === undefined ? "" : `?seed=${givenSeed}`}`;
}

function resume<State, Saved>(format: SessionFormat<State, Saved>): Session<State> {
  try {
    const text = localStorage.getItem(keyOf(format.name));
    return { state: text === null ? format.start() : format.load(JSON.parse(text) as Saved) };
  } catch (error) {
    const notice = `Your last game could not be opened, so this is a new one. ${messageOf(error)}`;
    return { state: format.start(), notice };
  }
}

function keep<State, Saved>(format: SessionFormat<State, Saved>, state: State): Session<State> {
  try {
    localStorage.setItem(keyOf(format.name), JSON.stringify(format.save(state)));
    return { state };
  } catch (error) {
    return { state, notice: `This game will not survive a reload. ${messageOf(error)}` };
  }
}

/** State that survives a reload. A save that does not open is left alone until the next change. */
export function useSession<State, Saved>(
  format: SessionFormat<State, Saved>,
): [state: State, setState: (next: State) => void, notice: string | undefined] {
  const [{ state, notice }, setSession] = useState(() => resume(format));
  const setState = useCallback((next: State) => setSession(keep(format, next)), [format]);
  return [state, setState, notice];
}

export function forgetSession(name: PageName): void {
  localStorage.removeItem(keyOf(name));
}

/** For a format's `load`: throws unless a part of the save is as it should be. */
export function ensure(isSound: boolean, part: string): void {
  if (!isSound) throw new Error(`Its ${part} is damaged.`);
}
