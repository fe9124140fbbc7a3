// The spread of the points still to come from a state under optimal play. Playing to win needs it
// for every way that a turn can end, so it is worked out backward, and remembered: the states of
// the next turn are among those of this one.
import { type Spread, certain, mix } from "./spread.js";
import { SETTLED, type State } from "./states.js";
import type { Table } from "./table.js";
import { Turn } from "./turn.js";

/** Gives the spread from one state and those after it, having looked at up to `cost` states. */
export interface Forecast {
  readonly cost: number;
  readonly spreadFrom: (state: State) => Spread;
}

const NOTHING = certain(0);
const REMEMBERED_BYTES = 64e6;

/** A turn's standard deviation, as a share of the rules' mean turn. */
const TURN_DEVIATION = { withBonuses: 0.84, without: 0.61 };
const BELL_DEVIATIONS = 6;

export class Forecaster {
  private readonly known = new Map<number, Spread>();
  private bytes = 0;
  private readonly turn: Turn;

  /** What it remembers changes how long a forecast takes, and never what it says. */
  constructor(
    readonly table: Table,
    private readonly mostBytes = REMEMBERED_BYTES,
  ) {
    this.turn = new Turn(table);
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
    if (exactCost <= maxStates) return { cost: exactCost, spreadFrom: (from) => this.exact(from) };
    const settledCost = states.countFrom(state | SETTLED);
    if (settledCost <= maxStates)
      return { cost: settledCost, spreadFrom: (from) => this.estimate(from) };
    return { cost: 0, spreadFrom: (from) => this.bell(from) };
  }

  exact(state: State): Spread {
    const { states } = this.table;
    if (states.isFull(state)) return NOTHING;
    const index = states.indexOf(state);
    let spread = this.known.get(index);
    if (!spread) {
      const endings = this.turn.plan(state).endings();
      spread = mix(
        endings.map(({ gain, next, chance }) => ({ spread: this.exact(next), gain, chance })),
      );
      this.known.set(index, spread);
      this.bytes += spread.chances.byteLength;
    }
    return spread;
  }

  /**
   * The exact spread as if there were no upper bonus to play for, which needs one lane in place
   * of dozens. The bonus is then added with the chance that makes the mean exact.
   */
  private estimate(state: State): Spread {
    const { table } = this;
    const spread = this.exact(state | SETTLED);
    const { points } = table.states.rules.upperBonus;
    const chance = (table.expected(state) - table.expected(state | SETTLED)) / points;
    return mix([
      { spread, gain: 0, chance: 1 - chance },
      { spread, gain: points, chance },
    ]);
  }

  /** A bell curve about the exact mean, as wide as that many ordinary turns make it. */
  private bell(state: State): Spread {
    const { table } = this;
    const { rules } = table.states;
    const turns = table.states.openBoxes(state).length;
    if (turns === 0) return NOTHING;
    const mean = table.expected(state);
    const share = rules.yahtzeeBonus > 0 ? TURN_DEVIATION.withBonuses : TURN_DEVIATION.without;
    const deviation = share * (table.expected(0) / rules.boxes.length) * Math.sqrt(turns);
    const lowest = Math.floor(mean - BELL_DEVIATIONS * deviation);
    const heights = new Float64Array(Math.ceil(2 * BELL_DEVIATIONS * deviation) + 1).map((_, at) =>
      Math.exp(-(((lowest + at - mean) / deviation) ** 2) / 2),
    );
    const area = heights.reduce((total, height) => total + height);
    return { lowest, chances: heights.map((height) => height / area) };
  }
}
