import { refuseAt } from "./scanner.js";

export const MOST_OUTCOMES = 1_000_000;

/** A step is about one multiplication and addition. */
const MOST_STEPS = 1e9;

/** Counts the work of computing one notation's odds, and refuses it before it gets too long. */
export class Budget {
  /** Where in the notation the work is now. */
  column = 1;
  private steps = 0;

  constructor(readonly text: string) {}

  /** Refuses if work of at least this size lies ahead. */
  foresee(steps: number): void {
    if (this.steps + steps > MOST_STEPS) this.refuse("these odds take over a billion steps");
  }

  /** Call before doing the work. */
  spend(steps: number): void {
    this.foresee(steps);
    this.steps += steps;
  }

  allowOutcomes(count: number): void {
    if (count > MOST_OUTCOMES) this.refuse("these odds span over 1,000,000 totals");
  }

  private refuse(reason: string): never {
    return refuseAt("too-large", this.text, this.column, `${reason}. Use fewer or smaller dice`);
  }
}
