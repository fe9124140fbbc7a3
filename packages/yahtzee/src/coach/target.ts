// Playing for a score. The best chance of gaining so many points more depends on the state and on
// that number, so each state has a curve: its chance for every need from 1 up. A state's needs are
// the lanes of a batch, and its curve follows from those of the states after it.
import { Batch, type RateTurns, STRIP } from "./batch.js";
import { type Entry, menuAt } from "./entries.js";
import { boxesToSkip, extraPoints, standIn } from "./stand-in.js";
import type { State } from "./states.js";
import type { Table } from "./table.js";

/** So many more points to gain from a state. */
export interface Aim {
  readonly state: State;
  readonly need: number;
  /** The best chance of at least so many points from a later state. */
  readonly chance: (state: State, need: number) => number;
  readonly isExact: boolean;
}

interface Curve {
  /** By need, from 0. Needs past the end, up to `highestNeed`, cannot be met. */
  readonly chances: Float64Array;
  readonly highestNeed: number;
}

const FINISHED: Curve = { chances: Float64Array.of(1), highestNeed: Infinity };
const REMEMBERED_BYTES = 128e6;
/** The share of its budget that an estimate takes. More would hardly bring it nearer. */
const ESTIMATE_SHARE = 1 / 4;

function chanceIn(chances: Float64Array, need: number): number {
  if (need <= 0) return 1;
  return need < chances.length ? chances[need]! : 0;
}

export class Targeter {
  private readonly known = new Map<State, Curve>();
  private bytes = 0;
  private batch: Batch | undefined;

  /** What it remembers changes how long an answer takes, and never what it is. */
  constructor(private readonly table: Table) {}

  /** The chances are exact if at most `maxStates` pairs of a state and a need lie ahead. */
  within(maxStates: number, state: State, need: number): Aim {
    const { table } = this;
    const { states } = table;
    if (this.bytes > REMEMBERED_BYTES) {
      this.known.clear();
      this.bytes = 0;
    }
    if (need <= 0 || need > this.mostFrom(state))
      return { state, need, isExact: true, chance: () => (need <= 0 ? 1 : 0) };

    const exact = (from: State, left: number): number =>
      chanceIn(this.curve(from, need).chances, left);
    const isLastTurn = states.opening(states.groupOf(state)).menu.open.length === 1;
    if (isLastTurn || states.countFrom(state) * need <= maxStates)
      return { state, need, isExact: true, chance: exact };

    const skipped = boxesToSkip(states, state, (maxStates * ESTIMATE_SHARE) / need);
    const chance = (from: State, left: number): number => {
      const smaller = standIn(states, from, skipped);
      return extraPoints(table, from, smaller).reduce(
        (sum, { gain, chance }) => sum + chance * exact(smaller, Math.min(need, left - gain)),
        0,
      );
    };
    return { state, need, isExact: false, chance };
  }

  /** No fewer points than can still come from a state. */
  private mostFrom(state: State): number {
    const { states } = this.table;
    const { open } = states.opening(states.groupOf(state)).menu;
    const gains = open.map((box) =>
      Math.max(...states.entries.all.map((entry) => (entry.box === box ? entry.gain : 0))),
    );
    const bonuses = states.laneOf(state) > 0 ? states.sections.map(({ bonus }) => bonus) : [];
    return [...gains, ...bonuses].reduce((sum, points) => sum + points);
  }

  private curve(state: State, highestNeed: number): Curve {
    const { states } = this.table;
    if (states.isFull(states.groupOf(state))) return FINISHED;
    let curve = this.known.get(state);
    if (!curve || curve.highestNeed < highestNeed) {
      curve = { chances: this.solve(state, highestNeed), highestNeed };
      this.known.set(state, curve);
      this.bytes += curve.chances.byteLength;
    }
    return curve;
  }

  private solve(state: State, highestNeed: number): Float64Array {
    const { states } = this.table;
    const { all, book } = states.entries;
    const opening = states.opening(states.groupOf(state));
    const placeOf = ({ id }: Entry, rollsLeft: number): number =>
      book.rules.savesRolls ? rollsLeft * all.length + id : id;

    const after = new Array<{ gain: number; chances: Float64Array }>(all.length);
    let most = 0;
    for (let rollsLeft = 0; rollsLeft < opening.rolls; rollsLeft++) {
      for (const entry of menuAt(opening, rollsLeft).entries) {
        const { gain, chances } = (after[placeOf(entry, rollsLeft)] ??= {
          gain: states.gain(state, entry),
          chances: this.curve(states.next(state, entry, rollsLeft), highestNeed).chances,
        });
        most = Math.max(most, gain + chances.length - 1);
      }
    }

    const batch = (this.batch ??= new Batch(states.entries));
    const curve = new Float64Array(1 + Math.min(most, highestNeed)).fill(1);
    for (let need = 1; need < curve.length; need += STRIP) {
      const count = Math.min(STRIP, curve.length - need);
      const rate: RateTurns = (entry, rollsLeft, cells, cell) => {
        const { gain, chances } = after[placeOf(entry, rollsLeft)]!;
        for (let turn = 0; turn < count; turn++)
          cells[cell++] = chanceIn(chances, need + turn - gain);
      };
      batch.solve({ opening, count, rate });
      for (let turn = 0; turn < count; turn++)
        curve[need + turn] = batch.worth(opening.rolls, turn);
    }
    return curve;
  }
}
