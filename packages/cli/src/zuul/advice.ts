import type { Game, World } from "@games/zuul";
import { toText } from "@games/zuul/map";
import { hint } from "@games/zuul/solve";
import type { Terminal } from "../terminal/terminal.js";

export function showHint(terminal: Terminal, world: World, game: Game): void {
  if (game.over) return terminal.say("The game is over.");
  const advice = hint(world, game);
  if (advice.winnable === "yes") terminal.say(`Try: ${terminal.style("bold", advice.command)}`);
  else if (advice.winnable === "no") terminal.say('The game can no longer be won. Try "undo".');
  else terminal.say("I could not find a way to win from here, though there may be one.");
}

export function showMap(terminal: Terminal, world: World, game: Game): void {
  terminal.print(toText(world, game).trimEnd());
}
