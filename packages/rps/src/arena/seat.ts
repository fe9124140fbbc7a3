import { describe } from "@games/internal";
import { type Payoffs } from "../payoffs.js";
import { type Entrant, type Player } from "./entrant.js";

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/**
 * An entrant's place at one match. It calls the player, and turns whatever goes wrong into a
 * `failure`. A step gives a promise only when the player did, so that plain bots never wait.
 */
export class Seat<Move extends string> {
  /** The index of the player's latest move. */
  move = 0;
  failure: string | undefined;
  private player: Player<Move> | undefined;

  constructor(
    readonly entrant: Entrant<Move>,
    private readonly payoffs: Payoffs<Move>,
  ) {}

  open(random: () => number, rounds: number): Promise<void> | undefined {
    return this.attempt(
      () => this.entrant.create(random, this.payoffs.rules, rounds),
      (value) => {
        const player = value as Player<Move> | undefined;
        if (typeof player?.move === "function") this.player = player;
        else this.failure = `expected a player with a move method, found ${describe(value)}`;
      },
    );
  }

  choose(): Promise<void> | undefined {
    return this.attempt(
      () => this.player!.move(),
      (move) => (this.move = this.payoffs.indexOf(move, "move")),
    );
  }

  observe(opponentMove: number): Promise<void> | undefined {
    const { moves } = this.payoffs.rules;
    const round = { bot: moves[this.move]!, opponent: moves[opponentMove]! };
    return this.attempt(() => this.player!.observe?.(round));
  }

  close(): Promise<void> | undefined {
    return this.attempt(() => this.player?.close?.());
  }

  private attempt(call: () => unknown, use?: (value: unknown) => void): Promise<void> | undefined {
    try {
      const value = call();
      if (isPromise(value)) {
        return Promise.resolve(value)
          .then(use)
          .catch((error: unknown) => this.fail(error));
      }
      use?.(value);
    } catch (error) {
      this.fail(error);
    }
    return undefined;
  }

  private fail(error: unknown): void {
    this.failure = error instanceof Error ? error.message : `it threw ${describe(error)}`;
  }
}
