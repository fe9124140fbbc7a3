// A search may spend all its time beyond a mistake that no plan can see. So each runs only until it
// stalls. The next sets off from the best way so far, with some of its deeds undone, or with one aim
// to see to first. The longer that way misses an aim, the more a way that meets it is forgiven.
import { NONE } from "../../model/numbers.js";
import { Budget } from "../budget.js";
import { Errands, movesOf } from "./errands.js";
import { Judge, type Judgement, type Position, type Quest, pathTo } from "./judge.js";
import { picker } from "./picker.js";
import { Routes } from "./routes.js";
import type { Move } from "./simulator.js";
import { tidy } from "./tidy.js";
import { undoSome } from "./undo.js";
import { WidthSearch } from "./width-search.js";

/** The errands that a search may judge without doing better: the first search, and the shortest. */
const PATIENCE = { first: 200, least: 12 };
/** With each search, an aim that the best way misses counts for more, and all such extra fades. */
const PRESSURE = { gain: 0.5, fading: 0.95 };
/** The best way is tidied before every so many searches, with up to so many states. */
const TIDYING = { rounds: 4, states: 8000 };

/** Each step of some searches, with the position that it judged unless that was hopeless. */
type Steps<Result> = Generator<Judgement | undefined, Result>;

export class Campaign {
  private readonly judge: Judge;
  private readonly errands: Errands;
  private readonly routes: Routes;
  private readonly pick = picker();
  private readonly steps = this.searches();
  private readonly pressures = new Map<number, number>();
  private budget = new Budget(0);
  /** The position with the shortest plan for the goal. */
  private closest: Judgement | undefined;

  constructor(private readonly quest: Quest) {
    this.judge = new Judge(quest);
    this.errands = new Errands(quest.simulator, (state) => quest.goal.isMet(state));
    this.routes = new Routes(quest.simulator);
  }

  get closestPath(): Move[] {
    return pathTo(this.closest?.position ?? this.judge.start);
  }

  /** The facts of the closest position's plan that no move has brought about, first things first. */
  get neverManaged(): number[] {
    const gains = [...(this.closest?.forGoal.gains ?? [])].reverse();
    const unmet = gains.filter((fact) => !this.judge.managed.has(fact));
    return unmet.length > 1 ? unmet : gains;
  }

  /** Goes on from where it last stopped. Gives moves that meet the goal, if it finds some. */
  run(budget: Budget): Move[] | undefined {
    this.budget = budget;
    // Moves that are only replayed may meet the last target, and leave nothing to seek.
    while (!budget.isSpent && this.quest.goal.nodes().length > 0) {
      const { done, value: judged } = this.steps.next();
      if (done) break;
      if (!judged) continue;
      if (judged.forGoal.deeds < (this.closest?.forGoal.deeds ?? Infinity)) this.closest = judged;
      const { success } = this.errands;
      if (success) return [...pathTo(judged.position), ...movesOf(success)];
    }
    return undefined;
  }

  private *searches(): Steps<void> {
    const { judge, errands } = this;
    const first = new WidthSearch(judge, errands, () => 0, judge.start);
    const found = yield* this.untilStalled(first, PATIENCE.first);
    if (!found || first.isExhausted) return;
    let tidied: Judgement | undefined;
    for (let [round, kept] = [1, found]; ; round++) {
      if (round % TIDYING.rounds === 0 && kept !== tidied)
        kept = tidied = tidy(judge, kept, this.budget.slice(TIDYING.states));
      this.press(kept.position.aims);
      const search = this.paid(() => this.searchAfter(kept));
      // This is the largest power of 2 that divides the round, so each patience gets as much time.
      const best = yield* this.untilStalled(search, PATIENCE.least * (round & -round));
      if (best && this.scoreOf(best) <= this.scoreOf(kept)) kept = best;
    }
  }

  /** Runs a search until it has gone so many steps without doing better, and gives its best. */
  private *untilStalled(search: WidthSearch, patience: number): Steps<Judgement | undefined> {
    let best: Judgement | undefined;
    for (let left = patience; left > 0 && !search.isExhausted; left--) {
      const judged = this.paid(() => search.step());
      if (judged && (!best || this.scoreOf(judged) < this.scoreOf(best)))
        [best, left] = [judged, patience];
      yield judged;
    }
    return best;
  }

  /** Does a job, and pays for its moves and for one spread. */
  private paid<Result>(job: () => Result): Result {
    const { simulator, planner } = this.quest;
    const { work } = simulator;
    const result = job();
    this.budget.spend(planner.price + simulator.priceSince(work));
    return result;
  }

  /** How much is left to do, in aims. One that is lost counts twice. */
  private scoreOf({ position, forGoal, lost }: Judgement): number {
    const aims = position.aims.reduce((sum, aim) => sum + 1 + (this.pressures.get(aim) ?? 0), 0);
    return aims + lost + 0.75 * forGoal.deeds + position.cost / 100;
  }

  private press(missed: readonly number[]): void {
    const { pressures } = this;
    for (const [aim, pressure] of pressures) pressures.set(aim, pressure * PRESSURE.fading);
    for (const aim of missed) pressures.set(aim, (pressures.get(aim) ?? 0) + PRESSURE.gain);
  }

  /** Half of the searches have a focus, and half of those undo nothing. */
  private searchAfter(kept: Judgement): WidthSearch {
    const { judge, errands, pick } = this;
    const focus = pick(2) === 0 ? this.focusFor(kept) : NONE;
    const opening = focus !== NONE && pick(2) === 0 ? kept.position : this.undone(kept.position);
    return new WidthSearch(judge, errands, pick, opening, focus);
  }

  /** An aim that is still open: more likely one that the goal's plan has, and one near the start. */
  private focusFor({ open, forGoal }: Judgement): number {
    const { pick } = this;
    const aims = open.filter((it) => forGoal.gains.has(it) || pick(3) === 0);
    return aims[Math.max(pick(aims.length), pick(aims.length))] ?? NONE;
  }

  private undone(position: Position): Position {
    const { judge, routes, pick } = this;
    return judge.after(judge.start, undoSome(routes, judge.start.state, pathTo(position), pick));
  }
}
