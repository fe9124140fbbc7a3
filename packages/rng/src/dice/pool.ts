/** The faces from `min` to `max`, both included. Either may be infinite. */
export interface Faces {
  readonly min: number;
  readonly max: number;
}

/**
 * Like dice and their modifiers, such as `4d6r1kh3`. However they are written, the modifiers apply
 * in the order of these fields: reroll, explode, keep or drop, count.
 */
export interface Pool {
  readonly kind: "pool";
  notation: string;
  /** How many pools are written before this one. */
  place: number;
  readonly column: number;
  readonly count: number;
  readonly sides: number | "F";
  readonly faces: Faces;
  readonly reroll: Faces[];
  rerollsOnce: boolean;
  explode: Faces | undefined;
  compounds: boolean;
  keepHighest: number;
  keepLowest: number;
  dropHighest: number;
  dropLowest: number;
  success: Faces | undefined;
  failure: Faces | undefined;
}

/** Neighbouring faces that every modifier treats alike, and the chance of ending on one of them. */
export interface Run extends Faces {
  readonly chance: number;
}

export function includes(faces: Faces | undefined, face: number): boolean {
  return faces !== undefined && face >= faces.min && face <= faces.max;
}

export function isRerolled({ reroll }: Pool, face: number): boolean {
  for (const faces of reroll) if (includes(faces, face)) return true;
  return false;
}

/** What a kept die adds to the total: its value, or 1, 0 or -1 when successes are counted. */
export function worth({ success, failure }: Pool, value: number): number {
  if (!success) return value;
  return Number(includes(success, value)) - Number(includes(failure, value));
}

/** How many of `size` dice are dropped from the bottom. */
export function droppedLow({ keepHighest, dropLowest }: Pool, size: number): number {
  return keepHighest > 0 ? Math.max(0, size - keepHighest) : dropLowest;
}

/** How many of `size` dice are dropped from the top. */
export function droppedHigh({ keepLowest, dropHighest }: Pool, size: number): number {
  return keepLowest > 0 ? Math.max(0, size - keepLowest) : dropHighest;
}

export function dropsDice(pool: Pool): boolean {
  return pool.keepHighest + pool.keepLowest + pool.dropHighest + pool.dropLowest > 0;
}

export function countFaces({ min, max }: Faces): number {
  return max - min + 1;
}

/** The die's faces, lowest first, split wherever a modifier starts or stops applying. */
function splitFaces({ faces, reroll, explode, success, failure }: Pool): Faces[] {
  const edges = [faces, ...reroll, explode, success, failure]
    .flatMap((part) => (part ? [part.min, part.max + 1] : []))
    .filter((edge) => edge >= faces.min && edge <= faces.max + 1);
  const sorted = [...new Set(edges)].sort((a, b) => a - b);
  return sorted.slice(1).map((edge, at) => ({ min: sorted[at]!, max: edge - 1 }));
}

/** The chance that a die's first throw is rerolled. */
export function rerollChance(pool: Pool): number {
  const rerolled = splitFaces(pool).filter(({ min }) => isRerolled(pool, min));
  return rerolled.reduce((sum, faces) => sum + countFaces(faces), 0) / countFaces(pool.faces);
}

/** What a die can show once its rerolls are over, lowest first. */
export function settledRuns(pool: Pool): Run[] {
  const all = splitFaces(pool);
  const runs = pool.rerollsOnce ? all : all.filter(({ min }) => !isRerolled(pool, min));
  const sides = runs.reduce((sum, faces) => sum + countFaces(faces), 0);
  const secondThrow = pool.rerollsOnce ? rerollChance(pool) : 0;
  return runs.map((faces) => {
    const throws = (isRerolled(pool, faces.min) ? 0 : 1) + secondThrow;
    return { ...faces, chance: (throws * countFaces(faces)) / sides };
  });
}

/** The chance that a die settles on a face that does not explode. */
export function stopChance(pool: Pool): number {
  const stops = settledRuns(pool).filter(({ min }) => !includes(pool.explode, min));
  return stops.reduce((sum, { chance }) => sum + chance, 0);
}
