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
    let skipped = 0;
    const costOf = (): number => states.countFrom(this.standIn(state, skipped));
    while (costOf() > Math.max(1, maxStates)) skipped++;
    return { cost: costOf(), spreadFrom: (from) => this.estimate(from, skipped) };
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
   * A smaller game that is much like a state's own. It has no upper bonus to play for, so it needs
   * one lane in place of dozens, and it skips the first few open boxes, which vary least.
   */
  private standIn(state: State, skipped: number): State {
    const { states } = this.table;
    let standIn = state | SETTLED;
    // Adding 1 carries into the lowest open box.
    for (let count = 0; count < skipped && !states.isFull(standIn); count++) standIn |= standIn + 1;
    return standIn;
  }

  /** The stand-in's spread, with the upper bonus as a gamble apart, moved to the state's exact mean. */
  private estimate(state: State, skipped: number): Spread {
    const { table } = this;
    const standIn = this.standIn(state, skipped);
    const settledMean = table.expected(state | SETTLED);
    const bonus = table.states.rules.upperBonus.points;
    const bonusChance = (table.expected(state) - settledMean) / bonus;
    const shift = settledMean - table.expected(standIn);
    const whole = Math.floor(shift);
    const moved = either(this.exact(standIn), whole, whole + 1, shift - whole);
    return either(moved, 0, bonus, bonusChance);
  }
}

/** A spread moved up by one gain or another. */
function either(spread: Spread, low: number, high: number, chanceOfHigh: number): Spread {
  return mix([
    { spread, gain: low, chance: 1 - chanceOfHigh },
    { spread, gain: high, chance: chanceOfHigh },
  ]);
}
