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

/** Dice that neither reroll nor explode, as most do not, go into a list of the right size. */
function throwOnce(rng: Rng, { count, faces: { min, max } }: Pool): ThrownDie[] {
  const dice = new Array<ThrownDie>(count);
  for (let at = 0; at < count; at++) {
    dice[at] = { value: rng.int(min, max), status: "kept", exploded: false };
  }
  return dice;
}

function throwAgain(rng: Rng, pool: Pool): ThrownDie[] {
  const dice: ThrownDie[] = [];
  for (let left = pool.count; left > 0; left--) {
    const value = settle(rng, pool, dice);
    const exploded = includes(pool.explode, value);
    if (exploded && pool.compounds) {
      dice.push(compound(rng, pool, dice, value));
    } else {
      dice.push({ value, status: "kept", exploded });
      if (exploded) left++;
    }
  }
  return dice;
}

/** Drops the lowest of these dice, or with a `sign` of -1 the highest. Of equals, the last. */
function drop(dice: readonly ThrownDie[], count: number, sign: 1 | -1): void {
  if (count > 1) {
    const sorted = dice.toReversed().sort((a, b) => sign * (a.value - b.value));
    for (const die of sorted.slice(0, count)) die.status = "dropped";
    return;
  }
  // The usual case, as in 4d6kh3, is not worth a sort, nor a branch that cannot be predicted.
  let worst = 0;
  let least = sign * dice[0]!.value;
  for (let at = 1; at < dice.length; at++) {
    const excess = sign * dice[at]!.value - least;
    const isWorse = +(excess <= 0);
    worst += isWorse * (at - worst);
    least += isWorse * excess;
  }
  dice[worst]!.status = "dropped";
}

const keptOf = (dice: readonly ThrownDie[]): ThrownDie[] =>
  dice.filter(({ status }) => status === "kept");

function sumKept(dice: readonly ThrownDie[]): number {
  return dice.reduce((sum, { value, status }) => sum + value * +(status === "kept"), 0);
}

function markSuccesses(pool: Pool, dice: readonly ThrownDie[]): number {
  let total = 0;
  for (const die of keptOf(dice)) {
    const points = worth(pool, die.value);
    if (points !== 0) die.status = points > 0 ? "success" : "failure";
    total += points;
  }
  return total;
}

function rollPool(rng: Rng, text: string, pool: Pool): DiceGroup {
  const isPlain = pool.reroll.length === 0 && !pool.explode;
  const dice = isPlain ? throwOnce(rng, pool) : throwAgain(rng, pool);
  const standing = pool.reroll.length === 0 ? dice : keptOf(dice);
  const low = droppedLow(pool, standing.length);
  const high = droppedHigh(pool, standing.length);
  if (low > 0) drop(standing, low, 1);
  if (high > 0) drop(low > 0 ? keptOf(standing) : standing, high, -1);

  const total = pool.success ? markSuccesses(pool, dice) : sumKept(dice);
  if (!Number.isSafeInteger(total)) {
    refuseAt("too-large", text, pool.column, "the result is too large to be exact");
  }
  return { notation: pool.notation, sides: pool.sides, dice, total };
}

function evaluate(text: string, expression: Expression, groups: readonly DiceGroup[]): number {
  if (typeof expression === "number") return expression;
  if (expression.kind === "pool") return groups[expression.place]!.total;
  const left = evaluate(text, expression.left, groups);
  return calculate(text, expression, left, evaluate(text, expression.right, groups));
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
  const { tidy, pools, expression } = parseNotation("rollDice: notation", notation);
  const groups = new Array<DiceGroup>(pools.length);
  for (let at = 0; at < pools.length; at++) groups[at] = rollPool(rng, notation, pools[at]!);
  return { notation: tidy, total: evaluate(notation, expression, groups), groups };
}
