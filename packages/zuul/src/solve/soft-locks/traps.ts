import type { Action } from "../../model/model.js";
import { OUTCOME, PLAYING, ROOM, type State } from "../../model/state.js";
import { perform } from "../../rules/perform.js";
import type { Budget } from "../budget.js";
import { shorten, statesAlong } from "../search/paths.js";
import type { Solver } from "../solver.js";

const MOST_REPORTED = 10;

/** A way to show that a state has no win, and what it costs each time. */
export interface Proof {
  readonly price: number;
  readonly isHopeless: (state: State) => boolean;
}

/** Collects the ways to a soft-lock, and keeps the shortest for each cause. */
export class Traps {
  private readonly byCause = new Map<string, Action[]>();

  constructor(private readonly solver: Solver) {}

  get isEmpty(): boolean {
    return this.byCause.size === 0;
  }

  get isFull(): boolean {
    return this.byCause.size >= MOST_REPORTED;
  }

  /** Shortest first. */
  get paths(): Action[][] {
    return [...this.byCause.values()].sort((one, other) => one.length - other.length);
  }

  /** Whether there is already a trap with the same cause as this move. */
  has(state: State, action: Action): boolean {
    return this.byCause.has(this.causeOf(state, action));
  }

  /** Takes a path to a hopeless state, without the moves that it can do without. */
  add(path: Action[], { price, isHopeless }: Proof, budget: Budget): void {
    const { model, start } = this.solver;
    const isTrapped = (state: State): boolean =>
      state[OUTCOME] === PLAYING && budget.spend(price) && isHopeless(state);
    for (let length = Infinity; path.length < length;) {
      length = path.length;
      const first = statesAlong(model, start, path).findIndex(isTrapped);
      path = shorten(model, start, first > 0 ? path.slice(0, first) : path, isTrapped, budget);
    }
    const cause = this.causeOf(statesAlong(model, start, path).at(-2)!, path.at(-1)!);
    if (path.length < (this.byCause.get(cause)?.length ?? Infinity)) this.byCause.set(cause, path);
  }

  /** The rules and timers that a move fires or, failing those, what it is and where. */
  private causeOf(state: State, action: Action): string {
    const fired: string[] = [];
    perform(this.solver.model, state.slice(), action, {
      firing: ({ rule, timer }) => void fired.push(`${rule}/${timer}`),
    });
    return fired.join() || `${state[ROOM]} ${action.verb} ${action.first}`;
  }
}
