// What is true in a state: conditions, light, and what the player can see and reach.
import {
  HERE,
  type Model,
  type ModelExit,
  type ModelText,
  NONE,
  NOWHERE,
  PLAYER,
  type Test,
} from "../model/model.js";
import { LOCATIONS, ROOM, type State } from "../model/state.js";

/** Whether a test holds. An absent one does. */
export function holds(model: Model, state: State, test: Test | undefined): boolean {
  if (!test) return true;
  const room = state[ROOM]!;
  if (test.at && !test.at.includes(room)) return false;
  for (const { item, place } of test.placed) {
    if (state[LOCATIONS + item] !== (place === HERE ? room : place)) return false;
  }
  for (const { slot, amount } of test.atLeast) if (state[slot]! < amount) return false;
  if (test.dark && !isDark(model, state)) return false;
  if (test.not && holds(model, state, test.not)) return false;
  return !test.any || test.any.some((option) => holds(model, state, option));
}

/** The first entry of a text that holds, or nothing. */
export function chooseText(model: Model, state: State, text: ModelText): string {
  return text.find(({ test }) => holds(model, state, test))?.text ?? "";
}

export function isDark(model: Model, state: State): boolean {
  const { dark } = model.rooms[state[ROOM]!]!;
  if (!dark || !holds(model, state, dark)) return false;
  return !model.lights.some(
    (item) => isInView(model, state, item, false) && holds(model, state, model.items[item]!.light),
  );
}

/** Whether an item's state, given by its slot, is one that the item has and is set. */
export function isSet(state: State, slot: number): boolean {
  return slot !== NONE && state[slot] === 1;
}

/** Whether a door bars the way, or a container hides what it holds. */
export function isShut(model: Model, state: State, item: number): boolean {
  const { open, locked } = model.items[item]!;
  return open === NONE ? isSet(state, locked) : state[open] === 0;
}

/** A lid hides what is in a thing, but not what is on it. */
export function hidesContents(model: Model, state: State, item: number): boolean {
  return model.items[item]!.kind !== "supporter" && isShut(model, state, item);
}

/** The item that this one is directly in or on, or `NONE`. */
export function holderOf(model: Model, state: State, item: number): number {
  const holder = state[LOCATIONS + item]! - model.rooms.length;
  return holder < 0 ? NONE : holder;
}

/** Whether an item is another, or is in or on it at any depth. */
export function isWithin(model: Model, state: State, item: number, outer: number): boolean {
  for (let at = item; at !== NONE; at = holderOf(model, state, at)) if (at === outer) return true;
  return false;
}

/** The person who has an item, at any depth, or `NONE`. */
export function ownerOf(model: Model, state: State, item: number): number {
  let at = holderOf(model, state, item);
  while (at !== NONE && model.items[at]!.kind !== "person") at = holderOf(model, state, at);
  return at;
}

/** Whether the player can name an item. In the dark, that is only what is carried. */
export function isInView(model: Model, state: State, item: number, dark: boolean): boolean {
  let outermost = item;
  for (let at = holderOf(model, state, item); at !== NONE; at = holderOf(model, state, at)) {
    if (hidesContents(model, state, at)) return false;
    outermost = at;
  }
  const place = state[LOCATIONS + outermost];
  if (place === PLAYER) return true;
  if (dark) return false;
  if (place !== NOWHERE) return place === state[ROOM];
  return model.items[outermost]!.doorOf.includes(state[ROOM]!);
}

/** Whether an item is held or worn, or in view inside something that is. */
export function isCarried(model: Model, state: State, item: number): boolean {
  return isInView(model, state, item, true);
}

export function isHeld(state: State, item: number): boolean {
  return state[LOCATIONS + item] === PLAYER;
}

/** Every item that the player can name, in the world's order. */
export function itemsInView(model: Model, state: State): number[] {
  const dark = isDark(model, state);
  const items = [];
  for (let item = 0; item < model.items.length; item++) {
    if (isInView(model, state, item, dark)) items.push(item);
  }
  return items;
}

/** How much of a place's capacity, or of the carry limit, is in use. */
export function loadOf(model: Model, state: State, place: number): number {
  let load = 0;
  for (let item = 0; item < model.items.length; item++) {
    if (state[LOCATIONS + item] !== place) continue;
    const { fixed, worn } = model.items[item]!;
    if (!fixed && !isSet(state, worn)) load++;
  }
  return load;
}

export function exitTowards(model: Model, state: State, direction: number): ModelExit | undefined {
  return model.rooms[state[ROOM]!]!.exits.find((exit) => exit.direction === direction);
}

/** A room's exits, without the secret ones: those whose condition fails with nothing to say. */
export function knownExits(model: Model, state: State): ModelExit[] {
  const { exits } = model.rooms[state[ROOM]!]!;
  return exits.filter(({ refusal, test }) => refusal ?? holds(model, state, test));
}
