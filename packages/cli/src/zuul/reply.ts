import { type Game, type World, view } from "@games/zuul";
import { count } from "../terminal/count.js";
import type { Style } from "../terminal/safe-text.js";
import type { Terminal } from "../terminal/terminal.js";

/** Prints the game's words, with the names of rooms, the exits, points and the ending picked out. */
export function showText(terminal: Terminal, world: World, game: Game, text = game.text): void {
  const entered = game.events.flatMap((event) =>
    event.type === "enter" ? world.rooms[event.room]!.name : [],
  );
  const headings = [view(world, game).room.name, ...entered];
  const styleOf = (line: string): Style | undefined => {
    if (line === world.title || headings.includes(line)) return ["bold", "cyan"];
    if (line.startsWith("Exits: ")) return "dim";
    if (line.startsWith("[Score ")) return "green";
    if (line.startsWith("*** ")) return ["bold", game.outcome === "won" ? "green" : "red"];
    return undefined;
  };
  const lines = text.split("\n").map((line) => {
    const style = styleOf(line);
    return style ? terminal.style(style, line) : line;
  });
  terminal.say(lines.join("\n"));
}

/** What a player at a screen sees before the cursor: the score and the moves left, where they count. */
export function promptFor(terminal: Terminal, world: World, game: Game): string {
  if (!terminal.isInteractive || game.over) return "> ";
  const { maxScore, movesLeft } = view(world, game);
  const parts = [];
  if (maxScore > 0) parts.push(`score ${game.score}`);
  if (movesLeft !== undefined) parts.push(`${count(movesLeft, "move")} left`);
  return parts.length > 0 ? `${terminal.style("dim", parts.join(", "))} > ` : "> ";
}
