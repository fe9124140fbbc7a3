// The interpreter. A turn runs from one choice to the next on its own copy of the story's memory,
// so it may mutate freely while the games on either side of it never change.
import { listWords } from "@games/internal";
import { StoryError } from "../errors.js";
import type { OfferedChoice } from "../story.js";
import type { Luck } from "./built-ins.js";
import { type Frame, Memory, type Remembered } from "./memory.js";
import { Page } from "./page.js";
import {
  type CallKind,
  type Container,
  HAS_BRACKET_TEXT,
  HAS_CONDITION,
  HAS_START_TEXT,
  IS_FALLBACK,
  IS_ONCE_ONLY,
  type Instruction,
  type Jump,
  type Program,
  jumpTo,
} from "./program.js";
import type { Progress } from "./steps.js";
import { type Operand, fail, isDivert, isList, isTruthy, print, toHost } from "./values.js";

/** A turn that does more work than this, in instructions, is taken never to end. */
const MOST_WORK = 4_000_000;
/** How many instructions of an endless loop are watched, to learn the places that it runs through. */
const LOOP_SAMPLE = 2_000;
// Bulk counts as work too, or a loop that doubles a string, or never returns from a tunnel, would
// exhaust memory first.
const CHARACTERS_A_STEP = 16;
const ITEMS_A_STEP = 4;
const DEAREST_CALL = 64;

/** A choice on offer: its instruction, and the call stack of the thread that offered it. */
export interface Offer {
  readonly address: number;
  readonly frames: readonly Frame[];
}

/** How a turn stopped. */
export type Stop = "question" | "ending" | "dead-end" | "paused";

export function loopMessage(places: readonly string[]): string {
  return `The story loops without offering a choice, in ${listWords(places.toSorted())}`;
}

export class Turn extends Memory {
  stack: Operand[] = [];
  /** The flows that wait for a thread to finish, each with the address where it goes on. */
  threads: Offer[] = [];
  offers: Offer[] = [];
  choices: OfferedChoice[] = [];
  /** Each with the container that led to it: following it visits what lies between. */
  fallbacks: (readonly [offer: Offer, from: Container])[] = [];
  /** The address of the next instruction. */
  address = 0;
  /** Where to go on after the words of a choice, while they run. Otherwise 0. */
  resumeAt = 0;
  /** The container of the instruction that ran last. */
  home: Container;
  /** The tags in the words of the choice that is about to be offered. */
  choiceTags: string[] = [];
  #work = 0;

  constructor(
    program: Program,
    from: Remembered,
    readonly luck?: Luck,
    readonly page = new Page(),
  ) {
    super(program, from);
    this.home = program.code[0]!.home;
  }

  /** Stands at the start of a choice's content. `from` is the container that led to the choice. */
  take({ address, frames }: Offer, from?: Container): void {
    const { target, home } = this.program.code[address] as Instruction & { op: "choice" };
    this.frames = frames.slice();
    this.jump(jumpTo(target, from ?? home));
  }

  jump({ address, entered }: Omit<Jump, "into">): void {
    for (const container of entered) this.visit(container);
    this.address = address;
  }

  pop(): Operand {
    if (this.stack.length === 0) fail("a value is missing, such as an argument");
    return this.stack.pop()!;
  }

  /** The container that a divert target names. */
  targetOf(value: Operand | undefined, what: string): Container {
    if (!isDivert(value)) fail(`${what} is not a divert target`);
    return this.program.containers.get(value.divert)!;
  }

  call(call: CallKind): void {
    const depth = this.frames.push({ call, back: this.address, temporaries: {} });
    this.#work += Math.min(depth, DEAREST_CALL);
    if (call === "function") this.page.enterFunction();
  }

  /** Runs until the story stops, or `pause` says so before an instruction. */
  run(pause?: (instruction: Instruction) => boolean): Stop {
    const { code } = this.program;
    const loop = new Set<string>();
    try {
      for (let watched = 0; watched < LOOP_SAMPLE;) {
        const instruction = code[this.address]!;
        if (pause?.(instruction)) return "paused";
        if (++this.#work > MOST_WORK) {
          loop.add(instruction.home.place);
          watched += this.#work > 2 * MOST_WORK ? LOOP_SAMPLE : 1;
        }
        const from = this.home;
        if (instruction.op !== "enter") this.home = instruction.home;
        this.address++;
        const stop = instruction.step(this, instruction, from);
        if (stop) {
          this.page.finish();
          return stop;
        }
      }
    } catch (error) {
      if (!(error instanceof StoryError)) throw error;
      throw new StoryError(error.code, `${this.home.place}: ${error.message}`);
    }
    throw new StoryError("endless-loop", loopMessage([...loop]));
  }

  /** Writes text from the story. */
  say(text: string): void {
    this.#work += text.length / CHARACTERS_A_STEP;
    this.page.write(text);
  }

  push(value: Operand): void {
    if (typeof value === "string") this.#work += value.length / CHARACTERS_A_STEP;
    else if (isList(value)) this.#work += value.items.length / ITEMS_A_STEP;
    this.stack.push(value);
  }

  assign(name: string, given: Operand): void {
    const variable = this.locate(name);
    const old = this.read(variable);
    if (old === undefined) fail(`${name} is set, but its ~ temp line has not run`);
    this.write(variable, given);
    const value = this.read(variable)!;
    if (variable.frame >= 0 || value === old) return;
    if (typeof old === "object" && JSON.stringify(old) === JSON.stringify(value)) return;
    this.page.record([variable.ref, toHost(this.program, value)]);
  }

  /** A copy of this flow, standing at an address. */
  fork(address: number): Offer {
    this.#work += this.frames.length;
    return { address, frames: this.frames.slice() };
  }

  returnFrom(kind: CallKind): void {
    const { call, back } = this.frames.at(-1)!;
    if (call !== kind) fail(`it returns from a ${kind}, but was not entered as one`);
    if (kind === "function") this.page.leaveFunction();
    this.frames.pop();
    this.#goOn(back);
  }

  #goOn(address: number): void {
    this.address = address;
    this.home = this.program.code[address - 1]!.home;
  }

  offer({ target, flags }: Instruction & { op: "choice" }, from: Container): void {
    const isOpen = !(flags & HAS_CONDITION) || isTruthy(this.pop());
    let label = flags & HAS_BRACKET_TEXT ? print(this.program, this.pop()) : "";
    if (flags & HAS_START_TEXT) label = print(this.program, this.pop()) + label;
    const tags = this.choiceTags;
    this.choiceTags = [];
    if (!isOpen || (flags & IS_ONCE_ONLY && this.visitsTo(target) > 0)) return;
    const offer = this.fork(this.address - 1);
    if (offer.frames.some(({ call }) => call === "function")) fail("a function offers a choice");
    if (flags & IS_FALLBACK) return void this.fallbacks.push([offer, from]);
    this.offers.push(offer);
    this.choices.push({ label: label.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, ""), tags });
  }

  /** Goes back to the flow that started this thread, or on to a fallback choice, or stops. */
  endFlow(stop: Stop): Progress {
    const waiting = this.threads.pop();
    if (waiting) {
      this.frames = waiting.frames as Frame[];
      return this.#goOn(waiting.address);
    }
    if (this.offers.length > 0) return "question";
    const [fallback] = this.fallbacks.splice(0);
    return fallback ? this.take(...fallback) : stop;
  }
}
