import type { Action, Model, ModelRule } from "../../../model/model.js";
import { ANY, HERE, NONE, PLAYER } from "../../../model/numbers.js";
import { LOCATIONS, OUTCOME } from "../../../model/state.js";
import { ALWAYS, NEVER, type Test } from "../../../model/test.js";
import { ground } from "../../../rules/grounding.js";
import { DROP, GO, OPEN, PUT, TAKE, WAIT, indexOfVerb } from "../../../rules/verbs.js";
import {
  type Access,
  exitTests,
  hasCapacities,
  itemOf,
  lightingTests,
  ownReads,
  ownWrites,
  readBy,
  readByChange,
  slotsOf,
  slotsWrittenBy,
} from "../../analysis/footprint.js";
import {
  type Operation,
  isAboutEverything,
  operationsOf,
  rulesOf,
} from "../../analysis/operations.js";
import { PartialState } from "../../analysis/partial-state.js";
import { unwatchedLids } from "../../analysis/relevance.js";

/** The built-in actions that can undo each other, and so may be free moves. */
export const CARRYING = [TAKE, DROP];
export const SWINGING = [OPEN, indexOfVerb("close")];
export const LOCKING = [indexOfVerb("lock"), indexOfVerb("unlock")];
const HANDLING = [...CARRYING, PUT, ...SWINGING, ...LOCKING];

/** What is worked out once about a world, to tell which moves can always be taken back. */
export class Reversibility {
  /** The items whose place may be left vague. The others are watched too closely for that to pay. */
  readonly canBePooled: readonly boolean[];
  /** The lids and doors that are as good as open whenever they are unlocked. */
  readonly isUnwatchedLid: readonly boolean[];
  /** The places, other than the player's hands, that tests look for each item in. */
  readonly tested: readonly (readonly number[])[];
  /** Rules about every action, and rules about moving or opening any item. */
  readonly everyMoveRules: readonly ModelRule[];
  readonly everyItemRules: readonly ModelRule[];
  /** The operations that some rule is about, but for walks. */
  readonly ruled: readonly Operation[];
  /** The containers and supporters, and the items that open or lock. */
  readonly holders: readonly number[];
  readonly lids: readonly number[];
  /** Whether hands, a floor or a holder can be full. */
  readonly hasLimits: boolean;
  /** The places that an effect can fill past their limit. */
  readonly overfillable: ReadonlySet<number>;
  /** For each room, the first of those between which a drifting item can always be carried. */
  readonly regions: readonly number[];
  /** The items that no rule or test minds being carried about, so only their region matters. */
  readonly drifts: readonly boolean[];
  private readonly disturbing: ReadonlySet<ModelRule>;

  constructor(readonly model: Model) {
    const { items } = model;
    const disturbing = model.rules.filter((rule) => !this.isHarmless(rule));
    const about = (verbs: readonly number[], first?: number): ModelRule[] =>
      disturbing.filter(({ on }) =>
        on.some((it) => verbs.includes(it.verb) && it.first === (first ?? it.first)),
      );
    this.disturbing = new Set(disturbing);
    this.everyMoveRules = disturbing.filter(isAboutEverything);
    this.everyItemRules = about(HANDLING, ANY);
    this.ruled = operationsOf(model).filter((it) => it.room === NONE && rulesOf(it).length > 0);
    this.holders = items.flatMap(({ isHolder }, item) => (isHolder ? item : []));
    this.lids = items.flatMap(({ open, locked }, item) =>
      open === NONE && locked === NONE ? [] : item,
    );
    this.hasLimits = model.carryLimit !== Infinity || hasCapacities(model);
    this.isUnwatchedLid = unwatchedLids(model).map(
      (is, item) => is && (model.eachMove.length === 0 || items[item]!.key === NONE),
    );

    const reads = (tests: readonly Test[]): Access[] => tests.flatMap((it) => readBy(model, it));
    const everywhere = [...this.everyMoveRules, ...about([GO], ANY)].map(({ test }) => test);
    const onTheWay = [...exitTests(model), ...about([GO]).map(({ test }) => test)];
    const watched = new Set(
      slotsOf([
        ...reads([...everywhere, ...lightingTests(model)]),
        ...model.eachMove.flatMap((change) => readByChange(model, change)),
        ...reads(onTheWay).filter(({ place }) => place !== PLAYER),
      ]),
    );
    this.canBePooled = items.map(
      ({ fixed, light }, item) => !fixed && light === NEVER && !watched.has(LOCATIONS + item),
    );

    const tested = items.map((): number[] => []);
    for (const { slot, place } of ownReads(model)) {
      if (place >= 0 || place === HERE) tested[slot - LOCATIONS]!.push(place);
    }
    this.tested = tested;
    this.overfillable = this.findOverfillable();

    const isUnruled = (first: number): boolean =>
      CARRYING.every((verb) => this.rulesAgainst({ verb, first, second: NONE }, NONE).length === 0);
    const stuck = items.filter(({ fixed }, item) => !fixed && !isUnruled(item)).length;
    const canCarry = stuck < model.carryLimit && !this.overfillable.has(PLAYER);
    this.drifts = items.map(
      ({ fixed }, item) => canCarry && !fixed && tested[item]!.length === 0 && isUnruled(item),
    );
    this.regions = this.findRegions();
  }

  /** The rules about an action that could make it harder to take back. */
  rulesAgainst(action: Action, room: number): ModelRule[] {
    return rulesOf(ground(this.model, action, room)).filter((rule) => this.disturbing.has(rule));
  }

  capacityOf(place: number): number {
    const { rooms, items, carryLimit } = this.model;
    if (place < 0) return place === PLAYER ? carryLimit : Infinity;
    return (rooms[place] ?? items[place - rooms.length]!).capacity;
  }

  /** Whether a rule can never make a move harder to take back: it wins, or it only talks. */
  private isHarmless(rule: ModelRule): boolean {
    const { model } = this;
    const { changes, phase, except } = rule;
    const ending = changes.find((it) => slotsWrittenBy(model, [it]).includes(OUTCOME));
    const wins = ending?.kind === "end" && ending.outcome === "won";
    if (!wins && (phase === "instead" || changes.length > 0)) return false;
    if (!isAboutEverything(rule)) return true;
    // Waiting then stands for every action that changes nothing, so it must be sure to fire the rule.
    const { before, instead } = ground(model, { verb: WAIT, first: NONE, second: NONE }, NONE);
    const canWait = model.verbs[WAIT]!.nounCounts.length > 0;
    return canWait && except.length === 0 && [...before, ...instead].every((it) => it === rule);
  }

  private findOverfillable(): Set<number> {
    const { model } = this;
    const everywhere = [PLAYER, ...Array(model.rooms.length + model.items.length).keys()];
    const places = ownWrites(model).flatMap(({ slot, place }) => {
      if (model.items[itemOf(model, slot)]?.worn === slot) return PLAYER;
      if (!(slot - LOCATIONS in model.items)) return [];
      if (place === ANY) return everywhere;
      return place === HERE ? [...model.rooms.keys()] : place;
    });
    return new Set(places.filter((place) => this.capacityOf(place) !== Infinity));
  }

  /** A region is lit rooms with floors that never fill, joined both ways by exits that never bar. */
  private findRegions(): number[] {
    const { model } = this;
    const blind = new PartialState(model, [...model.start], () => true);
    const rules = [...this.everyMoveRules, ...this.everyItemRules];
    const isOpenGround = model.rooms.map(
      ({ dark, capacity, visited }, room) =>
        model.enterables.length === 0 &&
        visited === NONE &&
        dark === NEVER &&
        capacity === Infinity &&
        !blind.couldChange(model.eachMove, room) &&
        !rules.some(({ test }) => blind.couldHold(test, room)),
    );
    const neighbours = model.rooms.map(({ exits }, room) =>
      exits.flatMap(({ direction, to, door, test }) => {
        if (to === NONE || door !== NONE || test !== ALWAYS) return [];
        const isBarred = this.rulesAgainst({ verb: GO, first: direction, second: NONE }, room).some(
          (rule) => blind.couldHold(rule.test, rule.phase === "after" ? to : room),
        );
        return isOpenGround[room] && isOpenGround[to] && !isBarred ? to : [];
      }),
    );
    const regions = model.rooms.map(() => NONE);
    regions.forEach((_, first) => {
      const region = new Set(regions[first] === NONE ? [first] : []);
      for (const room of region) {
        regions[room] = first;
        for (const to of neighbours[room]!) if (neighbours[to]!.includes(room)) region.add(to);
      }
    });
    return regions;
  }
}
