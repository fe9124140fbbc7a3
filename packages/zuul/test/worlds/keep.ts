import { createRng } from "@games/rng";
import type { Exit, Item, World } from "@games/zuul";

/**
 * A harder lock-and-key world than `generateWorld` makes: a branching maze in which every item is a
 * key, which may lie anywhere before its door, and only four can be carried.
 */
export function keep(rooms: number, keys: number, seed: number): World {
  const rng = createRng(seed);
  const exits = Array.from({ length: rooms }, (): Record<string, Exit> => ({}));
  const locked = rng.sample([...exits.keys()].slice(1), keys);
  const items: Record<string, Item> = {};
  for (let room = 1; room < rooms; room++) {
    const parent = rng.int(Math.max(0, room - 6), room - 1);
    const door = locked.includes(room) ? { door: `door${room}` } : {};
    exits[parent]![`way${room}`] = { to: `room${room}`, ...door };
    exits[room]![`way${parent}`] = { to: `room${parent}`, ...door };
    if (!door.door) continue;
    items[`key${room}`] = { name: `key ${room}`, location: `room${rng.int(0, room - 1)}` };
    items[door.door] = {
      name: `door ${room}`,
      key: `key${room}`,
      state: { open: false, locked: true },
    };
  }
  return {
    title: "The Keep",
    start: "room0",
    carryLimit: 4,
    rooms: Object.fromEntries(
      exits.map((it, room) => [
        `room${room}`,
        { name: `Room ${room}`, description: "", exits: it },
      ]),
    ),
    items,
    rules: [{ on: "go *", if: { at: `room${rooms - 1}` }, after: true, end: "won" }],
  };
}
