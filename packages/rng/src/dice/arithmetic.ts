import type { Pool } from "./pool.js";
import { refuseAt } from "./scanner.js";

export type Operator = "+" | "-" | "*" | "/";

export interface Operation {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
  readonly column: number;
}

export type Expression = number | Pool | Operation;

function apply(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return Math.floor(left / right);
  }
}

/** The exact result of an operation in this notation. Division rounds down, as at the table. */
export function calculate(text: string, operation: Operation, left: number, right: number): number {
  const { operator, column } = operation;
  // Adding 0 turns -0 into 0.
  const result = apply(operator, left, right) + 0;
  if (Number.isSafeInteger(result)) return result;
  if (operator === "/") refuseAt("bad-notation", text, column, "this can divide by zero");
  return refuseAt("too-large", text, column, "the result is too large to be exact");
}
