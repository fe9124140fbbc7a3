import { type Action, NONE } from "../../model/model.js";
import type { State } from "../../model/state.js";
import { StateSet } from "./state-set.js";

/** The states that a search has met, each with the move that led to it. The first is number 0. */
export class Tree {
  readonly states: StateSet;
  private readonly parents: number[] = [NONE];
  /** The verb and nouns of each state's move, three numbers apiece. */
  private readonly moves: number[] = [NONE, NONE, NONE];

  constructor(root: State) {
    this.states = new StateSet(root.length);
    this.states.add(root);
  }

  /** The number of a state if it is new, and otherwise `NONE`. */
  add(state: State, parent: number, action: Action): number {
    const id = this.states.add(state);
    if (id < this.parents.length) return NONE;
    this.attach(id, parent, action);
    return id;
  }

  attach(id: number, parent: number, { verb, first, second }: Action): void {
    this.parents[id] = parent;
    this.moves[3 * id] = verb;
    this.moves[3 * id + 1] = first;
    this.moves[3 * id + 2] = second;
  }

  pathTo(id: number): Action[] {
    const { moves, parents } = this;
    const path: Action[] = [];
    for (let at = id; at > 0; at = parents[at]!) {
      path.push({ verb: moves[3 * at]!, first: moves[3 * at + 1]!, second: moves[3 * at + 2]! });
    }
    return path.reverse();
  }
}
