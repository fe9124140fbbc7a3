// Searches a story a state at a time, by playing it. Sets save nothing where a story reads all its
// numbers together, so this closes what has few states and yet is too much work for the prover.
import { type Search, trapMessage } from "../../findings/exploration.js";
import { type Junction, findTrapped, scenesWithin } from "../../findings/traps.js";
import { has } from "../analysis/bits.js";
import { Dice } from "../play/dice.js";
import type { Ledger } from "../play/ledger.js";
import { type Moment, Playthrough } from "../play/playthrough.js";
import type { Subject } from "../play/subject.js";
import type { Move, Trail } from "../play/trail.js";
import type { Draw } from "../play/watch.js";
import { Keys, type Reduced } from "./control.js";
import { Odometer } from "./odometer.js";
import { type Slot, Slots } from "./slots.js";

/** The moments that wait may hold this many counts and variables, for each state of the budget. */
const MEMORY_A_STATE = 100;
/** Each question that is found earns this much work, so only very long turns use up the limit. */
const WORK_A_QUESTION = 5000;
/** After this share of its work, a walk is given up if the questions that wait would take too much. */
const TRIAL_SHARE = 0.1;
/** An answer that takes more work than this, as a loop does, is not played twice from one state. */
const LONG_TURN = 20_000;

const [ROOT, ENDING, FAULT] = [0, 1, 2];

/** A question, or one of the three nodes above. */
interface Node extends Junction {
  readonly parent: number;
  readonly trail?: Trail;
  /** The address of the question's last offer. */
  readonly address?: number;
  next: number[];
  isOpen: boolean;
}

/** Whether all that happens to a story is the player's doing or luck, and every trap is a fault. */
export function isWalkable({ host, program }: Subject): boolean {
  const isHostIdle = host.entries.length === 0 && host.vars.size === 0;
  return isHostIdle && !program.code.some(({ home }) => host.isMarked("endless", home));
}

export class Walk {
  readonly #slots: Slots;
  readonly #keys: Keys;
  readonly #dice = new Dice();
  readonly #nodes = ["opening", "ending", "fault"].map((kind): Node => {
    return { kind, scene: "", parent: ROOT, next: [], isOpen: kind === "opening" };
  });
  /** The questions by their states. */
  readonly #ids = new Map<string, number>();
  /** For the key of each control, a shorter name and the slots that are live there. */
  readonly #controls = new Map<string, { id: number; slots: Slot[] }>();
  /** By the address of a choice, and then by its state, the nodes that a long turn led to. */
  readonly #longTurns = new Map<number, Map<string, number[]>>();
  /** Where a playthrough stands at each node that is still open, nearest first. */
  readonly #waiting = new Map<number, Moment | undefined>([[ROOT, undefined]]);

  constructor(
    private readonly subject: Subject,
    private readonly ledger: Ledger,
  ) {
    this.#slots = new Slots(subject);
    this.#keys = new Keys(subject, this.#slots);
  }

  get states(): number {
    return Math.min(this.#ids.size, this.subject.budget.maxStates);
  }

  /** Searches an answer at a time, and says whether it has come to every state. */
  *run(limit: number): Search<boolean> {
    const { budget, gaps } = this.subject;
    const start = budget.spent;
    for (const [id, moment] of this.#waiting) {
      const mayGoOn = (): boolean => this.#hasRoom() && this.#hasTime(id, start, limit);
      if (!(yield* this.#expand(id, moment, mayGoOn))) break;
      this.#waiting.delete(id);
    }
    const isClosed = this.#waiting.size === 0;
    // What could not be followed might be the way out of a trap.
    if (gaps.size > 0 || !budget.allows(Infinity)) return isClosed;
    if (isClosed) this.ledger.takeAsShortest();
    this.#noteTraps();
    return isClosed;
  }

  /** Follows each move from a node, unless the budget is too small. */
  *#expand(id: number, moment: Moment | undefined, mayGoOn: () => boolean): Search<boolean> {
    const { budget } = this.subject;
    const next = new Set<number>();
    for (const [choice, offer] of (moment?.standing.offers ?? [undefined]).entries()) {
      const move: Move = offer ? { kind: "answer", choice } : { kind: "open" };
      const known = offer && this.#longTurns.get(offer.address);
      const keyOf = (): string => this.#keyOf(moment!, this.#keys.ofQuestion([offer!]));
      const { spent } = budget;
      const targets = known?.get(keyOf()) ?? (yield* this.#follow(id, moment, move, mayGoOn));
      if (!targets) return false;
      if (offer && budget.spent - spent > LONG_TURN) {
        const turns = known ?? new Map<string, number[]>();
        this.#longTurns.set(offer.address, turns.set(keyOf(), targets));
      }
      for (const target of targets) next.add(target);
    }
    Object.assign(this.#nodes[id]!, { next: [...next], isOpen: false });
    return true;
  }

  /** Plays a move in each way that luck can fall, and gives the nodes that it leads to. */
  *#follow(
    id: number,
    moment: Moment | undefined,
    move: Move,
    mayGoOn: () => boolean,
  ): Search<number[] | undefined> {
    const targets = [];
    let playthrough: Playthrough;
    const keyOf = (draw: Draw): string | undefined => this.#keyOfDraw(playthrough, draw);
    const luck = new Odometer({ idle: this.#slots.facts.idle, keyOf }, this.#dice);
    do {
      if (this.subject.budget.isDue()) yield;
      if (!mayGoOn()) return undefined;
      playthrough = new Playthrough(this.subject, moment);
      const trail = playthrough.play(move, [], luck);
      for (const event of playthrough.events) this.ledger.note(event, trail);
      if (luck.hasTooManyWays) return undefined;
      if (!luck.givesUp) targets.push(this.#arrive(playthrough, id));
    } while (luck.turn());
    return targets;
  }

  /** Whether the work will be enough, if the questions that wait are like those up to a node. */
  #hasTime(id: number, start: number, limit: number): boolean {
    const { budget } = this.subject;
    const allowed = limit + this.#ids.size * WORK_A_QUESTION;
    const work = budget.spent - start;
    const foreseen = start + (work * this.#nodes.length) / Math.max(id, FAULT + 1);
    return budget.allows(allowed) && (work < TRIAL_SHARE * (limit - start) || foreseen < allowed);
  }

  #hasRoom(): boolean {
    const { budget, program } = this.subject;
    const memory = this.#waiting.size * (program.counters + program.globals.size);
    return this.#ids.size <= budget.maxStates && budget.hasRoom(memory / MEMORY_A_STATE);
  }

  #arrive(playthrough: Playthrough, parent: number): number {
    const { stop, trail, offers } = playthrough.standing;
    if (stop !== "question") return stop === "ending" ? ENDING : FAULT;
    const moment = playthrough.moment();
    const key = this.#keyOf(moment, this.#keys.ofQuestion(offers));
    let id = this.#ids.get(key);
    if (id === undefined) {
      const [{ scene }, { address }] = [playthrough.question!, offers.at(-1)!];
      id = this.#nodes.length;
      this.#nodes.push({ kind: stop, scene, parent, trail, address, next: [], isOpen: true });
      this.#ids.set(key, id);
      this.#waiting.set(id, moment);
    }
    return id;
  }

  #keyOfDraw(playthrough: Playthrough, draw: Draw): string | undefined {
    const turn = playthrough.turn!;
    // A string that is half built is no part of a control.
    if (turn.page.isComposing) return undefined;
    return this.#keyOf(playthrough.moment(), this.#keys.ofTurn(turn)) + JSON.stringify(draw);
  }

  #keyOf(moment: Moment, { key, live }: Pick<Reduced, "key" | "live">): string {
    const { remembered, isSeeded } = moment;
    let control = this.#controls.get(key);
    if (!control) {
      const slots = this.#slots.all.filter(({ index }) => has(live, index));
      this.#controls.set(key, (control = { id: this.#controls.size, slots }));
    }
    const values = control.slots.map((slot) => this.#slots.valueIn(moment, slot));
    if (isSeeded) values.push(remembered.seed, remembered.lastRandom);
    this.subject.budget.spent += key.length + values.length;
    return [control.id, ...values].join();
  }

  #noteTraps(): void {
    const nodes = this.#nodes;
    const trapped = findTrapped(nodes, ({ kind }) => kind === "ending");
    const places = new Set<string>();
    for (const id of trapped) {
      const { parent, trail, address } = nodes[id]!;
      if (id === ROOT || (parent !== ROOT && trapped.has(parent))) continue;
      const place = this.subject.outline.placeAt(address!);
      if (places.has(place.where)) continue;
      places.add(place.where);
      const message = trapMessage(scenesWithin(nodes, id));
      this.ledger.note({ kind: "trap", ...place, message }, trail!);
    }
  }
}
