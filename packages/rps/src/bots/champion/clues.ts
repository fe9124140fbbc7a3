/**
 * What the models say of the coming round, about either side's move. Nothing here is trusted: the
 * mixer and the votes learn what each clue is worth, and whether the opponent plays it or beats it.
 */
export class Clues {
  /** Single moves. A model with nothing to say gives `size`, which is no move. */
  readonly guesses: Uint8Array;
  /** Spreads of moves. Move m's share of spread s is at `m * spreadCount + s`. */
  readonly shares: Float64Array;

  constructor(
    readonly size: number,
    guessCount: number,
    readonly spreadCount: number,
  ) {
    this.guesses = new Uint8Array(guessCount);
    this.shares = new Float64Array(size * spreadCount);
  }
}
