import type { Action, Model } from "../../model/model.js";
import { ROOM, type State } from "../../model/state.js";
import { Changer, type Luck } from "../../rules/effects.js";
import { begin, perform } from "../../rules/perform.js";
import { clocksOf } from "../analysis/clocks.js";
import { type Interest, changesAnything } from "../analysis/moves.js";
import { priceOfMove } from "../budget.js";
import type { Checklist } from "./checklist.js";

/** One asking of chance in a move: the id of the chance, plus this for each time it was asked before. */
const AGAIN = 2 ** 24;
/** For a move that needs luck, and for each clock that it runs, so that a lamp is not left burning. */
const EXTRA_COST = { luck: 2, tick: 3 };
const NO_DRAWS: readonly number[] = [];

/** An action, and the draws that come true while it is made. No others do. */
export interface Move extends Action {
  readonly lucky?: readonly number[];
}

/** The state in which a game's first move is made, and the draws that came true on the way to it. */
export interface Opening {
  readonly state: State;
  readonly lucky: readonly number[];
}

/** Makes real moves, by the same function that `play` uses, and ticks off all that they meet. */
export class Simulator {
  /** The draws that the last move asked for, in order. */
  drawn = NO_DRAWS;
  /** How many moves have been made. */
  work = 0;
  private readonly clocks: readonly number[];
  private lucky: readonly number[] | undefined;

  /** `onDraw` hears a number for each draw that would make `play` turn out the same. */
  constructor(
    readonly model: Model,
    readonly checklist?: Checklist,
    private readonly onDraw?: (draw: number) => void,
  ) {
    this.clocks = [...clocksOf(model)];
  }

  readonly isOfUse: Interest = (rule) =>
    changesAnything(rule) || this.checklist?.has({ kind: "rule", index: rule.index }) === true;

  /** The state that a move leads to. */
  after(state: State, move: Move): State {
    const next = this.prepare(state, move.lucky);
    perform(this.model, next, move, this.checklist?.watching(next), this.luck);
    return next;
  }

  /** The state that a move would lead to if it did nothing itself, and had no luck. */
  idle(state: State): State {
    const next = this.prepare(state, undefined);
    new Changer(this.model, next, undefined, this.luck).apply(this.model.eachMove);
    return next;
  }

  /** The slots that a move changed, other than the room and what time alone would have. */
  changesOf(before: State, after: State, idle = this.idle(before)): number[] {
    const clocks = before[ROOM] === after[ROOM] ? undefined : this.clocks;
    const slots = [];
    for (let slot = ROOM + 1; slot < after.length; slot++) {
      const value = after[slot];
      if (value !== before[slot] && value !== idle[slot] && !clocks?.includes(slot))
        slots.push(slot);
    }
    return slots;
  }

  /** What a search reckons a move to cost. */
  costOf(before: State, { lucky }: Move, after: State): number {
    let cost = lucky ? 1 + EXTRA_COST.luck : 1;
    for (const slot of this.clocks) if (before[slot] !== after[slot]) cost += EXTRA_COST.tick;
    return cost;
  }

  /** What the moves have cost, in states, that were made since `work` stood at this. */
  priceSince(work: number): number {
    return (this.work - work) * priceOfMove(this.model);
  }

  /** The state in which a game with this luck begins. */
  opened(lucky: readonly number[]): State {
    const next = this.prepare(this.model.start, lucky);
    this.checklist?.see(next);
    begin(this.model, next, this.checklist?.watching(next), this.luck);
    this.checklist?.see(next);
    return next;
  }

  /** Every way that a game can begin, the one with no luck first. */
  *openings(): Generator<Opening> {
    for (const [lucky, state] of this.withEveryLuck((it) => this.opened(it)))
      yield { state, lucky };
  }

  /** Every way that each of these actions can turn out. */
  *outcomes(state: State, actions: readonly Action[]): Generator<[Move, State]> {
    for (const action of actions) {
      const plain = this.after(state, action);
      if (this.drawn.length === 0) {
        yield [action, plain];
        continue;
      }
      const ways = this.withEveryLuck((lucky) => this.after(state, { ...action, lucky }));
      for (const [lucky, next] of ways) yield [{ ...action, lucky }, next];
    }
  }

  /** The states along a path, the first and the last included. */
  statesAlong(start: State, path: readonly Move[]): State[] {
    const states = [start];
    for (const move of path) states.push(this.after(states.at(-1)!, move));
    return states;
  }

  /** Each run is tried again with each draw come true that it asked for after its last lucky one. */
  private *withEveryLuck(run: (lucky: number[]) => State): Generator<[number[], State]> {
    const waiting: number[][] = [[]];
    for (const lucky of waiting) {
      const state = run(lucky);
      const later = this.drawn.slice(this.drawn.indexOf(lucky.at(-1)!) + 1);
      for (const draw of later) waiting.push([...lucky, draw]);
      yield [lucky, state];
    }
  }

  private prepare(state: readonly number[], lucky: readonly number[] | undefined): State {
    this.work++;
    this.drawn = NO_DRAWS;
    this.lucky = lucky;
    return state.slice();
  }

  private readonly luck: Luck = ({ id, probability }) => {
    let draw = id;
    while (this.drawn.includes(draw)) draw += AGAIN;
    this.drawn = [...this.drawn, draw];
    const isLucky = this.lucky?.includes(draw) === true;
    this.onDraw?.(isLucky ? 0 : probability);
    return isLucky;
  };
}

export function isUnchanged(before: State, after: State): boolean {
  return before.every((value, slot) => value === after[slot]);
}

export function changedSlots(before: State, after: State): number[] {
  const slots = [];
  for (let slot = 0; slot < after.length; slot++)
    if (before[slot] !== after[slot]) slots.push(slot);
  return slots;
}
