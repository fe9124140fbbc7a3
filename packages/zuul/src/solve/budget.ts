import type { Model } from "../model/model.js";

/** A state of this many slots counts as one. Larger ones take more time and memory, and count more. */
const SLOTS_PER_STATE = 64;
const REPORTS = 200;

/** How many states a search may still look at. */
export class Budget {
  spent = 0;
  private nextReport = 0;

  constructor(
    readonly total: number,
    private readonly onSpend?: (states: number) => void,
  ) {}

  /** A budget that tells of its progress now and then. */
  static reporting(total: number, onProgress?: (done: number, total: number) => void): Budget {
    const budget: Budget = new Budget(total, () => {
      if (budget.spent < budget.nextReport) return;
      budget.nextReport = budget.spent + total / REPORTS;
      onProgress?.(Math.floor(budget.spent), total);
    });
    return budget;
  }

  get left(): number {
    return this.total - this.spent;
  }

  get isSpent(): boolean {
    return this.spent >= this.total;
  }

  /** Pays for some work, and says whether there was enough left. */
  spend(states: number): boolean {
    const paid = Math.min(states, this.left);
    this.spent = paid < states ? this.total : this.spent + paid;
    this.onSpend?.(paid);
    return paid === states;
  }

  /** A part of the whole for one stage of the work. What that leaves unspent stays here. */
  share(fraction: number): Budget {
    const total = Math.min(this.total * fraction, this.left);
    return new Budget(total, (states) => this.spend(states));
  }

  /** The same, as a part of what is left. */
  shareOfRest(fraction: number): Budget {
    return new Budget(this.left * fraction, (states) => this.spend(states));
  }
}

/** What one state of this world costs. */
export function priceOfState(model: Model): number {
  return Math.max(1, model.start.length / SLOTS_PER_STATE);
}
