import { type Field, describe } from "@games/internal";
import { StoryError } from "../errors.js";
import type { Value } from "../story.js";
import { type List, nameOf } from "./lists.js";
import type { Program } from "./program.js";

/** A float that a plain number cannot stand for: a whole one, such as 3.0, or an infinite one. */
export interface Float {
  readonly float: string;
}

/** The path of a container. */
export interface DivertTarget {
  readonly divert: string;
}

/** A `ref` parameter: a variable's name, and the index of its frame, or -1 for a global. */
export interface Reference {
  readonly ref: string;
  readonly frame: number;
}

/** A value inside a story. All are plain JSON. `null` is what a function without a result gives. */
export type Operand = number | string | boolean | null | Float | List | DivertTarget | Reference;

/** Stops a turn. The turn adds the place to the message. */
export function fail(reason: string): never {
  throw new StoryError("story-failed", reason);
}

function has(value: Operand | undefined, key: string): boolean {
  return typeof value === "object" && value !== null && key in value;
}

export const isList = (value?: Operand): value is List => has(value, "items");
export const isDivert = (value?: Operand): value is DivertTarget => has(value, "divert");
export const isReference = (value?: Operand): value is Reference => has(value, "ref");
export const isBoxedFloat = (value?: Operand): value is Float => has(value, "float");

export function float(value: number): number | Float {
  return Number.isFinite(value) && value % 1 !== 0 ? value : { float: String(value) };
}

/** A value as a number, or NaN when it is not one. */
export function toNumber(value: Operand): number {
  if (typeof value === "number" || typeof value === "boolean") return +value;
  return isBoxedFloat(value) ? +value.float : NaN;
}

export function isTruthy(value: Operand): boolean {
  if (typeof value !== "object" || !value) return !!value;
  if (isDivert(value)) fail(`-> ${value.divert} is a divert target, not a condition`);
  return !!(isList(value) ? value.items.length : toNumber(value));
}

/** A value as the story prints it. */
export function print({ lists }: Program, value: Operand): string {
  if (typeof value !== "object" || !value) return String(value ?? "");
  if (isList(value)) return lists.sorted(value).map(nameOf).join(", ");
  return isDivert(value) ? `DivertTargetValue(${value.divert})` : String(toNumber(value));
}

/** A value as the host sees it. JSON has no infinity, so that one is text. */
export function toHost(program: Program, value: Operand): Value {
  if (typeof value !== "object" || !value) return value;
  if (isList(value)) return program.lists.sorted(value);
  if (isDivert(value)) return { divert: value.divert };
  return Number.isFinite(toNumber(value)) ? toNumber(value) : print(program, value);
}

export const mapValues = <From, To>(
  entries: Iterable<readonly [string, From]>,
  convert: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Array.from(entries, ([name, value]) => [name, convert(value)]));

export const readTexts = (field: Field): string[] => field.items().map((item) => item.string());

/** A value from the host, checked. */
export function fromHost({ lists, containers }: Program, field: Field): Operand {
  const { value } = field;
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (Array.isArray(value)) return lists.read(field);
  if (typeof value !== "object") return field.number() + 0;
  const divert = field.get("divert").string();
  if (!containers.has(divert)) field.fail(`the story has no divert target ${describe(divert)}`);
  return { divert };
}
