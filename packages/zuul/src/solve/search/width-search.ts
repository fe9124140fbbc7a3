// Best-first width search over errands. Each of two relaxed plans has two queues, which take
// turns: the errands that do a step of that plan, and all errands. An errand is ranked by the state
// that it set off from, and by its novelty. Its own state is only judged when its turn comes.
import { NONE } from "../../model/numbers.js";
import { Queue } from "../structures/queue.js";
import { type Errands, movesOf } from "./errands.js";
import { Guide } from "./guide.js";
import type { Judge, Judgement, Position } from "./judge.js";
import { Novelty, sceneOf } from "./novelty.js";
import type { Pick } from "./picker.js";
import type { Move } from "./simulator.js";

/** What adds to an errand's rank, in things still to do. */
const WEIGHTS = {
  /** Each deed of the plan for the aims. They count for less than the aims themselves. */
  deed: 0.5,
  move: 0.005,
  /** Each fact that the errand undoes, and that the first plan relies on. */
  harm: 1.5,
  /** Having no feature that is new. */
  staleness: 7,
  /** Each doubling of the errands judged that made the same change, or that led to the same scene. */
  sameKind: 1,
  sameScene: 3,
  /** Not having met the focus, which outweighs all else. */
  unfocused: 30,
  /** Each of up to 100 steps by which one search is set on another course than the last. */
  whim: 3 / 100,
};
/** The order in which the lanes take turns. Those of the plans' own errands have twice as many. */
const TURNS = [0, 1, 2, 0, 2, 3];
/** After coming nearer to the goal, the first plan's own errands have this many turns in a row. */
const BOOST = 6;
/** Rooms beyond so many are only searched until there is some progress to be made. */
const NEAR_ROOMS = { hasty: 6, thorough: 48 };

/** An errand that has not been judged yet. */
interface Waiting {
  readonly from: Position;
  readonly moves: readonly Move[];
  readonly kind: number;
  readonly scene: number;
  /** By each plan. What has been judged meanwhile is added when its turn comes. */
  readonly ranks: readonly number[];
}

/** The queue of one plan's own errands, or of all errands as that plan ranks them. */
interface Lane {
  readonly plan: number;
  readonly isPreferred: boolean;
  readonly ids: Queue;
}

export class WidthSearch {
  private readonly novelty: Novelty;
  private readonly waiting: (Waiting | undefined)[] = [];
  private readonly lanes: readonly Lane[] = [0, 1].flatMap((plan) =>
    [true, false].map((isPreferred) => ({ plan, isPreferred, ids: new Queue() })),
  );
  /** How many errands of each kind, and to each scene, have been judged. */
  private readonly counts = new Map<number, number>();
  private turn = 0;
  private boost = 0;
  private fewestDeeds = Infinity;

  /** Every way that it tries begins with the `opening`. It meets the aim in `focus` first, if any. */
  constructor(
    private readonly judge: Judge,
    private readonly errands: Errands,
    private readonly pick: Pick,
    opening: Position,
    private readonly focus = NONE,
  ) {
    this.novelty = new Novelty(judge.quest.planner.relaxation);
    this.novelty.isNew(opening.state);
    this.enqueue({ from: opening, moves: [], kind: 0, scene: 0, ranks: [0, 0] }, []);
  }

  get isExhausted(): boolean {
    return this.lanes.every(({ ids }) => ids.first === NONE);
  }

  /** Judges the next errand, if there is one and it leaves some hope, and queues those from there. */
  step(): Judgement | undefined {
    const { judge, counts, lanes } = this;
    while (!this.isExhausted) {
      const lane = lanes[this.boost-- > 0 ? 0 : TURNS[this.turn++ % TURNS.length]!]!;
      const next = this.take(lane);
      if (!next) continue;
      for (const key of [next.kind, next.scene]) counts.set(key, (counts.get(key) ?? 0) + 1);
      const judgement = judge.of(judge.after(next.from, next.moves));
      if (judgement) this.expand(judgement, lane.plan);
      return judgement;
    }
    return undefined;
  }

  private take(lane: Lane): Waiting | undefined {
    const { ids } = lane;
    for (let id = ids.pop(); id !== NONE; id = ids.pop()) {
      const next = this.waiting[id];
      if (!next) continue;
      const rank = this.rankIn(lane, next);
      if (rank > ids.lowestRank) {
        ids.push(id, rank);
        continue;
      }
      this.waiting[id] = undefined;
      return next;
    }
    return undefined;
  }

  private rankIn({ plan, isPreferred }: Lane, errand: Waiting): number {
    const doublings = (key: number): number => Math.log2(1 + (this.counts.get(key) ?? 0));
    const crowding = isPreferred ? 0 : WEIGHTS.sameScene * doublings(errand.scene);
    return errand.ranks[plan]! + WEIGHTS.sameKind * doublings(errand.kind) + crowding;
  }

  private enqueue(errand: Waiting, isPreferred: readonly boolean[]): void {
    const id = this.waiting.push(errand) - 1;
    for (const lane of this.lanes) {
      if (!lane.isPreferred || isPreferred[lane.plan]) lane.ids.push(id, this.rankIn(lane, errand));
    }
  }

  /** Queues the errands from a position. While all goes well, only near ones: the rest can wait. */
  private expand({ position, open, lost, forGoal }: Judgement, leader: number): void {
    const { novelty, focus } = this;
    const { planner, simulator } = this.judge.quest;
    const { state, aims } = position;
    const first = open.includes(focus) ? planner.planFor([focus]) : forGoal;
    const guide = new Guide(planner, [first, planner.planFor(open)], leader);
    const delay = aims.includes(focus) ? WEIGHTS.unfocused : 0;
    const left = [first.deeds + delay, aims.length + delay];
    const groups = left.map((count, plan) => (count * 1024 + lost) * 2 + plan);
    const estimates = [left[0]!, left[1]! + WEIGHTS.deed * guide.plans[1]!.deeds].map(
      (it) => it + lost + WEIGHTS.move * position.cost,
    );
    const isRecord = left[0]! < this.fewestDeeds;
    if (isRecord) {
      this.fewestDeeds = left[0]!;
      this.boost = BOOST;
      this.enqueue({ from: position, moves: [], kind: 0, scene: 0, ranks: estimates }, []);
    }

    // Of the errands that bring about the same fact, only the cheapest is preferred.
    const ungained = guide.plans.map(({ gains }) => new Set(gains));
    for (const errand of this.errands.from(
      state,
      guide,
      isRecord ? NEAR_ROOMS.hasty : NEAR_ROOMS.thorough,
    )) {
      const facts = guide.factsOf(errand);
      const isPreferred = ungained.map((due) => facts.filter((it) => due.delete(it)).length > 0);
      if (!novelty.isNew(errand.state)) continue;
      const own =
        WEIGHTS.move * errand.cost +
        WEIGHTS.harm * guide.harmOf(state, errand) +
        WEIGHTS.whim * this.pick(100);
      const isNovel = novelty.noveltiesOf(groups, state, errand);
      const ranks = estimates.map(
        (it, plan) =>
          it + own - Number(isPreferred[plan]) + (isNovel[plan] ? 0 : WEIGHTS.staleness),
      );
      const [kind, scene] = [this.errands.kindOf(errand), sceneOf(simulator.model, errand.state)];
      this.enqueue({ from: position, moves: movesOf(errand), kind, scene, ranks }, isPreferred);
    }
  }
}
