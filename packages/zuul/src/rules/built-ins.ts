import type { BuiltIn } from "./stages.js";
import { drop, give, put, remove, take, wear } from "./carrying.js";
import { close, lock, open, turnOff, turnOn, unlock, use } from "./devices.js";
import { go } from "./going.js";
import { isDark } from "./senses.js";

/** Always succeeds and changes nothing. */
const passive: BuiltIn = {};

const examine: BuiltIn = {
  obstacle: (model, state) => (isDark(model, state) ? "tooDark" : undefined),
};

const speak: BuiltIn = {
  obstacle: (model, _state, { first }) =>
    model.items[first]!.kind === "person" ? "noReply" : "talkToThing",
};

/** A world's own verb does nothing but what its rules say. */
const custom: BuiltIn = { obstacle: () => "nothingHappens" };

/** In the order of `BUILT_IN_VERBS`. */
const BUILT_INS = [
  go,
  passive,
  examine,
  passive,
  take,
  drop,
  put,
  open,
  close,
  lock,
  unlock,
  turnOn,
  turnOff,
  wear,
  remove,
  use,
  give,
  speak,
  speak,
  passive,
];

export function builtInOf(verb: number): BuiltIn {
  return BUILT_INS[verb] ?? custom;
}
