// An errand is a walk, and one thing done at the end of it. Only the nearest place for each kind of
// change is tried, so a way may be missed. Nothing is proved here, and the moves found are real.
import type { Model } from "../../model/model.js";
import { NONE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, OUTCOME, PLAYING, ROOM, type State } from "../../model/state.js";
import { isHeld, isInView, loadOf } from "../../rules/senses.js";
import { clocksOf, timedSlotsOf } from "../analysis/clocks.js";
import { type Uses, usesOf } from "../analysis/uses.js";
import { mix } from "../structures/hash.js";
import { Queue } from "../structures/queue.js";
import type { Guide } from "./guide.js";
import { type Reaction, Repertoire } from "./repertoire.js";
import { type Move, type Simulator, changedSlots } from "./simulator.js";

/** How long to wait for something to happen, and how long if the plan is counting on it. */
const PATIENCE = { idle: 12, planned: 1000 };
/** One draw of a move may come true, and those that it leads to, up to this many. */
const MOST_LUCKY = 3;
/** A clock that is this near to running out makes every step count. */
const DASH = 8;
/** A way to a room is taken to be so much longer for each thing that its last step changes. */
const DETOUR = 4;

/** A state, and the moves that led to it. */
export interface Errand {
  readonly state: State;
  readonly cost: number;
  readonly last?: { readonly before: Errand; readonly move: Move };
  /** What its last move changed, other than the room and what time alone would have. */
  readonly changed: readonly number[];
}

/** What has been tried on the way from one state, and need not be again. */
interface Outing {
  readonly guide: Guide;
  readonly rooms: Set<number>;
  readonly reactions: Set<Reaction>;
  /** The draws that have been waited for, and the ways in which time has been let pass. */
  readonly draws: number[];
  readonly waits: Set<string>;
}

export function movesOf(errand: Errand): Move[] {
  const moves = [];
  for (let { last } = errand; last; { last } = last.before) moves.push(last.move);
  return moves.reverse();
}

function isWalk({ state, last }: Errand): boolean {
  return state[ROOM] !== last!.before.state[ROOM];
}

export class Errands {
  /** The errand that met the goal, once there is one. */
  success: Errand | undefined;
  private readonly model: Model;
  private readonly repertoire: Repertoire;
  private readonly clocks: readonly number[];
  private readonly timed: ReadonlySet<number>;
  private readonly uses: Uses;

  constructor(
    private readonly simulator: Simulator,
    private readonly isGoal: (state: State) => boolean,
  ) {
    const model = (this.model = simulator.model);
    this.repertoire = new Repertoire(simulator);
    this.clocks = [...clocksOf(model)];
    this.timed = timedSlotsOf(model);
    this.uses = usesOf(model);
  }

  /** The errands from a state, cheapest first. Past `nearRooms`, it stops at any progress. */
  from(state: State, guide: Guide, nearRooms: number): Errand[] {
    const home = { state, cost: 0, changed: [] };
    const errands = this.roam(home, guide, nearRooms);
    // It may pay to stop a clock before setting off, as by putting out a lamp.
    const running = this.clocksRunningIn(state);
    const isThrifty = (it: Errand): boolean =>
      it.last!.before === home &&
      !isWalk(it) &&
      this.dropped(it) === NONE &&
      this.clocksRunningIn(it.state) < running;
    const thrifty = running > 0 && errands.find(isThrifty);
    if (thrifty) errands.push(...this.roam(thrifty, guide, nearRooms));
    return errands.sort((one, other) => one.cost - other.cost);
  }

  /** A hash of what an errand changed, and where if that could matter. */
  kindOf(errand: Errand): number {
    const { changed, state } = errand;
    const kind = changed.reduce((hash, slot) => mix(mix(hash, slot), state[slot]!), 2);
    const isPlaced = isWalk(errand) || changed.some((slot) => this.timed.has(slot));
    return isPlaced ? mix(kind, state[ROOM]!) : kind;
  }

  /** Goes to each room by the cheapest way, and keeps the cheapest errand of each kind. */
  private roam(home: Errand, guide: Guide, nearRooms: number): Errand[] {
    const rooms = new Set<number>();
    const outing: Outing = { guide, rooms, reactions: new Set(), draws: [], waits: new Set([""]) };
    const cheapest = new Map<number, Errand>();
    const [stops, queue] = [[home], new Queue()];
    let hasProgress = false;
    for (let id = 0; id !== NONE && !this.success; id = queue.pop()) {
      const stop = stops[id]!;
      if (rooms.size === rooms.add(stop.state[ROOM]!).size) continue;
      if (rooms.size > nearRooms && hasProgress) break;
      if (stop !== home && stop.changed.length === 0) cheapest.set(this.kindOf(stop), stop);
      for (const errand of this.at(stop, outing)) {
        if (!rooms.has(errand.state[ROOM]!))
          queue.push(stops.push(errand) - 1, errand.cost + DETOUR * errand.changed.length);
        if (!this.isWorthKeeping(errand, guide)) continue;
        const kind = this.kindOf(errand);
        if (errand.cost < (cheapest.get(kind)?.cost ?? Infinity)) cheapest.set(kind, errand);
        hasProgress ||= guide.isProgress(errand);
      }
    }
    return [...cheapest.values()];
  }

  /** What can be done in one room. A move that winds a clock up, or lights a lamp, has a second. */
  private at(stop: Errand, outing: Outing): Errand[] {
    const idle = this.simulator.idle(stop.state);
    const errands = this.tryEach(stop, idle, outing);
    const isWinding = (it: Errand): boolean =>
      !isWalk(it) && it.changed.some((slot) => this.clocks.includes(slot));
    for (const wound of errands.filter(isWinding)) {
      const seconds = this.tryEach(wound, this.simulator.idle(wound.state), outing);
      errands.push(
        ...seconds.filter(
          (it) =>
            !it.changed.some(
              (slot) => !this.clocks.includes(slot) && it.state[slot] === stop.state[slot],
            ),
        ),
      );
    }
    return errands.concat(this.swaps(stop, outing.guide), this.waits(stop, idle, outing));
  }

  /** Every move that is worth making, and a wait for each new draw. `idle` must be the last move made. */
  private tryEach(from: Errand, idle: State, { guide, rooms, reactions, draws }: Outing): Errand[] {
    const { simulator, repertoire } = this;
    const { state } = from;
    const { drawn } = simulator;
    const isDashing = this.clocks.some((slot) => idle[slot]! < state[slot]! && state[slot]! < DASH);
    const isWanted = (reaction: Reaction): boolean => {
      const setting = repertoire.settingOf(reaction);
      if (setting.kind === "walk") return !rooms.has(setting.to);
      if (setting.kind === "each" || reactions.size < reactions.add(reaction).size) return true;
      if (setting.kind === "any") return false;
      const { item } = setting;
      return guide.isSoughtIn(item, state[ROOM]!) || (isDashing && this.uses.isMissed[item]!);
    };
    const errands: Errand[] = [];
    for (const action of repertoire.actionsIn(state, isWanted))
      errands.push(...this.withLuck(from, action, drawn, idle));
    const idler = drawn.some((it) => !draws.includes(it)) && repertoire.idlerIn(state);
    if (idler) {
      errands.push(...this.withLuck(from, idler, draws, idle));
      draws.push(...drawn);
    }
    return errands;
  }

  /** A move as it is, and with each draw come true. Some are passed over, unless it needs them to live. */
  private withLuck(from: Errand, move: Move, passed: readonly number[], idle: State): Errand[] {
    const plain = this.extend(from, move, idle);
    const errands = plain ? [plain] : [];
    const { drawn } = this.simulator;
    const { lucky = [] } = move;
    for (const draw of lucky.length < MOST_LUCKY ? drawn : []) {
      if ((plain && passed.includes(draw)) || lucky.includes(draw)) continue;
      errands.push(...this.withLuck(from, { ...move, lucky: [...lucky, draw] }, drawn, idle));
    }
    return errands;
  }

  /** With full hands, leaves what is needed last, and takes what a plan needs sooner from this room. */
  private swaps(stop: Errand, guide: Guide): Errand[] {
    const { model } = this;
    const wanted = guide.toFetch.filter((item) => isInView(model, stop.state, item, false));
    if (wanted.length === 0 || !this.isFull(stop)) return [];
    const handling = (from: Errand, items: readonly number[]): Errand[] =>
      this.repertoire.actionsOn(from.state, items).flatMap((it) => this.extend(from, it) ?? []);
    const spare = [...model.items.keys()]
      .filter((item) => isHeld(stop.state, item))
      .sort((one, other) => guide.needFor(one) - guide.needFor(other));
    let freed = stop;
    for (const item of spare) {
      freed =
        handling(freed, [item]).find((it) => this.dropped(it) === item && !isWalk(it)) ?? freed;
      if (this.isFull(freed)) continue;
      const sooner = wanted.filter((it) => guide.needFor(it) >= guide.needFor(item));
      return handling(freed, sooner).filter(({ state }) => sooner.some((it) => isHeld(state, it)));
    }
    return [];
  }

  /** Waits once, and until something happens, unless time has passed in the same way elsewhere. */
  private waits(stop: Errand, idle: State, { guide, waits }: Outing): Errand[] {
    const ticking = changedSlots(stop.state, idle);
    const kind = ticking.join();
    if (waits.size === waits.add(kind).size) return [];
    const patience = ticking.some((it) => guide.awaits(it)) ? PATIENCE.planned : PATIENCE.idle;
    const errands: Errand[] = [];
    for (let last = stop; errands.length < patience;) {
      const idler = this.repertoire.idlerIn(last.state);
      const next = idler && this.extend(last, idler, last.state);
      if (!next) break;
      if (next.changed.length === 0) return [errands[0] ?? last, last];
      errands.push((last = next));
      if (next.changed.join() !== kind || guide.isProgress(next)) return [errands[0]!, next];
    }
    return errands.slice(0, 1);
  }

  /** It is not, if it changes nothing, takes what nothing needs, or drops what nothing would miss. */
  private isWorthKeeping(errand: Errand, guide: Guide): boolean {
    const { changed, state, last } = errand;
    if (changed.length !== 1 || !last) return changed.length > 0;
    const [item, place] = [changed[0]! - LOCATIONS, state[changed[0]!]!];
    if (place === PLAYER) return this.uses.isNeeded[item]!;
    if (this.dropped(errand) === NONE || guide.isSoughtIn(item, place)) return true;
    return this.uses.isMissed[item]! || this.isFull(last.before);
  }

  /** The item that an errand put down, if it did nothing else. Otherwise `NONE`. */
  private dropped({ changed, state, last }: Errand): number {
    const item = changed[0]! - LOCATIONS;
    const isLetGo = changed.length === 1 && item in this.model.items && state[changed[0]!]! >= 0;
    return isLetGo && isHeld(last!.before.state, item) ? item : NONE;
  }

  private isFull({ state }: Errand): boolean {
    const { hands } = this.uses;
    return hands < Infinity && loadOf(this.model, state, PLAYER) >= hands;
  }

  private clocksRunningIn(state: State): number {
    const idle = this.clocks.length > 0 ? this.simulator.idle(state) : state;
    return this.clocks.filter((slot) => idle[slot] !== state[slot]).length;
  }

  /** An errand one move longer, unless the game or the search ends there. */
  private extend(
    before: Errand,
    move: Move,
    idle = this.simulator.idle(before.state),
  ): Errand | undefined {
    const { simulator } = this;
    if (this.success) return undefined;
    const state = simulator.after(before.state, move);
    const cost = before.cost + simulator.costOf(before.state, move, state);
    const changed = simulator.changesOf(before.state, state, idle);
    const errand = { state, cost, last: { before, move }, changed };
    if (this.isGoal(state)) this.success = errand;
    return state[OUTCOME] === PLAYING ? errand : undefined;
  }
}
