import type { Rules } from "../rules.js";
import { Entries } from "./entries.js";
import type { OnProgress } from "./progress.js";
import { solveValues } from "./solver.js";
import { type State, States } from "./states.js";

/** A solved table keeps this many binary places, so that saving it loses nothing. */
export const MOST_PLACES = 24;

/** The points still to come from every state of one rule set, under optimal play. */
export class Table {
  private readonly step: number;

  constructor(
    readonly states: States,
    /** Each value, as a whole number of steps of `2 ** -places`. */
    readonly steps: Float64Array,
    readonly places: number,
    readonly entries = new Entries(states),
  ) {
    this.step = 1 / (1 << places);
  }

  static solve(rules: Rules, onProgress?: OnProgress, places = MOST_PLACES): Table {
    const states = new States(rules);
    const entries = new Entries(states);
    const stepsInPoint = 1 << places;
    const steps = solveValues(states, entries, onProgress).map((value) =>
      Math.round(value * stepsInPoint),
    );
    return new Table(states, steps, places, entries);
  }

  expected(state: State): number {
    return this.steps[this.states.indexOf(state)]! * this.step;
  }
}
