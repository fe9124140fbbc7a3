import { type Faces, type Pool, dropsDice, rerollChance, stopChance } from "./pool.js";
import type { Scanner } from "./scanner.js";

const FATE_FACES: Faces = { min: -1, max: 1 };
const MOST_SIDES = 1e12;

const only = (face: number): Faces => ({ min: face, max: face });

function readFace(scanner: Scanner): number {
  const isNegative = scanner.take("-");
  const face = scanner.number("a face to compare with");
  return isNegative ? 0 - face : face;
}

/** Such as `>=8` or `=1`, if one comes next. */
function readComparison(scanner: Scanner): Faces | undefined {
  if (scanner.take("=")) return only(readFace(scanner));
  if (scanner.take("≥", ">=")) return { min: readFace(scanner), max: Infinity };
  if (scanner.take("≤", "<=")) return { min: -Infinity, max: readFace(scanner) };
  if (scanner.take(">")) {
    const gap = scanner.take("=") ? 0 : 1;
    return { min: readFace(scanner) + gap, max: Infinity };
  }
  if (scanner.take("<")) {
    const gap = scanner.take("=") ? 0 : 1;
    return { min: -Infinity, max: readFace(scanner) - gap };
  }
  return undefined;
}

/** A comparison or a bare face, if one comes next. */
function readFaces(scanner: Scanner): Faces | undefined {
  return scanner.isAtNumber ? only(readFace(scanner)) : readComparison(scanner);
}

function readHowMany(scanner: Scanner, verb: string): number {
  const { column } = scanner;
  const count = scanner.isAtNumber ? scanner.number("a number") : 1;
  return count > 0 ? count : scanner.fail(`${verb} at least 1 die`, column);
}

/** Reads the rest of one modifier into the pool. `refuse` points at where the modifier began. */
type ModifierReader = (scanner: Scanner, pool: Pool, refuse: (reason: string) => never) => void;

const readReroll: ModifierReader = (scanner, pool, refuse) => {
  const isOnce = scanner.take("o");
  if (pool.reroll.length > 0 && isOnce !== pool.rerollsOnce) refuse("use r or ro, not both");
  pool.rerollsOnce = isOnce;
  pool.reroll.push(readFaces(scanner) ?? only(pool.faces.min));
  if (!isOnce && rerollChance(pool) === 1) refuse("every face is rerolled, so it would never end");
};

const readExplode: ModifierReader = (scanner, pool, refuse) => {
  if (pool.explode) refuse("these dice already explode");
  pool.compounds = scanner.take("!");
  pool.explode = readFaces(scanner) ?? only(pool.faces.max);
};

const readKeep: ModifierReader = (scanner, pool, refuse) => {
  if (dropsDice(pool)) refuse("keep once, or drop from each end with dl and dh");
  const end = scanner.take("h") || !scanner.take("l") ? "keepHighest" : "keepLowest";
  pool[end] = readHowMany(scanner, "keep");
};

const readDrop: ModifierReader = (scanner, pool, refuse) => {
  const end = scanner.take("l") || !scanner.take("h") ? "dropLowest" : "dropHighest";
  if (pool[end] + pool.keepHighest + pool.keepLowest > 0) {
    refuse("keep once, or drop from each end with dl and dh");
  }
  pool[end] = readHowMany(scanner, "drop");
  const dropped = pool.dropLowest + pool.dropHighest;
  if (dropped >= pool.count) {
    refuse(`dropping ${dropped} of ${pool.count} leaves no dice. To add more dice, write +`);
  }
};

const readFailure: ModifierReader = (scanner, pool, refuse) => {
  const success = pool.success ?? refuse("say what succeeds before what fails, as in 6d10>=8f1");
  if (pool.failure) refuse("failures are already counted");
  const failure = readFaces(scanner) ?? only(pool.faces.min);
  if (failure.min <= success.max && success.min <= failure.max) {
    refuse("a face cannot be both a success and a failure");
  }
  pool.failure = failure;
};

const MODIFIERS = new Map([
  ["r", readReroll],
  ["!", readExplode],
  ["k", readKeep],
  ["d", readDrop],
  ["f", readFailure],
]);

function readModifiers(scanner: Scanner, pool: Pool): void {
  const columns = new Map<string, number>();
  for (;;) {
    const { next, column } = scanner;
    const read = MODIFIERS.get(next);
    if (read) {
      scanner.take(next);
      columns.set(next, column);
      read(scanner, pool, (reason) => scanner.fail(reason, column));
      continue;
    }
    const success = readComparison(scanner);
    if (!success) break;
    if (pool.success) scanner.fail("successes are already counted", column);
    pool.success = success;
  }

  // These two depend on modifiers that may be written later.
  if (pool.explode && stopChance(pool) === 0) {
    scanner.fail("every face explodes, so it would never end", columns.get("!"));
  }
  const kept = pool.keepHighest + pool.keepLowest;
  if (kept > pool.count && (!pool.explode || pool.compounds)) {
    scanner.fail(`cannot keep ${kept} of ${pool.count}`, columns.get("k"));
  }
}

function readSides(scanner: Scanner): number | "F" {
  if (scanner.take("%")) return 100;
  if (scanner.take("f", "F")) return "F";
  const { column } = scanner;
  const sides = scanner.number("the number of sides, % or F");
  if (sides < 1) scanner.fail("a die has at least 1 side", column);
  if (sides > MOST_SIDES) scanner.tooLarge("a die has at most 1,000,000,000,000 sides", column);
  return sides;
}

/** Reads what follows the `d` of a pool that began at this column: its sides, then its modifiers. */
export function readPool(scanner: Scanner, count: number, column: number): Pool {
  if (count < 1) scanner.fail("roll at least 1 die", column);
  const sides = readSides(scanner);
  const pool: Pool = {
    kind: "pool",
    notation: "",
    place: 0,
    column,
    count,
    sides,
    faces: sides === "F" ? FATE_FACES : { min: 1, max: sides },
    reroll: [],
    rerollsOnce: false,
    explode: undefined,
    compounds: false,
    keepHighest: 0,
    keepLowest: 0,
    dropHighest: 0,
    dropLowest: 0,
    success: undefined,
    failure: undefined,
  };
  readModifiers(scanner, pool);
  return pool;
}
