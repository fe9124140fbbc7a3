import { type Field, describe, didYouMean, isRecord } from "@games/internal";
import type { Value, Variables } from "../story.js";

const DEEPEST = 32;

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A frozen copy of a JSON value, which no scene can then change behind the game's back. */
function readValue(field: Field, depth: number): Value {
  const { value } = field;
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  if (typeof value === "number") return field.number() + 0;
  if (depth > DEEPEST) field.fail(`values may nest at most ${DEEPEST} deep`);
  if (Array.isArray(value)) {
    return Object.freeze(field.items().map((item) => readValue(item, depth + 1)));
  }
  if (isRecord(value) && isPlain(value)) return readVariables(field, depth);
  const found = isRecord(value) ? "an instance of a class" : describe(value);
  return field.fail(`expected a value that JSON can hold, found ${found}`);
}

/** A frozen copy of an object of JSON values. As in JSON, a key without a value is left out. */
export function readVariables(field: Field, depth = 0): Variables {
  const entries = field.entries().filter(([, entry]) => entry.value !== undefined);
  return Object.freeze(
    Object.fromEntries(entries.map(([name, entry]) => [name, readValue(entry, depth + 1)])),
  );
}

function kindOf(value: Value): string {
  if (typeof value === "object") return describe(value);
  return typeof value === "string" ? "text" : `a ${typeof value}`;
}

/** New values for some of a story's variables, each of the kind that it started as. */
export function readChanges(defaults: Variables, field: Field | undefined): Variables {
  if (!field) return {};
  const changes = readVariables(field);
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(defaults, name)) {
      field.fail(`no variable ${describe(name)}.${didYouMean(name, Object.keys(defaults))}`);
    }
    const first = defaults[name]!;
    if (first !== null && value !== null && kindOf(first) !== kindOf(value)) {
      field.get(name).expected(kindOf(first));
    }
  }
  return changes;
}
