// Between a game, which names things, and a state, which numbers them.
import { describe, isRecord } from "@games/internal";
import { ZuulError } from "./errors.js";
import type { Game } from "./game.js";
import { HERE, type Model, NOWHERE, PLAYER } from "./model/model.js";
import { LOCATIONS, LOST, OUTCOME, PLAYING, ROOM, type State, WON } from "./model/state.js";

/** The id of a place: a room, an item, `"player"` or `"nowhere"`. */
export function placeId(model: Model, place: number): string {
  if (place === PLAYER) return "player";
  if (place === NOWHERE) return "nowhere";
  return (model.rooms[place] ?? model.items[place - model.rooms.length]!).id;
}

/** A fresh state for a game. Throws unless it is a game of this world. */
export function stateOf(model: Model, game: Game): State {
  if (!isRecord(game) || !isRecord(game.locations) || !isRecord(game.values)) {
    throw new ZuulError("bad-argument", `Expected a game, found ${describe(game)}`);
  }
  const state = model.start.slice();
  const room = model.places.get(game.room) ?? NOWHERE;
  if (!model.rooms[room]) mismatch(model, "room", game.room);
  state[ROOM] = room;
  state[OUTCOME] = game.outcome ? (game.outcome === "won" ? WON : LOST) : PLAYING;
  model.items.forEach(({ id }, item) => {
    const place = model.places.get(game.locations[id]!) ?? HERE;
    if (place === HERE) mismatch(model, `locations.${id}`, game.locations[id]);
    state[LOCATIONS + item] = place;
  });
  for (const { id, slot } of model.values) {
    const value = game.values[id];
    if (typeof value !== "number") mismatch(model, `values.${id}`, value);
    state[slot] = value;
  }
  return state;
}

function mismatch(model: Model, path: string, found: unknown): never {
  const reason = `This is not a game of ${describe(model.world.title)}: ${path} is ${describe(found)}`;
  throw new ZuulError("bad-argument", reason);
}
