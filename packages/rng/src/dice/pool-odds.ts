import type { Budget } from "./budget.js";
import {
  type CutDistribution,
  type Distribution,
  Tally,
  certainly,
  convolve,
  fromMap,
  highest,
  lowest,
  mass,
  repeat,
  trim,
} from "./distribution.js";
import { type RankedFace, keptOdds } from "./kept-odds.js";
import { plainOdds } from "./plain-odds.js";
import {
  type Pool,
  countFaces,
  droppedHigh,
  droppedLow,
  dropsDice,
  includes,
  settledRuns,
  worth,
} from "./pool.js";

/** Explosions are followed until what is left has less than this chance. */
const CUT = 1e-15;

/** What listing one face of a die costs, in steps. */
const FACE_STEPS = 100;

/** The faces that a die can settle on, ascending, each worth what it adds to the die or the pool. */
function listFaces(pool: Pool, budget: Budget): RankedFace[] {
  const runs = settledRuns(pool);
  if (pool.success && !pool.compounds) {
    // The faces of a run count the same, so one can stand for them all.
    return runs.map(({ min, chance }) => ({
      worth: worth(pool, min),
      chance,
      explodes: includes(pool.explode, min),
    }));
  }
  budget.allowOutcomes(countFaces(pool.faces));
  budget.spend(FACE_STEPS * countFaces(pool.faces));
  return runs.flatMap((run) =>
    Array.from({ length: countFaces(run) }, (_, at) => ({
      worth: run.min + at,
      chance: run.chance / countFaces(run),
      explodes: includes(pool.explode, run.min),
    })),
  );
}

/** The worth of these faces. Its chances add up to that of showing one of them. */
function worthOdds(faces: readonly RankedFace[]): Distribution {
  const chances = new Map<number, number>();
  for (const { worth, chance } of faces) chances.set(worth, (chances.get(worth) ?? 0) + chance);
  return fromMap(chances);
}

/** One distribution from cases that exclude each other, each with its weight. */
function mix(cases: readonly (readonly [Distribution, number])[], budget: Budget): Distribution {
  const min = cases.reduce((least, [odds]) => Math.min(least, lowest(odds)), Infinity);
  const max = cases.reduce((most, [odds]) => Math.max(most, highest(odds)), -Infinity);
  const tally = new Tally(min, max, budget);
  for (const [odds, weight] of cases) tally.add(odds, 0, weight);
  return tally.finish();
}

/** The worth of one die together with all that it explodes into, followed down to `cut`. */
function chainOdds(faces: readonly RankedFace[], cut: number, budget: Budget): CutDistribution {
  const stop = worthOdds(faces.filter(({ explodes }) => !explodes));
  const again = worthOdds(faces.filter(({ explodes }) => explodes));
  if (again.totals.length === 0) return { ...stop, tail: 0 };

  const longest = Math.ceil(Math.log(cut) / Math.log(mass(again)));
  budget.allowOutcomes(longest * Math.max(highest(again), -lowest(again), 1));
  budget.foresee((longest ** 2 * (again.totals.length - 1) * (again.totals.length + 10)) / 2);
  const chains: [Distribution, number][] = [[certainly(0), 1]];
  while (chains.length < longest) chains.push([convolve(chains.at(-1)![0], again, budget), 1]);
  return { ...convolve(mix(chains, budget), stop, budget), tail: mass(again) ** longest };
}

/** The chance of each number of explosions in a pool, a negative binomial, and of any more. */
function explosionCounts(count: number, again: number, budget: Budget): [number[], number] {
  const chances = [];
  let tail = 0;
  let logChance = count * Math.log1p(-again);
  for (let exploded = 0; ; exploded++) {
    budget.spend(FACE_STEPS);
    const chance = Math.exp(logChance);
    const ratio = (again * (count + exploded)) / (exploded + 1);
    // The ratio only falls, so a geometric series bounds all that is left.
    const left = ratio < 1 ? chance / (1 - ratio) : 1;
    if (left >= CUT) chances.push(chance);
    else if (left > tail * Number.EPSILON) tail += chance;
    else return [chances, tail];
    logChance += Math.log(ratio);
  }
}

/** A pool that drops dice, in which each explosion is one more die to choose from. */
function droppingOdds(pool: Pool, faces: readonly RankedFace[], budget: Budget): CutDistribution {
  const again = faces.reduce((sum, face) => sum + (face.explodes ? face.chance : 0), 0);
  const [chances, tail] = explosionCounts(pool.count, again, budget);
  const cases = chances.map((chance, exploded) => {
    const size = pool.count + exploded;
    const dropped = [droppedLow(pool, size), droppedHigh(pool, size)] as const;
    return [keptOdds(faces, { stopped: pool.count, exploded }, dropped, budget), chance] as const;
  });
  return { ...mix(cases, budget), tail };
}

/** The chance that any of `count` dice is left out. */
const anyTail = (tail: number, count: number): number => -Math.expm1(count * Math.log1p(-tail));

/** The odds of one term, such as `4d6r1kh3`. */
export function poolOdds(pool: Pool, budget: Budget): CutDistribution {
  const { count } = pool;
  if (pool.reroll.length === 0 && !pool.explode && !pool.success && !dropsDice(pool)) {
    return { ...plainOdds(count, pool.faces, budget), tail: 0 };
  }

  let faces = listFaces(pool, budget);
  let dieTail = 0;
  if (pool.compounds) {
    // A compounding die is one die with many more faces, which do not explode.
    const { totals, chances, tail } = chainOdds(faces, CUT / count, budget);
    faces = Array.from(totals, (value, at) => ({
      worth: worth(pool, value),
      chance: chances[at]!,
      explodes: false,
    }));
    dieTail = tail;
  }
  if (dropsDice(pool)) {
    const odds = droppingOdds(pool, faces, budget);
    const tail = odds.tail + anyTail(dieTail, count);
    return trim({ ...odds, tail }, pool.compounds && tail > 0 ? CUT : 0);
  }

  const chain = chainOdds(faces, CUT / count, budget);
  const die = { ...chain, tail: chain.tail + dieTail };
  // A sum of dice is made of one partial sum fewer than it has dice.
  return repeat(die, count, die.tail > 0 ? CUT / count : 0, budget);
}
