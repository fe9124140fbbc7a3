// The plain proof, which only a small world can afford: list every state, breadth first.
import { OUTCOME, PLAYING, type State, WON } from "../../model/state.js";
import { actionsIn } from "../analysis/moves.js";
import { type Budget, priceOfMove, priceOfState } from "../budget.js";
import type { Move } from "../search/simulator.js";
import { Tree } from "../search/tree.js";
import type { Quest } from "../search/judge.js";
import { StateSet } from "../structures/state-set.js";

export class StateSpace {
  /** A shortest way to a win, once one has turned up. */
  win: Move[] | undefined;
  /** Whether some state has turned out to be of no use for the goal. */
  hasDeadEnd = false;
  private readonly states: StateSet;
  private readonly tree = new Tree();
  private readonly comesFrom: number[][] = [[]];
  /** The states from which one move wins. */
  private readonly winning = new Set<number>();
  private expanded = 0;

  /** It does not go on from a state in which even the relaxed world cannot meet the goal. */
  constructor(private readonly quest: Quest) {
    this.states = new StateSet(quest.start.length);
    this.states.add(quest.start);
  }

  get isComplete(): boolean {
    return this.expanded === this.states.size;
  }

  /** Goes on until all is listed, the budget is spent, or there is no need. */
  explore(budget: Budget, isEnough: () => boolean = () => false): void {
    const { simulator, planner, goal } = this.quest;
    const { states } = this;
    const price = priceOfState(simulator.model);
    while (!this.isComplete && !isEnough() && budget.spend(planner.price + price)) {
      const state = states.get(this.expanded);
      planner.spreadFrom(state);
      const isOpen = goal.nodes().some((node) => planner.hasReached(node));
      this.hasDeadEnd ||= !isOpen;
      const actions = isOpen ? actionsIn(simulator.model, state, simulator.isOfUse) : [];
      for (const [move, next] of simulator.outcomes(state, actions)) {
        const { size } = states;
        this.link(this.expanded, move, next);
        if (!budget.spend(states.size > size ? price : priceOfMove(simulator.model))) return;
      }
      this.expanded++;
    }
  }

  /** A shortest way to a state from which every way has been listed, and none wins. */
  deadEnd(): Move[] | undefined {
    const { comesFrom } = this;
    const hopeful = new Set([...this.winning, ...[...comesFrom.keys()].slice(this.expanded)]);
    for (const id of hopeful) for (const from of comesFrom[id]!) hopeful.add(from);
    const nearest = comesFrom.findIndex((_, id) => !hopeful.has(id));
    return nearest < 0 ? undefined : this.tree.pathTo(nearest);
  }

  private link(from: number, move: Move, next: State): void {
    if (next[OUTCOME] === WON) {
      this.winning.add(from);
      this.win ??= [...this.tree.pathTo(from), move];
    }
    if (next[OUTCOME] !== PLAYING) return;
    const id = this.states.add(next);
    if (id === this.tree.size) this.tree.attach(from, move);
    (this.comesFrom[id] ??= []).push(from);
  }
}
