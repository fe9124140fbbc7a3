import type { Value } from "../story.js";
import type { Lists } from "./lists.js";
import type { Command, Step } from "./steps.js";
import type { Operand } from "./values.js";

/** The name of the content above the first knot. No knot can be called this. */
export const TOP = "(top)";

/** A compiled story, laid out as one list of instructions. An address is an index into `code`. */
export interface Program {
  readonly code: readonly Instruction[];
  /** Every container by its path, each before those inside it. */
  readonly containers: ReadonlyMap<string, Container>;
  /** The index of each global variable in a position's `globals`. */
  readonly globals: ReadonlyMap<string, number>;
  /** The length of a position's `counts`. */
  readonly counters: number;
  readonly lists: Lists;
  readonly externals: Externals;
}

/** The host's function for each `EXTERNAL` that it binds. */
export type Externals = ReadonlyMap<string, (...args: Value[]) => unknown>;

/** A knot, stitch, gather, choice, sequence or any other block of the compiled story. */
export interface Container {
  readonly parent: Container | undefined;
  readonly name: string | undefined;
  /** Such as `harbour.0.c-2`. Edits shift the numbers in it, so saves never hold one. */
  readonly path: string;
  /** The `knot` or `knot.stitch` that it is, or lies in. */
  readonly place: string;
  /** The place without its stitch. */
  readonly knot: string;
  /** Whether entering the parent leads straight into it. */
  readonly isFirst: boolean;
  /** Whether a jump into the middle of it does not count as a visit. */
  readonly countsStartOnly: boolean;
  /** The index of its visit count in `counts`, or -1. */
  readonly visits: number;
  /** The index in `counts` of the turn of its last visit, or -1. */
  readonly lastTurn: number;
  /** The address that counts a visit to it, and runs on into its content. */
  readonly start: number;
  /** The address of each element of its content, then the address after them. */
  readonly addresses: number[];
  /** The containers in it, by name and by index, and its parent as `^`. */
  readonly parts: Map<string, Container>;
  /** For a choice or a sequence, the JSON that holds its words. */
  source?: readonly unknown[];
}

/** Where a divert lands, and the containers that it visits by landing there. */
export interface Jump {
  readonly address: number;
  readonly into: Container;
  readonly entered: readonly Container[];
}

export const HAS_CONDITION = 1;
export const HAS_START_TEXT = 2;
export const HAS_BRACKET_TEXT = 4;
export const IS_FALLBACK = 8;
export const IS_ONCE_ONLY = 16;

export type CallKind = "function" | "tunnel";

export type Action =
  | { readonly op: Command }
  /** Counts a visit to `home`. */
  | { readonly op: "enter" }
  /** The end of a container that nothing follows. */
  | { readonly op: "leave" }
  | { readonly op: "text" | "tag"; readonly text: string }
  | { readonly op: "push"; readonly value: Operand }
  | { readonly op: "operator"; readonly name: string; readonly arity: number }
  | { readonly op: "get" | "ref" | "set" | "declare"; readonly name: string }
  | { readonly op: "count"; readonly target: Container }
  | { readonly op: "choice"; readonly target: Container; readonly flags: number }
  | {
      readonly op: "divert";
      /** A jump, or the name of a variable that holds the target. */
      readonly to: Jump | string;
      readonly call: CallKind | undefined;
      readonly isConditional: boolean;
    }
  | {
      readonly op: "external";
      readonly name: string;
      readonly arity: number;
      readonly fallback: Jump | undefined;
    }
  /** The words before a choice's brackets run twice, so they end in a `resume` to this address. */
  | { readonly op: "remember"; readonly address: number }
  | { readonly op: "resume" };

/** An action, with the container that it lies in and the function that runs it. */
export type Instruction = Action & { readonly home: Container; readonly step: Step };

function contains(outer: Container, inner: Container | undefined): boolean {
  while (inner && inner !== outer) inner = inner.parent;
  return inner === outer;
}

/** The jump to an element of a container. A knot is not visited anew from inside itself. */
export function jumpTo(into: Container, from?: Container, element = 0): Jump {
  const entered = [];
  let isAtStart = element === 0;
  let container: Container | undefined = into;
  while (container && (container.countsStartOnly || !contains(container, from))) {
    if (container.visits >= 0 && (isAtStart || !container.countsStartOnly)) entered.push(container);
    isAtStart &&= container.isFirst;
    container = container.parent;
  }
  return { address: into.addresses[element]!, into, entered };
}
