import { type List, type Lists, listOf, originsOf, without } from "./lists.js";
import type { Program } from "./program.js";
import {
  type Operand,
  fail,
  float,
  isBoxedFloat,
  isDivert,
  isList,
  isTruthy,
  print,
  toNumber,
} from "./values.js";

type Table<Operation> = Readonly<Record<string, Operation | undefined>>;

const ON_A_NUMBER: Table<(a: number) => number | boolean> = {
  _: (a) => -a,
  "!": (a) => !a,
  FLOOR: Math.floor,
  CEILING: Math.ceil,
  INT: Math.floor,
  FLOAT: (a) => a,
};

const ON_NUMBERS: Table<(a: number, b: number, isFloat: boolean) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b, isFloat) => (isFloat ? a / b : Math.floor(a / b)),
  "%": (a, b) => a % b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "&&": (a, b) => !!(a && b),
  "||": (a, b) => !!(a || b),
  MIN: (a, b) => Math.min(a, b),
  MAX: (a, b) => Math.max(a, b),
  POW: Math.pow,
};

const ON_STRINGS: Table<(a: string, b: string) => Operand> = {
  "+": (a, b) => a + b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "?": (a, b) => a.includes(b),
  "!?": (a, b) => !a.includes(b),
};

const size = (list: List): number => list.items.length;
const holds = (a: List, b: List): boolean => size(b) > 0 && !size(without(b, a));
const equal = (a: List, b: List): boolean => size(a) === size(b) && !size(without(a, b));
const low = (list: List, lists: Lists): number => lists.value(lists.extreme(list, -1));
const high = (list: List, lists: Lists): number => lists.value(lists.extreme(list, 1));
const only = (item: string | undefined): List => listOf(item ? [item] : []);

const above = (a: List, b: List, lists: Lists): boolean =>
  size(a) > 0 && (!size(b) || low(a, lists) > high(b, lists));
const notBelow = (a: List, b: List, lists: Lists): boolean =>
  size(a) > 0 && (!size(b) || (low(a, lists) >= low(b, lists) && high(a, lists) >= high(b, lists)));

const ON_A_LIST: Table<(list: List, lists: Lists) => Operand> = {
  "!": (list) => +!size(list),
  LIST_COUNT: size,
  LIST_VALUE: high,
  LIST_MIN: (list, lists) => only(lists.extreme(list, -1)),
  LIST_MAX: (list, lists) => only(lists.extreme(list, 1)),
  LIST_ALL: (list, lists) => lists.all(list),
  LIST_INVERT: (list, lists) => listOf(without(lists.all(list), list).items),
};

const ON_LISTS: Table<(a: List, b: List, lists: Lists) => Operand> = {
  "+": (a, b) => listOf([...a.items, ...b.items], a.origins),
  "-": without,
  "L^": (a, b) => listOf(without(a, without(a, b)).items),
  "?": holds,
  "!?": (a, b) => !holds(a, b),
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  ">": above,
  "<": (a, b, lists) => above(b, a, lists),
  ">=": notBelow,
  "<=": (a, b, lists) => notBelow(b, a, lists),
};

/** How many operands an operator takes, or 0 for any other name. */
export function arityOf(name: string): number {
  const isIn = (table: object): boolean => Object.hasOwn(table, name);
  return isIn(ON_NUMBERS) || isIn(ON_LISTS) ? 2 : +(isIn(ON_A_NUMBER) || isIn(ON_A_LIST));
}

const isFloat = (value: Operand): boolean =>
  typeof value === "number" ? value % 1 !== 0 : isBoxedFloat(value);

/** A result of arithmetic as a value, or nothing for NaN. Adding 0 turns -0 into 0. */
function numeric(result: number | boolean | undefined, keepsFloat: boolean): Operand | undefined {
  if (typeof result !== "number") return result;
  if (Number.isNaN(result)) return undefined;
  return keepsFloat || !Number.isFinite(result) ? float(result) : result + 0;
}

function unary({ lists }: Program, name: string, a: Operand): Operand | undefined {
  if (isList(a)) return ON_A_LIST[name]?.(a, lists);
  const x = toNumber(a);
  if (Number.isNaN(x)) return undefined;
  return numeric(ON_A_NUMBER[name]?.(x), name === "FLOAT" || (name !== "INT" && isFloat(a)));
}

function binary(program: Program, name: string, a: Operand, b: Operand): Operand | undefined {
  const x = toNumber(a);
  const y = toNumber(b);
  if (!Number.isNaN(x) && !Number.isNaN(y)) {
    // As in inkjs, a whole result is an integer, whatever the operands were.
    return numeric(ON_NUMBERS[name]?.(x, y, isFloat(a) || isFloat(b)), false);
  }
  if (a === null || b === null) return undefined;
  if (isList(a) || isList(b)) {
    if (name === "&&" || name === "||") return ON_NUMBERS[name]!(+isTruthy(a), +isTruthy(b), false);
    if (!isList(a)) return undefined;
    if (isList(b)) return ON_LISTS[name]?.(a, b, program.lists);
    const isShift = Number.isInteger(b) && (name === "+" || name === "-");
    return isShift ? program.lists.shifted(a, name === "+" ? y : -y) : undefined;
  }
  if (isDivert(a) || isDivert(b)) {
    const isComparison = isDivert(a) && isDivert(b) && name.endsWith("=");
    return isComparison ? ON_STRINGS[name]?.(a.divert, b.divert) : undefined;
  }
  return ON_STRINGS[name]?.(print(program, a), print(program, b));
}

/** Applies an operator to one operand or two. */
export function operate(program: Program, name: string, a: Operand, b?: Operand): Operand {
  if (b === undefined) return unary(program, name, a) ?? cannot(program, name, a);
  return binary(program, name, a, b) ?? cannot(program, name, a, b);
}

/** Fails for operands that an operator or a built-in function does not take. */
export function cannot(program: Program, name: string, ...operands: Operand[]): never {
  const shown = operands.map((operand) => {
    if (operand === null) return "the result of a function that returns nothing";
    const text = print(program, operand).slice(0, 40);
    return isList(operand) ? `(${text})` : typeof operand === "string" ? `"${text}"` : text;
  });
  return fail(`cannot apply ${name} to ${shown.join(" and ")}`);
}

/** `LIST_RANGE`. A bound is a number, or a list; any other is no bound. */
export function listRange(lists: Lists, list: List, from: Operand, to: Operand): List {
  const bound = (value: Operand, measure: typeof low): number | undefined =>
    isList(value) && size(value) ? measure(value, lists) : isInteger(value) ? value : undefined;
  const min = bound(from, low) ?? 0;
  const max = bound(to, high) ?? Infinity;
  const isInside = (item: string): boolean => lists.value(item) >= min && lists.value(item) <= max;
  return listOf(lists.sorted(list).filter(isInside), size(list) ? originsOf(list) : []);
}

export const isInteger = (value: Operand): value is number => Number.isInteger(value);
