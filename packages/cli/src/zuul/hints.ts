import { type Game, type World, play } from "@games/zuul";
import type { Hint } from "@games/zuul/solve";
import type { Terminal } from "../terminal/terminal.js";

/**
 * Answers `hint`. In a large world two searches may find different ways to win, so the last way
 * found is kept for as long as the player follows it.
 */
export class Hints {
  /** The next command at each position on that way. */
  private readonly steps = new Map<string, string>();

  constructor(
    private readonly terminal: Terminal,
    private readonly world: World,
  ) {}

  async show(game: Game): Promise<void> {
    const { terminal } = this;
    if (game.over) return terminal.say("The game is over.");
    const winnable = this.steps.has(this.positionOf(game)) ? "yes" : await this.search(game);
    if (winnable === "no") return terminal.say('The game can no longer be won. Try "undo".');
    if (winnable === "unknown") {
      return terminal.say("I could not find a way to win from here, though there may be one.");
    }
    terminal.say(`Try: ${terminal.style("bold", this.steps.get(this.positionOf(game))!)}`);
  }

  private async search(from: Game): Promise<Hint["winnable"]> {
    const { hint } = await import("@games/zuul/solve");
    const advice = hint(this.world, from);
    this.steps.clear();
    let game = from;
    for (const command of advice.winnable === "yes" ? advice.walkthrough : []) {
      this.steps.set(this.positionOf(game), command);
      game = play(this.world, game, command);
    }
    return advice.winnable;
  }

  private positionOf({ room, locations, values, moves }: Game): string {
    return JSON.stringify([room, locations, values, this.world.moveLimit && moves]);
  }
}
