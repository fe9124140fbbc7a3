import type { Model } from "../model/model.js";

/** A state of this many slots counts as one. Larger ones take more time and memory, and count more. */
const SLOTS_PER_STATE = 64;
const REPORTS = 200;

/** The most that each stage may take, as a share of what its question was given. */
export const SCHEDULE = {
  /** Listing the ways in which luck can begin a game and, once one is won, solving the others. */
  openings: 0.02,
  otherBeginnings: 0.1,
  /** Each way of deciding has a short turn before any has a long one. */
  win: [
    { search: 0.02, listing: 0.005, zones: 0.01 },
    { search: 0.3, listing: 0.02, zones: 0.02 },
    { search: 0.4, listing: 0.08, zones: 0.08 },
  ],
  /** With no win inside the move limit, the budget is better spent than saved: `urgency` times more. */
  improve: { trim: 0.02, bound: 0.02, weighted: 0.01, optimal: 0.03, reorder: 0.06, urgency: 12 },
  /** Of what the win leaves, soft-locks are given this much, and reachability the rest. */
  softLocks: 0.6,
  softLock: { glance: 0.1, neighbours: 0.04, listing: 0.03, walks: 0.2, zones: 0.4, route: 0.1 },
  /** Where something happens after every move, few moves are free, and a list does better than zones. */
  softLockWithClocks: {
    glance: 0.03,
    neighbours: 0.04,
    listing: 0.5,
    walks: 0.1,
    zones: 0.2,
    route: 0.1,
  },
  reach: { sweep: 0.2, glance: 0.02, listing: 0.02, zones: 0.15, search: 0.5 },
  /** Of what is left, what any one search along a route through the zones may take. */
  preparation: 0.25,
} as const;

/** How many states a search may still look at. Every loop of a search spends some, or ends. */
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
    return this.slice(this.total * fraction);
  }

  /** The same, as so many states. */
  slice(states: number): Budget {
    return new Budget(Math.min(states, this.left), (spent) => this.spend(spent));
  }

  /** The same, as a part of what is left. */
  shareOfRest(fraction: number): Budget {
    return this.slice(this.left * fraction);
  }
}

/** What it costs to make and store one state of this world. */
export function priceOfState(model: Model): number {
  return Math.max(1, model.start.length / SLOTS_PER_STATE);
}

/** What it costs to make a move whose state is not kept. */
export function priceOfMove(model: Model): number {
  return priceOfState(model) / 4;
}
