import { listOf, originsOf } from "./lists.js";
import type { CallKind, Container, Program } from "./program.js";
import { type Operand, type Reference, fail, isList, isReference } from "./values.js";

/** One level of the call stack. The lowest is no call: it holds the temporaries of the main flow. */
export interface Frame {
  readonly call: CallKind | null;
  /** The address to return to. */
  readonly back: number;
  readonly temporaries: Readonly<Record<string, Operand>>;
}

/** All that a story remembers from one turn to the next, apart from its choices. */
export interface Remembered {
  readonly globals: readonly Operand[];
  /** Visit counts, and turns of last visits plus 1, so that 0 is never. Containers hold the indices. */
  readonly counts: readonly number[];
  readonly choicesMade: number;
  readonly seed: number;
  readonly lastRandom: number;
}

const MAIN_FLOW: Frame = { call: null, back: 0, temporaries: {} };

/** An emptied list still belongs to the definitions that it held items of. */
export function keepingOrigins(value: Operand, old: Operand | undefined): Operand {
  if (!isList(value) || value.items.length > 0 || !isList(old)) return value;
  return originsOf(old).length > 0 ? listOf([], originsOf(old)) : value;
}

/** A working copy of what is remembered, with a call stack. A turn builds on it. */
export class Memory implements Remembered {
  /** Replaced when it changes, so that an unchanged one is shared between games. */
  globals: readonly Operand[];
  readonly counts: number[];
  choicesMade: number;
  seed: number;
  lastRandom: number;
  frames = [MAIN_FLOW];

  constructor(
    readonly program: Program,
    from: Remembered,
  ) {
    this.globals = from.globals;
    this.counts = from.counts.slice();
    this.choicesMade = from.choicesMade;
    this.seed = from.seed;
    this.lastRandom = from.lastRandom;
  }

  visit({ visits, lastTurn }: Container): void {
    this.counts[visits]!++;
    if (lastTurn >= 0) this.counts[lastTurn] = this.choicesMade + 1;
  }

  visitsTo({ visits, path }: Container): number {
    return this.counts[visits] ?? fail(`the story keeps no count of visits for ${path}`);
  }

  turnsSince({ lastTurn, path }: Container): number {
    const visited = this.counts[lastTurn] ?? fail(`the story keeps no count of turns for ${path}`);
    return visited ? this.choicesMade + 1 - visited : -1;
  }

  /** The variable that a name means here: a global, a temporary, or what a `ref` parameter names. */
  locate(name: string): Reference {
    if (this.program.globals.has(name)) return { ref: name, frame: -1 };
    const temporary = { ref: name, frame: this.frames.length - 1 };
    const value = this.read(temporary);
    return isReference(value) ? value : temporary;
  }

  read({ ref, frame }: Reference): Operand | undefined {
    if (frame < 0) return this.globals[this.program.globals.get(ref)!];
    const temporaries = this.frames[frame]?.temporaries ?? {};
    return Object.hasOwn(temporaries, ref) ? temporaries[ref] : undefined;
  }

  write(variable: Reference, given: Operand): void {
    const { ref, frame } = variable;
    // A temporary that is passed by `ref` to a knot's parameter of the same name stays itself.
    if (isReference(given) && given.ref === ref && given.frame === frame) return;
    const value = keepingOrigins(given, this.read(variable));
    if (frame < 0) this.globals = this.globals.with(this.program.globals.get(ref)!, value);
    else {
      const old = this.frames[frame]!;
      this.frames[frame] = { ...old, temporaries: { ...old.temporaries, [ref]: value } };
    }
  }
}
