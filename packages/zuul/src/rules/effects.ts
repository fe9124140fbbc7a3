import { HERE, type Model, type ModelEffect, NONE } from "../model/model.js";
import { LOCATIONS, LOST, OUTCOME, ROOM, type State, WON, valueAt } from "../model/state.js";
import { isHeld, isWithin } from "./senses.js";

/** Makes an effect's changes. Its words and points are for whoever observes the move. */
export function applyEffect(model: Model, state: State, effect: ModelEffect): void {
  for (const { item, place } of effect.move) {
    moveItem(model, state, item, place === HERE ? state[ROOM]! : place);
  }
  if (effect.playerTo !== NONE) state[ROOM] = effect.playerTo;
  for (const { slot, amount } of effect.set) setValue(model, state, slot, amount);
  for (const { slot, amount } of effect.add) setValue(model, state, slot, state[slot]! + amount);
  if (effect.end) state[OUTCOME] = effect.end === "won" ? WON : LOST;
}

/** An item that leaves the player is no longer worn. One that would end up inside itself stays. */
function moveItem(model: Model, state: State, item: number, place: number): void {
  const holder = place - model.rooms.length;
  if (holder >= 0 && isWithin(model, state, holder, item)) return;
  state[LOCATIONS + item] = place;
  const { worn } = model.items[item]!;
  if (worn !== NONE && !isHeld(state, item)) state[worn] = 0;
}

/** A value stays in its range, and only what the player has can be worn. */
function setValue(model: Model, state: State, slot: number, amount: number): void {
  const { max, item } = valueAt(model, slot);
  if (item !== NONE && model.items[item]!.worn === slot && !isHeld(state, item)) return;
  state[slot] = Math.max(0, Math.min(max, amount));
}
