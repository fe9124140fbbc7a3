/** How many of the latest rounds a bot remembers move by move. */
export const REMEMBERED_ROUNDS = 1000;

const RING = 1024;

/** The latest rounds of a match, as indexes of moves. Rounds before the first read as move 0. */
export class History {
  private readonly ourMoves = new Uint8Array(RING);
  private readonly theirMoves = new Uint8Array(RING);

  /** `rounds` counts every round played, remembered or not. */
  constructor(public rounds = 0) {}

  /** How many rounds back one can look. */
  get length(): number {
    return Math.min(this.rounds, REMEMBERED_ROUNDS);
  }

  /** The bot's move this many rounds ago; 1 is the last round. */
  ours(ago: number): number {
    return this.ourMoves[(this.rounds - ago) & (RING - 1)]!;
  }

  /** The opponent's move this many rounds ago. */
  theirs(ago: number): number {
    return this.theirMoves[(this.rounds - ago) & (RING - 1)]!;
  }

  add(ours: number, theirs: number): void {
    this.ourMoves[this.rounds & (RING - 1)] = ours;
    this.theirMoves[this.rounds & (RING - 1)] = theirs;
    this.rounds++;
  }
}
