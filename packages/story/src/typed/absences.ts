// A saved object may lack a key that its default has. Either the writer has added the key since, and
// it should take its default, or the story took it away. So a save lists those that were taken away.
import { isRecord } from "@games/internal";
import type { Value, Variables } from "../story.js";

/** The keys that lead down to a value, from the name of its variable. */
export type KeyPath = readonly string[];

const isObject = (value: Value | undefined): value is Variables => isRecord(value);

/** The keys, at any depth, that the defaults have and these values lack. */
export function absences(defaults: Variables, values: Variables): KeyPath[] {
  return Object.entries(defaults).flatMap(([key, first]) => {
    if (!Object.hasOwn(values, key)) return [[key]];
    const value = values[key];
    if (!isObject(first) || !isObject(value)) return [];
    return absences(first, value).map((path) => [key, ...path]);
  });
}

/** The values, with the default of each key that they lack, unless it is meant to be absent. */
export function withDefaults(
  defaults: Variables,
  values: Variables,
  absent: readonly KeyPath[],
): Variables {
  const filled = new Map(Object.entries(values));
  for (const [key, first] of Object.entries(defaults)) {
    const below = absent.filter(([head]) => head === key).map((path) => path.slice(1));
    const value = filled.get(key);
    if (value === undefined && below.every((path) => path.length > 0)) filled.set(key, first);
    if (isObject(first) && isObject(value)) filled.set(key, withDefaults(first, value, below));
  }
  return Object.fromEntries(filled);
}
