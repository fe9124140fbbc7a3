// The spread of the points still to come from a state under optimal play. Playing to win needs it
// for every way that a turn can end, so it is worked out backward, and remembered: the states of
// the next turn are among those of this one.
import { Planner } from "./planner.js";
import { type Spread, certain, mix } from "./spread.js";
import { boxesToSkip, extraPoints, standIn } from "./stand-in.js";
import type { State } from "./states.js";
import type { Table } from "./table.js";

/** Gives the spread from one state and those after it, having looked at up to `cost` states. */
export interface Forecast {
  readonly cost: number;
  readonly isExact: boolean;
  readonly spreadFrom: (state: State) => Spread;
}

const NOTHING = certain(0);
const REMEMBERED_BYTES = 64e6;

export class Forecaster {
  private readonly known = new Map<State, Spread>();
  private bytes = 0;
  private readonly planner: Planner;

  /** What it remembers changes how long a forecast takes, and never what it says. */
  constructor(
    readonly table: Table,
    private readonly mostBytes = REMEMBERED_BYTES,
  ) {
    this.planner = new Planner(table);
  }

  /** Forgets everything once it holds too much. Called between moves. */
  tidy(): void {
    if (this.bytes <= this.mostBytes) return;
    this.known.clear();
    this.bytes = 0;
  }

  /** The best kind of forecast from a state that looks at no more than this many others. */
  within(maxStates: number, state: State): Forecast {
    const { states } = this.table;
    const exactCost = states.countFrom(state);
    if (exactCost <= maxStates)
      return { cost: exactCost, isExact: true, spreadFrom: (from) => this.exact(from) };
    const skipped = boxesToSkip(states, state, maxStates);
    const cost = states.countFrom(standIn(states, state, skipped));
    return { cost, isExact: false, spreadFrom: (from) => this.estimate(from, skipped) };
  }

  exact(state: State): Spread {
    const { states } = this.table;
    if (states.isFull(states.groupOf(state))) return NOTHING;
    let spread = this.known.get(state);
    if (!spread) {
      this.planner.plan(state);
      const endings = this.planner.endings();
      spread = mix(
        endings.map(({ gain, next, chance }) => ({ spread: this.exact(next), gain, chance })),
      );
      this.known.set(state, spread);
      this.bytes += spread.chances.byteLength;
    }
    return spread;
  }

  private estimate(state: State, skipped: number): Spread {
    const smaller = standIn(this.table.states, state, skipped);
    const spread = this.exact(smaller);
    return mix(extraPoints(this.table, state, smaller).map((extra) => ({ spread, ...extra })));
  }
}
