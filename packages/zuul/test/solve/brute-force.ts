// The slow, obvious answer to every question: type every line in every position, through `play`.
import { type Game, type ItemView, type Room, type World, newGame, play, view } from "@games/zuul";
import { WAYS } from "./small-worlds.js";

const NO_NOUN = ["wait", "look", "inventory", "sing", "northeast"];
const ONE_NOUN = [
  "examine",
  "take",
  "drop",
  "open",
  "close",
  "lock",
  "unlock",
  "turn on",
  "turn off",
  "wear",
  "remove",
  "use",
  "talk to",
  "rub",
];
const TWO_NOUNS = [
  "put in",
  "open with",
  "lock with",
  "unlock with",
  "light with",
  "use on",
  "give to",
  "tie to",
].map((it) => it.split(" "));

/** Every position that play can reach, each with the positions that one move leads to. */
export interface Positions<Position> {
  readonly all: readonly Position[];
  /** The fewest moves to a win from each, or `Infinity`. */
  readonly distances: readonly number[];
}

/** Lists the positions breadth first. It gives up, with nothing, once there are too many. */
export function listPositions<Position>(
  start: Position,
  most: number,
  rules: {
    keyOf(it: Position): string;
    isWon(it: Position): boolean;
    next(it: Position): Position[];
  },
): Positions<Position> | undefined {
  const all = [start];
  const ids = new Map([[rules.keyOf(start), 0]]);
  const comesFrom: number[][] = [[]];
  for (const [from, position] of all.entries()) {
    for (const next of rules.next(position)) {
      const key = rules.keyOf(next);
      if (!ids.has(key)) ids.set(key, all.push(next) - 1);
      (comesFrom[ids.get(key)!] ??= []).push(from);
    }
    if (all.length > most) return undefined;
  }
  const distances = all.map((it) => (rules.isWon(it) ? 0 : Infinity));
  const open = [...all.keys()].filter((id) => distances[id] === 0);
  for (const id of open) {
    for (const from of comesFrom[id]!.filter((it, at, list) => list[at - 1] !== it)) {
      if (distances[from] === Infinity) distances[open[open.push(from) - 1]!] = distances[id]! + 1;
    }
  }
  return { all, distances };
}

const doorsOf = ({ exits = {} }: Room): string[] =>
  Object.values(exits).flatMap((exit) => (typeof exit === "string" ? [] : (exit.door ?? [])));

function linesFor(world: World, game: Game): string[] {
  const { items, inventory, room } = view(world, game);
  const within = (item: ItemView): string[] => [item.id, ...(item.contents ?? []).flatMap(within)];
  const doors = room.dark ? [] : doorsOf(world.rooms[game.room]!);
  const nouns = [...new Set([...[...items, ...inventory].flatMap(within), ...doors])];
  const directions = Object.values(world.rooms).flatMap(({ exits }) => Object.keys(exits!));
  return [
    ...NO_NOUN,
    ...WAYS.flat().filter((way) => directions.includes(way)),
    ...nouns.flatMap((first) => [
      ...ONE_NOUN.map((verb) => `${verb} ${first}`),
      ...Object.keys(world.items!).map((topic) => `ask ${first} about ${topic}`),
      ...nouns.flatMap((second) =>
        TWO_NOUNS.map(([verb, link]) => `${verb} ${first} ${link} ${second}`),
      ),
    ]),
  ];
}

export const keyOf = ({ room, locations, values, outcome }: Game): string =>
  `${room} ${outcome} ${Object.values(locations).join()} ${Object.values(values).join()}`;

export interface Truth extends Positions<Game> {
  /** The rooms, portable items and rules that no move ever gets to. */
  readonly unreachable: readonly string[];
}

/** All about a world with its move limit off, unless it has too many positions. */
export function bruteForce({ moveLimit, ...world }: World, most: number): Truth | undefined {
  const start = newGame(world);
  const doors = Object.values(world.rooms).flatMap(doorsOf);
  const unreachable = new Set([
    ...Object.keys(world.rooms).filter((id) => id !== start.room),
    ...Object.entries(world.items!).flatMap(([id, { fixed, kind, location }]) =>
      fixed ||
      kind === "person" ||
      kind === "scenery" ||
      doors.includes(id) ||
      location === "player"
        ? []
        : id,
    ),
    ...world.rules!.map((_, index) => `rules[${index}]`),
  ]);
  const next = (game: Game): Game[] => {
    const fresh = { ...game, memory: start.memory };
    const games = game.over ? [] : linesFor(world, game).map((line) => play(world, fresh, line));
    for (const event of games.flatMap(({ events }) => events)) {
      if (event.type === "enter") unreachable.delete(event.room);
      if (event.type === "move" && event.to === "player") unreachable.delete(event.item);
      if (event.type === "rule") unreachable.delete(`rules[${event.index}]`);
    }
    return games;
  };
  const positions = listPositions(start, most, {
    keyOf,
    isWon: (it) => it.outcome === "won",
    next,
  });
  return positions && { ...positions, unreachable: [...unreachable] };
}
