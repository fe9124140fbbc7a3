import { type Action, type Model, NONE } from "../model/model.js";
import type { State } from "../model/state.js";
import { GO } from "../model/verbs.js";

const SECOND: Record<string, string> = { put: "in", use: "on", give: "to", ask: "about" };
const FIRST: Record<string, string> = { turnOn: "turn on", turnOff: "turn off", talk: "talk to" };

/** A line that the parser reads, in this state, as exactly this action. */
export function wordAction(model: Model, _state: State, { verb, first, second }: Action): string {
  if (verb === GO) return model.directions[first]!;
  const { id } = model.verbs[verb]!;
  const words = [FIRST[id] ?? id];
  if (first !== NONE) words.push(model.items[first]!.source.name);
  if (second !== NONE) words.push(SECOND[id] ?? "with", model.items[second]!.source.name);
  return words.join(" ");
}
