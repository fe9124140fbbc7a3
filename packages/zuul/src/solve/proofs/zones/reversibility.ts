import type { Case, Change } from "../../../model/change.js";
import type { Action, Model, ModelExit, ModelRule } from "../../../model/model.js";
import { ANY, HERE, NONE, PLAYER } from "../../../model/numbers.js";
import { LOCATIONS, type State } from "../../../model/state.js";
import { ALWAYS, NEVER, type Test } from "../../../model/test.js";
import { type GroundAction, ground } from "../../../rules/grounding.js";
import { loadOf } from "../../../rules/senses.js";
import { DROP, GO, OPEN, PUT, TAKE, WAIT, going, indexOfVerb } from "../../../rules/verbs.js";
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
} from "../../analysis/footprint.js";
import {
  type Operation,
  idlersOf,
  isAboutEverything,
  operationsOf,
  rulesOf,
} from "../../analysis/operations.js";
import { PartialState } from "../../analysis/partial-state.js";
import { endingOf } from "../../analysis/perils.js";
import { placesOf } from "../../analysis/places.js";
import { unwatchedLids } from "../../analysis/relevance.js";

/** The built-in actions that can undo each other, and so may be free moves. */
export const CARRYING = [TAKE, DROP];
export const SWINGING = [OPEN, indexOfVerb("close")];
export const LOCKING = [indexOfVerb("lock"), indexOfVerb("unlock")];
const HANDLING = [...CARRYING, PUT, ...SWINGING, ...LOCKING];
/** Regions are numbered down from here, to be told from places. */
const FIRST_REGION = -10;

/** What is worked out once about a world, to tell which moves can always be taken back. */
export class Reversibility {
  /** The items whose place may be left vague. The others are watched too closely for that to pay. */
  readonly canBePooled: readonly boolean[];
  /** The lids and doors that are as good as open whenever they are unlocked. */
  readonly isUnwatchedLid: readonly boolean[];
  /** The places, other than the player's hands, that tests look for each item in. */
  readonly tested: readonly (readonly number[])[];
  /** An action that only takes a move, and so lets what ends each move see a state as it is. */
  readonly idler: GroundAction | undefined;
  /** What ends each move, but for the harmless wins that the idler can claim. */
  readonly everyMoveChanges: readonly Change[];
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
  /**
   * Whether no floor fills, no key turns and no lid shuts in the dark. Only then can the player
   * always go and fetch a lamp, or walk to a room in which an item may be dropped.
   */
  readonly isForgiving: boolean;
  /** The items whose taking or dropping some rule could come into, by name or by `*`. */
  readonly isMinded: readonly boolean[];
  /** The lamps that may be pooled. Each always shines, so it can be seen wherever it lies. */
  readonly lamps: readonly number[];
  /** The places that an effect can fill past their limit. */
  readonly overfillable: ReadonlySet<number>;
  /** For each room, the first of those between which a drifting item can always be carried. */
  private readonly regions: readonly number[];
  /** The items that are sure to be pooled in any region, and that no test looks for just anywhere. */
  private readonly drifts: readonly boolean[];
  private readonly disturbing: ReadonlySet<ModelRule>;

  constructor(readonly model: Model) {
    const { items } = model;
    const disturbing = model.rules.filter((rule) => !this.isHarmless(rule));
    const about = (verbs: readonly number[], first?: number): ModelRule[] =>
      disturbing.filter(({ on }) =>
        on.some((it) => verbs.includes(it.verb) && it.first === (first ?? it.first)),
      );
    this.disturbing = new Set(disturbing);
    this.idler = idlersOf(model).find((it) => rulesOf(it).length === 0);
    this.everyMoveChanges = model.eachMove.filter(
      (it) => !this.idler || it.kind !== "branch" || !it.cases.every((way) => this.wins(way)),
    );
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
    const isLit = (room: number): boolean => model.rooms[room]!.dark === NEVER;
    const isSafe = (lid: number): boolean =>
      items[lid]!.key === NONE &&
      (this.isUnwatchedLid[lid]! || placesOf(model).seenFrom(lid)?.every(isLit) === true);
    this.isForgiving = !hasCapacities(model) && this.lids.every(isSafe);
    this.isMinded = items.map((_, first) =>
      CARRYING.some((verb) => this.rulesAgainst({ verb, first, second: NONE }, NONE).length > 0),
    );

    const reads = (tests: readonly Test[]): Access[] => tests.flatMap((it) => readBy(model, it));
    const everywhere = [...this.everyMoveRules, ...about([GO], ANY)].map(({ test }) => test);
    const onTheWay = [...exitTests(model), ...about([GO]).map(({ test }) => test)];
    const watched = new Set(
      slotsOf([
        ...reads([...everywhere, ...lightingTests(model)]),
        ...this.everyMoveChanges.flatMap((change) => readByChange(model, change)),
        ...reads(onTheWay).filter(({ place }) => place !== PLAYER),
      ]),
    );
    this.canBePooled = items.map(({ fixed, light }, item) => {
      const isSteady = light === ALWAYS && this.isForgiving && !this.isMinded[item];
      return !fixed && (light === NEVER || isSteady) && !watched.has(LOCATIONS + item);
    });
    this.lamps = model.lights.filter((lamp) => this.canBePooled[lamp]);

    const tested = items.map((): number[] => []);
    for (const { slot, place } of ownReads(model)) {
      if (place >= 0 || place === HERE) tested[slot - LOCATIONS]!.push(place);
    }
    this.tested = tested;
    this.overfillable = this.findOverfillable();

    const isLoose = (item: number): boolean => this.canBePooled[item]! && !this.isMinded[item];
    const stuck = items.filter(({ fixed }, item) => !fixed && !isLoose(item)).length;
    const canCarry = stuck < model.carryLimit && !this.overfillable.has(PLAYER);
    this.drifts = tested.map((places, item) => canCarry && isLoose(item) && !places.includes(HERE));
    this.regions = this.findRegions();
  }

  /** The rules about an action that could make it harder to take back. */
  rulesAgainst(action: Action, room: number): ModelRule[] {
    return rulesOf(ground(this.model, action, room)).filter((rule) => this.disturbing.has(rule));
  }

  /** Whether such a rule could come into going through an exit, given what is known. */
  isRuled(room: number, { direction, to }: ModelExit, known: PartialState): boolean {
    const rules = this.rulesAgainst(going(direction), room);
    return rules.some(({ test, phase }) => known.couldHold(test, phase === "after" ? to : room));
  }

  /** What matters of the place of an item that is far off: its region, unless a test looks there. */
  whereabouts(item: number, place: number): number {
    const isVague =
      this.drifts[item] && place in this.regions && !this.tested[item]!.includes(place);
    return isVague ? FIRST_REGION - this.regions[place]! : place;
  }

  capacityOf(place: number): number {
    const { rooms, items, carryLimit } = this.model;
    if (place < 0) return place === PLAYER ? carryLimit : Infinity;
    return (rooms[place] ?? items[place - rooms.length]!).capacity;
  }

  /** How many more items a place can take. */
  spaceIn(state: State, place: number): number {
    const capacity = this.capacityOf(place);
    return capacity === Infinity ? capacity : capacity - loadOf(this.model, state, place);
  }

  private wins({ changes }: Case): boolean {
    return endingOf(this.model, changes) === "won";
  }

  /** Whether a rule can never make a move harder to take back: it wins, or it only talks. */
  private isHarmless(rule: ModelRule): boolean {
    const { model } = this;
    const { changes, phase } = rule;
    if (!this.wins(rule) && (phase === "instead" || changes.length > 0)) return false;
    if (!isAboutEverything(rule)) return true;
    // Waiting then stands for every action that changes nothing, so it must be sure to fire the rule.
    const waiting = ground(model, { verb: WAIT, first: NONE, second: NONE }, NONE);
    const canWait = model.verbs[WAIT]!.nounCounts.length > 0;
    const isNoBar = (it: ModelRule): boolean =>
      isAboutEverything(it) && it.except.length === 0 && (it === rule || it.phase === "after");
    return canWait && isNoBar(rule) && rulesOf(waiting).every(isNoBar);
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
        !blind.couldChange(this.everyMoveChanges, room) &&
        !rules.some(({ test }) => blind.couldHold(test, room)),
    );
    const neighbours = model.rooms.map(({ exits }, room) =>
      exits.flatMap((exit) => {
        const { to, door, test } = exit;
        const isOpen = isOpenGround[room] && isOpenGround[to] && door === NONE && test === ALWAYS;
        return isOpen && !this.isRuled(room, exit, blind) ? to : [];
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
