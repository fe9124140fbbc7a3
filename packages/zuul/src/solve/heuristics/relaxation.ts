// The delete relaxation. A relaxed world forgets nothing: what has once been true stays true, and
// hands and floors never fill. Whatever a real move brings about, some relaxed move does too. So
// what cannot happen here cannot happen in the game, and no win there is shorter than one here.
//
// This file follows `perform` stage by stage, and errs only towards allowing more.
import type { Change } from "../../model/change.js";
import type { Action, Model } from "../../model/model.js";
import { NONE } from "../../model/numbers.js";
import { ALWAYS, type Test, all, any, not } from "../../model/test.js";
import { held, inView } from "../../rules/actions/preconditions.js";
import { type GroundAction, ground } from "../../rules/grounding.js";
import { isClear, isPassedOver, operationsOf, takingFor } from "../analysis/operations.js";
import { placesOf } from "../analysis/places.js";
import { Effects, type Moment, type Stage, sideBySide } from "./effects.js";
import { Facts } from "./facts.js";
import { FALSE, Graph, TRUE } from "./graph.js";

/** The stages of an attempt: those that come first, and then those of either way that it can go. */
interface Attempt {
  readonly opening: readonly Stage[];
  readonly replaced: readonly Stage[];
  readonly carriedOut: readonly Stage[];
}

export class Relaxation {
  readonly graph = new Graph();
  readonly facts: Facts;
  readonly effects: Effects;
  /** The ways that a move can go, each as its stages in order. */
  readonly moves: (readonly Stage[])[];
  /** The stages that end every move. */
  readonly ticks: readonly Stage[];
  private readonly steps = new Map<GroundAction, readonly Stage[]>();

  /** Unless `countsLosses`, a move that loses the game is taken to bring nothing about. */
  constructor(
    readonly model: Model,
    countsLosses = false,
  ) {
    this.facts = new Facts(model, this.graph);
    this.effects = new Effects(model, this.graph, this.facts, countsLosses);
    const moves = operationsOf(model).flatMap((operation) => {
      const moment = { ...this.typing(operation, operation.room), sequel: model.eachMove };
      const { opening, replaced, carriedOut } = this.attempt(operation, moment);
      const ways = [replaced, carriedOut].filter(({ length }) => length > 0);
      const isCutShort = ways.length === 0 && operation.before.length > 0;
      return isCutShort ? [opening] : ways.map((stages) => [...opening, ...stages]);
    });
    const ticks = this.effects.apply(model.eachMove, { when: TRUE, room: NONE, sequel: [] });
    for (const room of model.rooms.keys()) this.facts.lit(room);
    // Only now is it known on which floors some test looks for each item, those of light included.
    this.moves = [[], ...moves.map((stages) => this.withLandings(stages))];
    this.ticks = this.withLandings(ticks);
  }

  private withLandings(stages: readonly Stage[]): Stage[] {
    return stages.map((stage) =>
      stage.flatMap((step) => {
        const drop = this.effects.drops.get(step);
        return drop ? [step, ...this.facts.where.landings(drop, step.when)] : step;
      }),
    );
  }

  /** The moment at which an action is typed, for which its nouns must be in view together. */
  private typing({ items }: GroundAction, room: number): Moment {
    const { graph, facts, model } = this;
    const seen = all(items.map(inView));
    const rooms = room === NONE ? placesOf(model).roomsWhere(seen) : [room];
    const together = rooms?.map((it) =>
      graph.all([facts.where.rooms[it]!, facts.test(seen, true, { room: it })]),
    );
    const when = graph.all([facts.test(seen, true, { room: NONE }), graph.any(together ?? [TRUE])]);
    return { when, room: rooms?.length === 1 ? rooms[0]! : NONE };
  }

  /** The same moment, once a test holds too. */
  private given(test: Test, moment: Moment): Moment {
    return { ...moment, when: this.graph.all([moment.when, this.facts.test(test, true, moment)]) };
  }

  private attempt(tried: GroundAction, moment: Moment): Attempt {
    const { model, effects } = this;
    const { barriers, needs, isNamed, before, instead, obstacles, items } = tried;
    if (moment.when === FALSE) return { opening: [], replaced: [], carriedOut: [] };
    const taking = takingFor(model, tried);
    const isTaken = needs && isNamed && taking.length > 0;
    const isInHand = isTaken ? any([held(needs.item), not(needs.test)]) : ALWAYS;
    const ready = this.given(all([isClear(barriers), isInHand]), moment);
    const seen = all(items.map(inView));
    return {
      opening: [
        ...taking.flatMap((action) => this.step(action)),
        ...before.flatMap((rule) => effects.choose([rule], { ...ready, sequel: undefined }, seen)),
      ],
      replaced: effects.choose(instead, ready, seen),
      carriedOut: this.carryOut(
        tried,
        this.given(all([isPassedOver(instead), isClear(obstacles)]), ready),
      ),
    };
  }

  private carryOut(tried: GroundAction, moment: Moment): Stage[] {
    const { model, effects } = this;
    const { needs, steps, changes, parts, after, items } = tried;
    if (moment.when === FALSE) return [];
    const once = steps.flatMap(({ test, action }) => {
      const isInView = ground(model, action, NONE).items.every((item) => items.includes(item));
      return this.step(action, isInView ? undefined : this.given(test, moment));
    });
    // A rule on one step may undo another, so they may come in any order.
    const stepping = steps.flatMap(() => once);
    const isReady = all([...steps.map(({ test }) => not(test)), needs ? held(needs.item) : ALWAYS]);
    const done = this.given(isReady, moment);
    const following = after.map((rule): Change => ({ kind: "branch", cases: [rule] }));
    if (parts.length === 0)
      return [...stepping, ...effects.apply([...changes, ...following], done)];
    return [
      ...stepping,
      ...effects.apply(changes, { ...done, sequel: undefined }),
      ...parts.flatMap(({ action }) => this.step(action)),
      ...effects.apply(following, { ...done, room: NONE }),
    ];
  }

  /** The stages of a free step. With no moment given, it is taken wherever it could be typed. */
  private step(action: Action, moment?: Moment): readonly Stage[] {
    const tried = ground(this.model, action, NONE);
    let stages = moment ? undefined : this.steps.get(tried);
    if (!stages) {
      const { when, room } = moment ?? this.typing(tried, NONE);
      const seen = moment ? { ...tried, items: [] } : tried;
      const { opening, replaced, carriedOut } = this.attempt(seen, { when, room });
      const completed = tried.completions.map((it) => this.step(it.action, moment));
      stages = sideBySide([[...opening, ...sideBySide([replaced, carriedOut])], ...completed]);
      if (!moment) this.steps.set(tried, stages);
    }
    return stages;
  }
}
