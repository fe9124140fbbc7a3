// A turn from a state of a table.
import type { Roll } from "../roll.js";
import type { Entry } from "./entries.js";
import type { State } from "./states.js";
import type { Table } from "./table.js";
import { Turn } from "./turn.js";

/** What it is worth to gain these points, by that entry, and go on from that state. */
export type Rate = (gain: number, next: State, entry: Entry) => number;

/** The worth of a chance of 1. A turn takes worths within 1e-9 for equal, so chances are scaled. */
export const CERTAIN = 2 ** 17;

/** A turn whose worths are chances, times `CERTAIN`. */
export interface PlanForChance {
  readonly turn: Turn;
  /** Whether those are exact, and not estimates. */
  readonly isExact: boolean;
}

/** One way for a turn to end. */
export interface Ending {
  readonly entry: Entry;
  /** The points gained, bonuses included. */
  readonly gain: number;
  readonly next: State;
  readonly chance: number;
}

export class Planner {
  private readonly turn: Turn;
  private state: State = 0;

  constructor(readonly table: Table) {
    this.turn = new Turn(table.states.entries);
  }

  private readonly ratePoints: Rate = (gain, next) => gain + this.table.expected(next);

  /** Solves the turn from a state with an open box, for the most points unless told another rate. */
  plan(state: State, rate = this.ratePoints): Turn {
    const { states } = this.table;
    this.state = state;
    return this.turn.plan(states.opening(states.groupOf(state)), (entry, rollsLeft) =>
      rate(states.gain(state, entry), states.next(state, entry, rollsLeft), entry),
    );
  }

  /** Every way that the turn can end when the last plan is followed. */
  endings(from?: Roll): Ending[] {
    const { state } = this;
    const { states } = this.table;
    const endings: Ending[] = [];
    this.turn.follow((entry, rollsLeft, chance) => {
      const [gain, next] = [states.gain(state, entry), states.next(state, entry, rollsLeft)];
      endings.push({ entry, gain, next, chance });
    }, from);
    return endings;
  }
}
