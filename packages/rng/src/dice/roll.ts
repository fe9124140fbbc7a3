import { checkRng } from "../arguments.js";
import type { Rng } from "../rng.js";
import { type Expression, calculate } from "./arithmetic.js";
import { parseNotation } from "./notation.js";
import { type Pool, droppedHigh, droppedLow, includes, isRerolled, worth } from "./pool.js";
import { refuseAt } from "./scanner.js";

/**
 * What became of a die. A `"rerolled"` or `"dropped"` one does not count. When successes are
 * counted, a die that is neither a success nor a failure is just `"kept"`.
 */
export type DieStatus = "kept" | "dropped" | "rerolled" | "success" | "failure";

/** One die of a roll. */
export interface Die {
  /** The face that it showed. For a die that compounded (`!!`), the sum of its faces. */
  readonly value: number;
  /** What became of it. */
  readonly status: DieStatus;
  /** Whether it earned another throw. */
  readonly exploded: boolean;
  /** For a die that compounded, the faces that add up to its value. */
  readonly faces?: readonly number[];
}

/** The dice of one term, such as the `4d6kh3` in `4d6kh3+2`. */
export interface DiceGroup {
  /** The term, in standard form. */
  readonly notation: string;
  /** How many sides its dice have, or `"F"` for Fate dice, which show -1, 0 or 1. */
  readonly sides: number | "F";
  /** Every die, in the order thrown. */
  readonly dice: readonly Die[];
  /** The sum of the kept dice, or successes less failures. */
  readonly total: number;
}

/** A roll, as plain JSON. */
export interface Roll {
  /** What was rolled, in standard form: `4D6 KH3+2` becomes `4d6kh3 + 2`. */
  readonly notation: string;
  /** The result, always a whole number. */
  readonly total: number;
  /** The dice of each term, from left to right. */
  readonly groups: readonly DiceGroup[];
}

type ThrownDie = { -readonly [Key in keyof Die]: Die[Key] };

/** Throws until a face stands. Those that do not are added to the dice, as rerolled. */
function settle(rng: Rng, pool: Pool, dice: ThrownDie[]): number {
  const { min, max } = pool.faces;
  let face = rng.int(min, max);
  while (isRerolled(pool, face)) {
    dice.push({ value: face, status: "rerolled", exploded: false });
    face = rng.int(min, max);
    if (pool.rerollsOnce) break;
  }
  return face;
}

/** Throws a die that exploded on this face again, for as long as it explodes. */
function compound(rng: Rng, pool: Pool, dice: ThrownDie[], first: number): ThrownDie {
  const faces = [first];
  while (includes(pool.explode, faces.at(-1)!)) faces.push(settle(rng, pool, dice));
  const value = faces.reduce((sum, face) => sum + face);
  return { value, status: "kept", exploded: true, faces };
}

/** Drops the lowest of the kept dice, or with a `sign` of -1 the highest. Of equals, the last. */
function drop(dice: readonly ThrownDie[], count: number, sign: 1 | -1): void {
  if (count > 1) {
    const kept = dice.filter((die) => die.status === "kept").reverse();
    kept.sort((a, b) => sign * (a.value - b.value));
    for (const die of kept.slice(0, count)) die.status = "dropped";
  } else if (count === 1) {
    // The usual case, as in 4d6kh3 and 2d20kh1, is not worth a sort.
    let worst: ThrownDie | undefined;
    for (const die of dice) {
      if (die.status === "kept" && (!worst || sign * die.value <= sign * worst.value)) worst = die;
    }
    worst!.status = "dropped";
  }
}

function rollPool(rng: Rng, text: string, pool: Pool): DiceGroup {
  const dice: ThrownDie[] = [];
  let size = pool.count;
  for (let thrown = 0; thrown < size; thrown++) {
    const value = settle(rng, pool, dice);
    const exploded = includes(pool.explode, value);
    if (exploded && pool.compounds) {
      dice.push(compound(rng, pool, dice, value));
    } else {
      dice.push({ value, status: "kept", exploded });
      if (exploded) size++;
    }
  }
  drop(dice, droppedLow(pool, size), 1);
  drop(dice, droppedHigh(pool, size), -1);

  let total = 0;
  for (const die of dice) {
    if (die.status !== "kept") continue;
    const points = worth(pool, die.value);
    if (pool.success && points !== 0) die.status = points > 0 ? "success" : "failure";
    total += points;
  }
  if (!Number.isSafeInteger(total)) {
    refuseAt("too-large", text, pool.column, "the result is too large to be exact");
  }
  return { notation: pool.notation, sides: pool.sides, dice, total };
}

function evaluate(rng: Rng, text: string, expression: Expression, groups: DiceGroup[]): number {
  if (typeof expression === "number") return expression;
  if (expression.kind === "pool") {
    const group = rollPool(rng, text, expression);
    groups.push(group);
    return group.total;
  }
  const left = evaluate(rng, text, expression.left, groups);
  return calculate(text, expression, left, evaluate(rng, text, expression.right, groups));
}

/**
 * Rolls dice notation such as `3d6+2`, `4d6kh3`, `2d6!` or `8d10>=7`. Each throw is one call of
 * `rng.int`, from left to right, so a seed gives the same dice in every release.
 *
 * @throws {@link RngError} `bad-notation` or `too-large`, with the `column` of the mistake.
 *
 * @example
 * ```ts
 * import { createRng } from "@games/rng";
 * import { rollDice } from "@games/rng/dice";
 *
 * const roll = rollDice(createRng(42), "4d6kh3+2");
 * roll.total; // => 9
 * roll.groups[0]?.dice.map((die) => die.status); // => ["kept", "kept", "dropped", "kept"]
 * ```
 */
export function rollDice(rng: Rng, notation: string): Roll {
  checkRng("rollDice: rng", rng);
  const { tidy, expression } = parseNotation("rollDice: notation", notation);
  const groups: DiceGroup[] = [];
  return { notation: tidy, total: evaluate(rng, notation, expression, groups), groups };
}
