import { type Game, type World, ZuulError, newGame, play } from "@games/zuul";

/** The game after these lines, from the start or from a game. */
export function after(
  world: World,
  lines: string | readonly string[],
  from = newGame(world),
): Game {
  return [lines].flat().reduce((game, line) => play(world, game, line), from);
}

/** A hall and a yard east of it, with whatever a test adds. */
export function worldWith(parts: Partial<World>): World {
  return {
    title: "Test",
    start: "hall",
    ...parts,
    rooms: {
      hall: { name: "Hall", description: "Bare walls.", exits: { east: "yard" } },
      yard: { name: "Yard", description: "Cobbles.", exits: { west: "hall" } },
      ...parts.rooms,
    },
  };
}

/** The package's error that a call throws, if it throws. Any other error is thrown on. */
export function errorOf(call: () => unknown): ZuulError | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (error instanceof ZuulError) return error;
    throw error;
  }
}

/** A game without its words, events and memory. */
export function position({ room, locations, values, visited, moves, score, over }: Game) {
  return { room, locations, values, visited, moves, score, over };
}
