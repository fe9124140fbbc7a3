import { refuse } from "../arguments.js";
import type { Expression, Operator } from "./arithmetic.js";
import { refuseDialects } from "./dialects.js";
import { readPool } from "./modifiers.js";
import { type Pool, rerollChance, stopChance } from "./pool.js";
import { Scanner } from "./scanner.js";

const LONGEST_NOTATION = 1000;
const DEEPEST_BRACKETS = 32;
const MOST_THROWS = 100_000;
const MOST_REMEMBERED = 256;

/** Operators, from the loosest to the tightest. */
const PRECEDENCE: readonly (readonly Operator[])[] = [
  ["+", "-"],
  ["*", "/"],
];

export interface Notation {
  /** The text in a standard form: `4D6 KH3+2` becomes `4d6kh3 + 2`. */
  readonly tidy: string;
  readonly expression: Expression;
  /** The expression's dice, from left to right. */
  readonly pools: readonly Pool[];
}

/** How often a pool's dice are thrown on average, rerolls and explosions included. */
function expectedThrows(pool: Pool): number {
  const again = pool.reroll.length > 0 ? rerollChance(pool) : 0;
  const perDie = pool.rerollsOnce ? 1 + again : 1 / (1 - again);
  return (pool.count * perDie) / (pool.explode ? stopChance(pool) : 1);
}

/** Recursive descent over the grammar in docs/rng-dice.md. */
class Parser {
  private readonly pools: Pool[] = [];
  private throws = 0;
  private depth = 0;

  constructor(private readonly scanner: Scanner) {}

  notation(): Notation {
    const { scanner } = this;
    const expression = this.operations(0);
    if (scanner.next === ")") scanner.fail("this bracket was never opened");
    if (scanner.next !== "") this.strayed("+, -, *, / or the end");
    return { tidy: scanner.tidy, expression, pools: this.pools };
  }

  private operations(level: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return this.operand();
    let left = this.operations(level + 1);
    for (;;) {
      const { column } = this.scanner;
      const operator = operators.find((sign) => this.scanner.take(sign, ` ${sign} `));
      if (!operator) return left;
      left = { kind: "operation", operator, left, right: this.operations(level + 1), column };
    }
  }

  private operand(): Expression {
    const { scanner } = this;
    const { column, tidy } = scanner;
    if (scanner.take("+", "")) return this.operand();
    if (scanner.take("-")) {
      return { kind: "operation", operator: "-", left: 0, right: this.operand(), column };
    }
    if (scanner.take("(")) return this.brackets(column);

    const count = scanner.next === "d" ? 1 : scanner.number("a number, dice or a bracket");
    if (!scanner.take("d")) return count;
    const pool = readPool(scanner, count, column);
    pool.notation = scanner.tidy.slice(tidy.length);
    pool.place = this.pools.push(pool) - 1;
    this.throws += expectedThrows(pool);
    if (this.throws > MOST_THROWS) {
      scanner.tooLarge(
        "a roll throws at most 100,000 dice, rerolls and explosions included",
        column,
      );
    }
    return pool;
  }

  private brackets(column: number): Expression {
    const { scanner } = this;
    if (++this.depth > DEEPEST_BRACKETS) {
      scanner.tooLarge(`brackets nest at most ${DEEPEST_BRACKETS} deep`, column);
    }
    const inner = this.operations(0);
    if (scanner.next === "") scanner.fail("this bracket is never closed", column);
    if (!scanner.take(")")) this.strayed("+, -, *, / or a closing bracket");
    this.depth--;
    return inner;
  }

  /** Refuses whatever follows a complete operand. */
  private strayed(expected: string): never {
    const { scanner } = this;
    if (scanner.next === "d") scanner.fail("the number of dice must be a plain number");
    if ("<>=≤≥!kr".includes(scanner.next)) {
      scanner.fail("a modifier must come straight after its dice, as in 4d6kh3+2 or 5d10>=8");
    }
    return scanner.expected(expected);
  }
}

/** A game rolls the same few notations again and again, so the latest are not read twice. */
const remembered = new Map<string, Notation>();

export function parseNotation(place: string, text: string): Notation {
  const known = remembered.get(text);
  if (known) return known;

  if (typeof text !== "string") refuse(place, 'text, such as "3d6+2"', text);
  const scanner = new Scanner(text);
  if (text.length > LONGEST_NOTATION) {
    scanner.tooLarge("notation has at most 1,000 characters", LONGEST_NOTATION + 1);
  }
  refuseDialects(scanner, text);
  const notation = new Parser(scanner).notation();
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(text, notation);
  return notation;
}
