// The indexes of the built-in actions that some code has a word to say about.
import type { Action } from "../model/model.js";
import { NONE } from "../model/numbers.js";
import { BUILT_INS } from "./actions/table.js";

export const indexOfVerb = (id: string): number => BUILT_INS.findIndex((it) => it.id === id);

export const GO = indexOfVerb("go");
export const LOOK = indexOfVerb("look");
export const EXAMINE = indexOfVerb("examine");
export const INVENTORY = indexOfVerb("inventory");
export const TAKE = indexOfVerb("take");
export const DROP = indexOfVerb("drop");
export const PUT = indexOfVerb("put");
export const OPEN = indexOfVerb("open");
export const USE = indexOfVerb("use");
export const GIVE = indexOfVerb("give");
export const TALK = indexOfVerb("talk");
export const ASK = indexOfVerb("ask");
export const WAIT = indexOfVerb("wait");
export const ENTER = indexOfVerb("enter");
export const EXIT = indexOfVerb("exit");
export const ORDER = indexOfVerb("order");
export const SHOW = indexOfVerb("show");

export function going(direction: number): Action {
  return { verb: GO, first: direction, second: NONE };
}
